/**
 * Reviews a game of Hunt, in which the player tracks hidden ghosts through a maze. On each turn the player steps,
 * waits, or "busts" a tile to catch a ghost there. Busts are limited, and a "touch" from a ghost costs a life. Each
 * turn is graded by the exact probabilities of where the ghosts are, which hold all that the player could know.
 *
 * A timeline is the recorded game, and its `marks` list the notable events. In a state, `field` holds the maze, and
 * `trackers` holds the probabilities for each ghost that is not yet caught. In a turn's figures, `chance` is that of a
 * bust hitting, and `risk` is that of a step or a wait ending in a touch.
 */
import { chanceWorthABust } from "../bots/hunt.ts";
import { nameOffset } from "../core/offsets.ts";
import { pointOf } from "../core/tiles.ts";
import { capitalize } from "../core/wording.ts";
import { actionsFrom, type Bust, type HuntAction, WAIT } from "../games/hunt/actions.ts";
import { chanceOf } from "../games/hunt/odds.ts";
import type { HuntOptions } from "../games/hunt/options.ts";
import type { HuntState } from "../games/hunt/state.ts";
import { poseAfter } from "../games/hunt/turn.ts";
import { indexOfLargest, sum } from "../inference/distribution.ts";
import { percent } from "../inference/wording.ts";
import type { TimelineMark } from "../replay/timeline.ts";
import { type Coach, FATAL_WEIGHT } from "./coach.ts";
import type { Highlight } from "./review.ts";
import {
  findingsIn,
  type GradedTurn,
  gradeTurns,
  judgeTurn,
  praiseTurn,
  summarizeGame,
  type TurnGrade,
  type TurnMistake,
} from "./turn-by-turn.ts";
import { pluralize } from "./wording.ts";

type StepOrWait = Exclude<HuntAction, Bust>;

/** A bust is a mistake if its chance is under this share of the chance that it should have had. */
const MIN_SHARE_OF_CHANCE = 0.75;
/** A bust this likely should not be passed over. */
const GOOD_CHANCE = 0.8;
/** A good bust does not count as passed over if the player makes a sound bust within this many turns. */
const MAX_DELAY_TURNS = 2;
/** A touch counts as likely from this chance on. */
const LIKELY_RISK = 0.25;
/** A step counts as safe up to this chance of a touch. */
const SAFE_RISK = 0.05;
/** A difference of this many hits and touches from what the chances promised is clearly good or bad luck. */
const CLEAR_LUCK = 1;
/** The most that each mistake weighs when it cannot lose the game. The chances involved scale it down. */
const BAD_BUST_WEIGHT = 0.5;
const RISKY_STEP_WEIGHT = 0.8;
const MISSED_BUST_WEIGHT = 0.25;

/** The best that the player could have done on one turn. */
interface BestMoves {
  /** The chance that a bust hits, or that a step or a wait ends in a touch. */
  chanceOf(action: HuntAction): number;
  readonly bestBust: Bust;
  readonly bestChance: number;
  /** The chance from which the expert bot would bust, given the busts and turns that are left. */
  readonly neededChance: number;
  readonly safest: StepOrWait;
  readonly leastRisk: number;
}

