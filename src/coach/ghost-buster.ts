/**
 * Reviews a game of Ghost Buster, and tells the player's skill from their luck. In that game a ghost hides on a grid.
 * The player spends credits on sensor readings, and then "busts" a cell to catch it. A reading is measured by the bits
 * of information that it is expected to give. The better move is always that of the advisor, the game's hint bot.
 *
 * A timeline is the recorded game. The belief is the probability that the ghost is in each cell, and a `tile` is a
 * cell's index. The advisor's `Advice` has its move and tile, the `gains` in bits that a reading at each cell promises,
 * and `bustAt`, the chance from which a bust beats another reading.
 */
import { advisorFor } from "../bots/ghost-buster.ts";
import type { Advice } from "../bots/ghost-buster-advisor.ts";
import { tileAt } from "../core/tiles.ts";
import type { GhostBusterAction } from "../games/ghost-buster/actions.ts";
import { nameCell } from "../games/ghost-buster/board.ts";
import type { GhostBusterOptions } from "../games/ghost-buster/options.ts";
import type { GhostBusterState } from "../games/ghost-buster/state.ts";
import { entropyBits, sum } from "../inference/distribution.ts";
import { informationGain } from "../inference/information.ts";
import { onlySensors } from "../inference/readings.ts";
import { percent } from "../inference/wording.ts";
import { type Coach, FATAL_WEIGHT } from "./coach.ts";
import type { MistakeKind } from "./mistakes.ts";
import type { Highlight, TurnFigures } from "./review.ts";
import {
  findingsIn,
  type GradedTurn,
  gradeTurns,
  judgeTurn,
  praiseTurn,
  summarizeGame,
  type TurnGrade,
  type TurnGrader,
  type TurnMistake,
} from "./turn-by-turn.ts";
import { describeBits } from "./wording.ts";

type State = GhostBusterState;
type Action = GhostBusterAction;
type Sense = Extract<Action, { type: "sense" }>;
type Bust = Extract<Action, { type: "bust" }>;

/** A reading that promises fewer bits than this teaches next to nothing. */
const MIN_USEFUL_BITS = 0.05;
/** A reading is weak if it promises less than this share of the best, and gives up at least `BITS_WORTH_NAMING`. */
const WEAK_SHARE = 0.7;
const BITS_WORTH_NAMING = 0.2;
/** A cell counts as sure from this chance on, provided that the advisor would bust it. */
const SURE_CHANCE = 0.9;
/** A bust is a mistake if its chance is under this share of the chance that it should have had. */
const MIN_SHARE_OF_CHANCE = 0.8;
/** Readings that give this many bits more or less than expected are clearly lucky or unlucky. */
const CLEAR_LUCK_BITS = 1.5;
/** Busts that hit this much more or less often than their chances promised are clearly lucky or unlucky. */
const CLEAR_LUCK_HITS = 0.6;
/** A weight says how much a mistake mattered, where losing the game is 1. These are the most for lesser mistakes. */
const WASTED_CREDIT_WEIGHT = 0.2;
const WEAK_READING_WEIGHT = 0.3;
const BAD_BUST_WEIGHT = 0.6;

