/** Ghost Buster's coach, which tells skill from luck. Where there is doubt, it takes the advisor's side. */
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
import { type Coach, GRAVE } from "./coach.ts";
import type { MistakeKind } from "./mistakes.ts";
import type { Episode, Turn } from "./review.ts";
import {
  type Fault,
  findingsIn,
  type Grade,
  type GradedTurn,
  type Grader,
  gradeTurns,
  judgeTurn,
  praiseTurn,
  summarize,
} from "./turn-by-turn.ts";
import { bits, percent } from "./wording.ts";

type State = GhostBusterState;
type Action = GhostBusterAction;
type Sense = Extract<Action, { type: "sense" }>;
type Bust = Extract<Action, { type: "bust" }>;

/** A reading that promises fewer bits than this teaches next to nothing. */
const NEXT_TO_NO_BITS = 0.05;
/** A reading is weak if it promises less than this share of the best, and gives up at least `BITS_WORTH_NAMING`. */
const WEAK_SHARE = 0.7;
const BITS_WORTH_NAMING = 0.2;
/** A cell counts as sure from this chance on, provided that the advisor would bust it. */
const SURE = 0.9;
/** A bust is a mistake if its chance is under this share of the chance that it should have had. */
const FAIR_SHARE = 0.8;
/** Readings that give this many bits more or less than expected are clearly lucky or unlucky. */
const CLEAR_LUCK_BITS = 1.5;
/** So is a difference of this many hits from what the busts' chances promised. */
const CLEAR_LUCK_HITS = 0.6;