export const huntCoach: Coach<HuntState, HuntAction, HuntOptions> = {
  assess(timeline) {
    const graded = forgiveDelays(gradeTurns(timeline, grade));
    const turns = graded.map(({ turn }) => turn);
    const findings = findingsIn(graded);
    const { status } = timeline.stateAt(timeline.length);

    const busts = turns.filter(({ chance }) => chance !== undefined);
    const steps = turns.filter(({ risk }) => risk !== undefined);
    const hitTicks = ticksOf(timeline.marks, "ghost-caught");
    const touchTicks = ticksOf(timeline.marks, "life-lost");
    const expectedHits = sum(busts.map(({ chance = 0 }) => chance));
    const expectedTouches = sum(steps.map(({ risk = 0 }) => risk));
    const touches = steps.filter(({ tick }) => touchTicks.has(tick)).length;
    const luck = hitTicks.size - expectedHits + expectedTouches - touches;
    const bustsMade = `You made ${pluralize(busts.length, "bust")} and ${hitTicks.size} hit`;
    const bustSentence = `${bustsMade}, where ${expectedHits.toFixed(1)} were expected to.`;
    const touchesMet = `Your steps and waits led to ${pluralize(touches, "touch", "touches")}`;
    const stepSentence = `${touchesMet}, where ${expectedTouches.toFixed(1)} were expected.`;
    return {
      summary: summarizeGame(status, findings, luck / CLEAR_LUCK),
      detail: `${busts.length > 0 ? bustSentence : "You made no bust."} ${steps.length > 0 ? stepSentence : ""}`.trim(),
      graph: {
        title: "Chances on each turn",
        unit: "share",
        ticks: turns.map(({ tick }) => tick),
        series: [
          { label: "Best bust", values: turns.map(({ bestChance }) => bestChance ?? null) },
          { label: "Risk of a touch", values: turns.map(({ risk }) => risk ?? null) },
          { label: "Your bust", values: turns.map(({ chance }) => chance ?? null) },
        ],
      },
      turns,
      findings,
      praise: findPraise(graded),
    };
  },

  judge: (moment, attempt) => judgeTurn(moment, attempt, grade),
};

function grade(state: HuntState, chosen: HuntAction | null): TurnGrade<HuntAction> {
  const action = chosen ?? WAIT;
  const best = bestMovesIn(state);
  return action.type === "bust" ? gradeBust(state, action, best) : gradeStep(state, action, best);
}

function bestMovesIn(state: HuntState): BestMoves {
  const { field, player } = state;
  const trackers = state.trackers.filter((tracker) => tracker !== null);
  const chanceOfAction = (action: HuntAction): number => chanceOf(field, trackers, player, action);
  const actions = actionsFrom(field, player.tile);
  const busts = actions.filter((action) => action.type === "bust");
  const steps = actions.filter((action) => action.type !== "bust");
  const bestBust = busts[indexOfLargest(busts.map(chanceOfAction))];
  const safest = steps[indexOfLargest(steps.map((step) => 1 - chanceOfAction(step)))];
  return {
    chanceOf: chanceOfAction,
    bestBust,
    bestChance: chanceOfAction(bestBust),
    neededChance: chanceWorthABust(state, trackers.length),
    safest,
    leastRisk: chanceOfAction(safest),
  };
}

function gradeBust(state: HuntState, action: Bust, best: BestMoves): TurnGrade<HuntAction> {
  const { bestBust, bestChance, neededChance } = best;
  const chance = best.chanceOf(action);
  const remark = `Your bust at ${nameTarget(state, action)} had a chance of ${percent(chance)}.`;
  const spareBusts = state.busts - state.trackers.filter(Boolean).length;
  const weight = (spareBusts > 0 ? BAD_BUST_WEIGHT : FATAL_WEIGHT) * (1 - chance);

  let mistake: TurnMistake<HuntAction> | null = null;
  if (bestChance >= neededChance && chance < MIN_SHARE_OF_CHANCE * bestChance) {
    const message = `${remark} A bust at ${nameTarget(state, bestBust)} had ${percent(bestChance)}.`;
    mistake = { kind: "wrong-bust", weight, message, better: bestBust, place: bestBust };
  } else if (chance < MIN_SHARE_OF_CHANCE * neededChance) {
    const stake = spareBusts > 0 ? `You had ${pluralize(spareBusts, "bust")} to spare` : "A miss would lose the game";
    const message = `${remark} ${stake}, so it was worth holding out for ${percent(neededChance)}. ${describeSafest(best)}`;
    mistake = { kind: "poor-bust", weight, message, ...safestStep(state, best) };
  }
  return { figures: { chance, bestChance }, remark, mistake };
}