export const ghostBusterCoach: Coach<State, Action, GhostBusterOptions> = {
  assess(timeline) {
    const graded = gradeTurns(timeline, graderFor(timeline.setup.options));
    const turns = graded.map(({ turn }) => turn);
    const findings = findingsIn(graded);
    const { status } = timeline.stateAt(timeline.length);

    // A reading's `expectedBits` are what it promised, `gainedBits` what it gave, and `bestBits` what the best cell
    // promised. A bust's `chance` is that of a hit.
    const total = (figure: keyof TurnGrade<Action>["figures"]): number => sum(turns.map((turn) => turn[figure] ?? 0));
    const luckyBits = total("gainedBits") - total("expectedBits");
    const luckyHits = Number(status === "won") - total("chance");
    const share = total("bestBits") > 0 ? Math.min(1, total("expectedBits") / total("bestBits")) : undefined;
    const series = (label: string, figure: keyof TurnGrade<Action>["figures"]) => ({
      label,
      values: turns.map((turn) => turn[figure] ?? null),
    });
    return {
      summary: summarizeGame(status, findings, luckyBits / CLEAR_LUCK_BITS + luckyHits / CLEAR_LUCK_HITS),
      detail: describeSkillAndLuck(turns, share, luckyBits),
      graph: {
        title: "Bits from each reading",
        unit: "bits",
        ticks: turns.map(({ tick }) => tick),
        series: [series("Best cell", "bestBits"), series("Your cell", "expectedBits"), series("It gave", "gainedBits")],
      },
      turns,
      findings,
      praise: findPraise(graded),
      ...(share !== undefined && { shareOfBestBits: share }),
    };
  },

  // Judges the player's second try at one turn.
  judge: (moment, attempt) => judgeTurn(moment, attempt, graderFor(attempt.setup.options)),
};

function graderFor(options: GhostBusterOptions): TurnGrader<State, Action> {
  const advisor = advisorFor(options);
  return (before, action, after) => {
    if (!action || action.type === "drift") return { figures: {}, remark: "You let time pass.", mistake: null };
    const advice = advisor({ belief: before.belief.chances, credit: before.score, busts: before.busts });
    if (action.type === "bust") return gradeBust(before, action, advice);
    return gradeReading(before, action, advice, after);
  };
}

function gradeReading(before: State, action: Sense, advice: Advice, after: State): TurnGrade<Action> {
  const { board, belief } = before;
  const sensors = action.only ? onlySensors(board.sensors, [action.only]) : board.sensors;
  const expectedBits = informationGain(sensors, action, board.cells, belief.chances);
  const bestBits = Math.max(...advice.gains);
  const gainedBits = entropyBits(belief.chances) - entropyBits(after.belief.chances);
  const cell = action.only ? `${nameCell(action)} for ${action.only} alone` : nameCell(action);
  const expectation = `Reading ${cell} was expected to give ${describeBits(expectedBits)}`;
  const isBest = describeBits(expectedBits) === describeBits(bestBits);
  return {
    figures: { expectedBits, bestBits, gainedBits },
    remark: isBest
      ? `${expectation}, and no cell offered more.`
      : `${expectation}. The best cell offered ${describeBits(bestBits)}.`,
    mistake: mistakeInReading(before, expectedBits, advice, expectation),
  };
}

function mistakeInReading(
  before: State,
  expectedBits: number,
  advice: Advice,
  expectation: string,
): TurnMistake<Action> | null {
  const cell = nameCell(before.board.cells[advice.tile]);
  const mistake = (kind: MistakeKind, weight: number, message: string) =>
    mistakeWithAdvice(before, advice, kind, weight, message);

  if (advice.move === "bust") {
    const chance = before.belief.chances[advice.tile];
    const offer = `A bust on ${cell} had a chance of ${percent(chance)}`;
    // The score is the number of credits that are left.
    if (before.score === 1) {
      return mistake("last-credit", FATAL_WEIGHT, `Reading with your last credit lost the game for certain. ${offer}.`);
    }
    if (chance >= SURE_CHANCE) {
      return mistake("needless-reading", WASTED_CREDIT_WEIGHT, `${offer}, so reading on only cost a credit.`);
    }
    if (expectedBits >= MIN_USEFUL_BITS) return null;
    return mistake("empty-reading", WASTED_CREDIT_WEIGHT, `${expectation}. ${offer}.`);
  }

  const advisedBits = advice.gains[advice.tile];
  const lostBits = advisedBits - expectedBits;
  const message = `${expectation}. Reading ${cell} offered ${describeBits(advisedBits)} for the same credit.`;
  const weight = WEAK_READING_WEIGHT * (lostBits / advisedBits);
  if (expectedBits < MIN_USEFUL_BITS && lostBits >= MIN_USEFUL_BITS) return mistake("empty-reading", weight, message);
  if (lostBits < BITS_WORTH_NAMING) return null;
  // The last readings only have to settle what to bust, and bits are a poor measure of that.
  const isWeak = advice.reason === "most-bits" && expectedBits < WEAK_SHARE * advisedBits;
  return isWeak ? mistake("weak-reading", weight, message) : null;
}