export const ghostBusterCoach: Coach<State, Action, GhostBusterOptions> = {
  assess(timeline) {
    const graded = gradeTurns(timeline, graderFor(timeline.setup.options));
    const turns = graded.map(({ turn }) => turn);
    const findings = findingsIn(graded);
    const { status } = timeline.stateAt(timeline.length);

    const total = (figure: keyof Grade<Action>["figures"]): number => sum(turns.map((turn) => turn[figure] ?? 0));
    const luckyBits = total("gainedBits") - total("expectedBits");
    const luckyHits = Number(status === "won") - total("chance");
    const share = total("bestBits") > 0 ? Math.min(1, total("expectedBits") / total("bestBits")) : undefined;
    const series = (label: string, figure: keyof Grade<Action>["figures"]) => ({
      label,
      values: turns.map((turn) => turn[figure] ?? null),
    });
    return {
      summary: summarize(status, findings, luckyBits / CLEAR_LUCK_BITS + luckyHits / CLEAR_LUCK_HITS),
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

  judge: (moment, attempt) => judgeTurn(moment, attempt, graderFor(attempt.setup.options)),
};

function graderFor(options: GhostBusterOptions): Grader<State, Action> {
  const advisor = advisorFor(options);
  return (before, action, after) => {
    if (!action || action.type === "drift") return { figures: {}, remark: "You let time pass.", fault: null };
    const advice = advisor({ belief: before.belief.chances, credit: before.score, busts: before.busts });
    if (action.type === "bust") return gradeBust(before, action, advice);
    return gradeReading(before, action, advice, after);
  };
}

function gradeReading(before: State, action: Sense, advice: Advice, after: State): Grade<Action> {
  const { board, belief } = before;
  const sensors = action.only ? onlySensors(board.sensors, [action.only]) : board.sensors;
  const expectedBits = informationGain(sensors, action, board.cells, belief.chances);
  const bestBits = Math.max(...advice.gains);
  const gainedBits = entropyBits(belief.chances) - entropyBits(after.belief.chances);
  const cell = action.only ? `${nameCell(action)} for ${action.only} alone` : nameCell(action);
  const promise = `Reading ${cell} was expected to give ${bits(expectedBits)}`;
  const isBest = bits(expectedBits) === bits(bestBits);
  return {
    figures: { expectedBits, bestBits, gainedBits },
    remark: isBest ? `${promise}, and no cell offered more.` : `${promise}. The best cell offered ${bits(bestBits)}.`,
    fault: faultOfReading(before, expectedBits, advice, promise),
  };
}

function faultOfReading(before: State, expectedBits: number, advice: Advice, promise: string): Fault<Action> | null {
  const cell = nameCell(before.board.cells[advice.tile]);
  const fault = (kind: MistakeKind, weight: number, message: string) =>
    faultFrom(before, advice, kind, weight, message);

  if (advice.move === "bust") {
    const chance = before.belief.chances[advice.tile];
    const offer = `A bust on ${cell} had a chance of ${percent(chance)}`;
    if (before.score === 1) {
      return fault("last-credit", GRAVE, `Reading with your last credit lost the game for certain. ${offer}.`);
    }
    if (chance >= SURE) return fault("needless-reading", 0.2, `${offer}, so reading on only cost a credit.`);
    return expectedBits < NEXT_TO_NO_BITS ? fault("empty-reading", 0.2, `${promise}. ${offer}.`) : null;
  }

  const advisedBits = advice.gains[advice.tile];
  const lostBits = advisedBits - expectedBits;
  const message = `${promise}. Reading ${cell} offered ${bits(advisedBits)} for the same credit.`;
  const weight = 0.3 * (lostBits / advisedBits);
  if (expectedBits < NEXT_TO_NO_BITS && lostBits >= NEXT_TO_NO_BITS) return fault("empty-reading", weight, message);
  if (lostBits < BITS_WORTH_NAMING) return null;
  // The last readings only have to settle what to bust, and bits are a poor measure of that.
  const isWeak = advice.reason === "most-bits" && expectedBits < WEAK_SHARE * advisedBits;
  return isWeak ? fault("weak-reading", weight, message) : null;
}

function gradeBust(before: State, action: Bust, advice: Advice): Grade<Action> {
  const { board, belief } = before;
  const chance = belief.chances[tileAt(board, action.x, action.y)];
  const bestChance = Math.max(...belief.chances);
  const remark = `Your bust on ${nameCell(action)} had a chance of ${percent(chance)}.`;
  const cell = nameCell(board.cells[advice.tile]);
  // Missing with the last bust loses the game, so that mistake weighs more.
  const weight = (before.busts > 1 ? 0.6 : GRAVE) * (1 - chance);

  let fault: Fault<Action> | null = null;
  if (advice.move === "bust" && chance < FAIR_SHARE * bestChance) {
    const message = `${remark} A bust on ${cell} had ${percent(bestChance)}.`;
    fault = faultFrom(before, advice, "wrong-bust", weight * (1 - chance / bestChance), message);
  } else if (advice.move === "sense" && chance < FAIR_SHARE * advice.bustAt) {
    const offer = `reading ${cell} offered ${bits(advice.gains[advice.tile])}`;
    const stake = before.busts > 1 ? "It was" : "It was your last bust, so it was";
    const patience = `${stake} worth holding out for ${percent(advice.bustAt)}.`;
    const message = `${remark} ${patience} You still had ${before.score} credits, and ${offer}.`;
    fault = faultFrom(before, advice, "early-bust", weight, message);
  }
  return { figures: { chance, bestChance }, remark, fault };
}

/** A fault whose better action is the one that the advisor gives. */
function faultFrom(
  { board }: State,
  advice: Advice,
  kind: MistakeKind,
  weight: number,
  message: string,
): Fault<Action> {
  const place = board.cells[advice.tile];
  return { kind, weight, message, place, better: { type: advice.move, ...place } };
}

function describeSkillAndLuck(turns: readonly Turn[], share: number | undefined, luckyBits: number): string {
  if (turns.every(({ expectedBits }) => expectedBits === undefined)) return "You took no readings.";
  if (share === undefined) return "No reading had anything to teach.";
  const luck = `they gave ${bits(Math.abs(luckyBits))} ${luckyBits < 0 ? "less" : "more"} than expected`;
  return `Skill: your readings promised ${Math.round(share * 100)}% of the best bits on offer. Luck: ${luck}.`;
}

/** The sound reading that came nearest to the best, or else a sound bust. */
function findPraise(graded: readonly GradedTurn<Action>[]): Episode | null {
  const sound = graded.filter(({ fault }) => !fault);
  const shareOf = ({ turn }: GradedTurn<Action>): number =>
    Math.round((100 * (turn.expectedBits ?? 0)) / Math.max(turn.bestBits ?? 0, BITS_WORTH_NAMING)) / 100;
  // Of readings that are as good as each other, the later one took more thought: the first is much the same every game.
  const [reading] = sound.toReversed().sort((a, b) => shareOf(b) - shareOf(a));
  if (reading && shareOf(reading) >= WEAK_SHARE) return praiseTurn(reading, "good-reading", "A well-chosen reading");
  const bust = sound.findLast(({ turn }) => turn.chance !== undefined);
  return bust ? praiseTurn(bust, "good-bust", "A sound bust") : null;
}