function gradeStep(state: HuntState, action: StepOrWait, best: BestMoves): TurnGrade<HuntAction> {
  const { bestBust, bestChance, neededChance, leastRisk } = best;
  const risk = best.chanceOf(action);
  const remark = `${capitalize(nameStep(action))} risked a touch with a chance of ${percent(risk)}.`;
  // To bust is also to stand still, so stepping out of a likely touch is a fair reason to pass a bust over.
  const isFleeing = best.chanceOf(WAIT) >= LIKELY_RISK && risk <= SAFE_RISK;

  let mistake: TurnMistake<HuntAction> | null = null;
  if (risk >= LIKELY_RISK && leastRisk <= SAFE_RISK) {
    const weight = (state.lives > 1 ? RISKY_STEP_WEIGHT : FATAL_WEIGHT) * risk;
    mistake = {
      kind: "risky-step",
      weight,
      message: `${remark} ${describeSafest(best)}`,
      ...safestStep(state, best),
    };
  } else if (bestChance >= Math.max(GOOD_CHANCE, neededChance) && !isFleeing) {
    const message = `A bust at ${nameTarget(state, bestBust)} had a chance of ${percent(bestChance)}, and you let it go.`;
    mistake = {
      kind: "missed-bust",
      weight: MISSED_BUST_WEIGHT * bestChance,
      message,
      better: bestBust,
      place: bestBust,
    };
  }
  return { figures: { risk, leastRisk, bestChance }, remark, mistake };
}

/** A mistake's `better` action, and the `place` to which that action leads. */
function safestStep(
  { field, player }: HuntState,
  { safest }: BestMoves,
): Pick<TurnMistake<HuntAction>, "better" | "place"> {
  return { better: safest, place: pointOf(field.maze, poseAfter(field.maze, player, safest).tile) };
}

function describeSafest({ safest, leastRisk }: BestMoves): string {
  return `The safest move, ${nameStep(safest)}, had a risk of ${percent(leastRisk)}.`;
}

/** Hunt's board shows no coordinates, so a tile is named from the player's own. */
function nameTarget({ field, player }: HuntState, bust: Bust): string {
  return nameOffset(pointOf(field.maze, player.tile), bust);
}

function nameStep(step: StepOrWait): string {
  return step.type === "move" ? `stepping ${step.heading}` : "waiting";
}

/** Drops a "missed-bust" mistake if a sound bust followed soon, or if the turn before has the same mistake. */
function forgiveDelays(graded: readonly GradedTurn<HuntAction>[]): GradedTurn<HuntAction>[] {
  const isMissed = (index: number): boolean => graded[index]?.mistake?.kind === "missed-bust";
  return graded.map((each, index) => {
    if (!isMissed(index)) return each;
    const next = graded.slice(index + 1, index + 1 + MAX_DELAY_TURNS);
    const wasMadeLater = next.some(({ turn, mistake }) => turn.chance !== undefined && !mistake);
    return wasMadeLater || isMissed(index - 1) ? { ...each, mistake: null } : each;
  });
}

function ticksOf(marks: readonly TimelineMark[], type: TimelineMark["type"]): Set<number> {
  return new Set(marks.filter((mark) => mark.type === type).map(({ tick }) => tick));
}

/** The likeliest of the sound busts, or else the safe step that was taken nearest to a ghost. */
function findPraise(graded: readonly GradedTurn<HuntAction>[]): Highlight | null {
  const sound = graded.filter(({ mistake }) => !mistake);
  const busts = sound.filter(({ turn }) => turn.chance !== undefined);
  const bust = busts[indexOfLargest(busts.map(({ turn }) => turn.chance ?? 0))];
  if (bust) return praiseTurn(bust, "good-bust", "A sound bust");
  const steps = sound.filter(({ turn }) => (turn.risk ?? 1) <= SAFE_RISK && (turn.bestChance ?? 0) < GOOD_CHANCE);
  const step = steps[indexOfLargest(steps.map(({ turn }) => turn.bestChance ?? 0))];
  return step ? praiseTurn(step, "safe-step", "A safe choice") : null;
}