function gradeBust(before: State, action: Bust, advice: Advice): TurnGrade<Action> {
  const { board, belief } = before;
  const chance = belief.chances[tileAt(board, action.x, action.y)];
  const bestChance = Math.max(...belief.chances);
  const remark = `Your bust on ${nameCell(action)} had a chance of ${percent(chance)}.`;
  const cell = nameCell(board.cells[advice.tile]);
  // Missing with the last bust loses the game, so that mistake weighs more.
  const weight = (before.busts > 1 ? BAD_BUST_WEIGHT : FATAL_WEIGHT) * (1 - chance);

  let mistake: TurnMistake<Action> | null = null;
  if (advice.move === "bust" && chance < MIN_SHARE_OF_CHANCE * bestChance) {
    const message = `${remark} A bust on ${cell} had ${percent(bestChance)}.`;
    mistake = mistakeWithAdvice(before, advice, "wrong-bust", weight * (1 - chance / bestChance), message);
  } else if (advice.move === "sense" && chance < MIN_SHARE_OF_CHANCE * advice.bustAt) {
    const offer = `reading ${cell} offered ${describeBits(advice.gains[advice.tile])}`;
    const stake = before.busts > 1 ? "It was" : "It was your last bust, so it was";
    const patience = `${stake} worth holding out for ${percent(advice.bustAt)}.`;
    const message = `${remark} ${patience} You still had ${before.score} credits, and ${offer}.`;
    mistake = mistakeWithAdvice(before, advice, "early-bust", weight, message);
  }
  return { figures: { chance, bestChance }, remark, mistake };
}

/** A mistake whose better action is the one that the advisor gives. */
function mistakeWithAdvice(
  { board }: State,
  advice: Advice,
  kind: MistakeKind,
  weight: number,
  message: string,
): TurnMistake<Action> {
  const place = board.cells[advice.tile];
  return { kind, weight, message, place, better: { type: advice.move, ...place } };
}

function describeSkillAndLuck(turns: readonly TurnFigures[], share: number | undefined, luckyBits: number): string {
  if (turns.every(({ expectedBits }) => expectedBits === undefined)) return "You took no readings.";
  if (share === undefined) return "No reading had anything to teach.";
  const luck = `they gave ${describeBits(Math.abs(luckyBits))} ${luckyBits < 0 ? "less" : "more"} than expected`;
  return `Skill: your readings promised ${Math.round(share * 100)}% of the best bits on offer. Luck: ${luck}.`;
}

/** Of the turns with no mistake, praises the reading that came nearest to the best, or else a bust. */
function findPraise(graded: readonly GradedTurn<Action>[]): Highlight | null {
  const sound = graded.filter(({ mistake }) => !mistake);
  /** The share of the best bits that a reading promised, rounded so that near ties are ties. */
  function shareOf({ turn }: GradedTurn<Action>): number {
    const bestBits = Math.max(turn.bestBits ?? 0, BITS_WORTH_NAMING);
    return Math.round((100 * (turn.expectedBits ?? 0)) / bestBits) / 100;
  }
  // Of readings that are as good as each other, the later one took more thought: the first is much the same every game.
  const [reading] = sound.toReversed().sort((a, b) => shareOf(b) - shareOf(a));
  if (reading && shareOf(reading) >= WEAK_SHARE) return praiseTurn(reading, "good-reading", "A well-chosen reading");
  const bust = sound.findLast(({ turn }) => turn.chance !== undefined);
  return bust ? praiseTurn(bust, "good-bust", "A sound bust") : null;
}
