/** Hunt's coach. It goes by the exact beliefs, which hold all that the player could know. */
import { chanceWorthABust } from "../bots/hunt.ts";
import { nameOffset } from "../core/offsets.ts";
import { pointOf } from "../core/tiles.ts";
import { actionsFrom, type Bust, type HuntAction, WAIT } from "../games/hunt/actions.ts";
import { chanceOf } from "../games/hunt/odds.ts";
import type { HuntOptions } from "../games/hunt/options.ts";
import type { HuntState } from "../games/hunt/state.ts";
import { poseAfter } from "../games/hunt/turn.ts";
import { indexOfLargest, sum } from "../inference/distribution.ts";
import type { Mark } from "../replay/timeline.ts";
import { type Coach, GRAVE } from "./coach.ts";
import type { Episode } from "./review.ts";
import {
  type Fault,
  findingsIn,
  type Grade,
  type GradedTurn,
  gradeTurns,
  judgeTurn,
  praiseTurn,
  summarize,
} from "./turn-by-turn.ts";
import { capitalize, count, percent } from "./wording.ts";

type Step = Exclude<HuntAction, Bust>;

/** A bust is a mistake if its chance is under this share of the chance that it should have had. */
const FAIR_SHARE = 0.75;
/** A bust this likely should not be passed over. */
const GOOD_CHANCE = 0.8;
/** A bust that is only put off by this many turns is not passed over. */
const TURNS_OF_GRACE = 2;
/** A touch counts as likely from this chance on, and a step as safe up to `SAFE_RISK`. */
const LIKELY_RISK = 0.25;
const SAFE_RISK = 0.05;
/** A difference of this many hits and touches from what the chances promised is clearly good or bad luck. */
const CLEAR_LUCK = 1;

/** What a turn had to offer. */
interface Offer {
  chanceOf(action: HuntAction): number;
  readonly bust: Bust;
  readonly bestChance: number;
  /** The chance from which the expert would bust, given the busts and turns that are left. */
  readonly neededChance: number;
  readonly safest: Step;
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
    const ofBusts = `You made ${count(busts.length, "bust")} and ${hitTicks.size} hit, where ${expectedHits.toFixed(1)} were expected to.`;
    const ofSteps = `Your steps and waits led to ${count(touches, "touch", "touches")}, where ${expectedTouches.toFixed(1)} were expected.`;
    return {
      summary: summarize(status, findings, luck / CLEAR_LUCK),
      detail: `${busts.length > 0 ? ofBusts : "You made no bust."} ${steps.length > 0 ? ofSteps : ""}`.trim(),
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

function grade(state: HuntState, chosen: HuntAction | null): Grade<HuntAction> {
  const action = chosen ?? WAIT;
  const offer = offerIn(state);
  return action.type === "bust" ? gradeBust(state, action, offer) : gradeStep(state, action, offer);
}

function offerIn(state: HuntState): Offer {
  const { field, player } = state;
  const trackers = state.trackers.filter((tracker) => tracker !== null);
  const chanceOfAction = (action: HuntAction): number => chanceOf(field, trackers, player, action);
  const actions = actionsFrom(field, player.tile);
  const busts = actions.filter((action) => action.type === "bust");
  const steps = actions.filter((action) => action.type !== "bust");
  const bust = busts[indexOfLargest(busts.map(chanceOfAction))];
  const safest = steps[indexOfLargest(steps.map((step) => 1 - chanceOfAction(step)))];
  return {
    chanceOf: chanceOfAction,
    bust,
    bestChance: chanceOfAction(bust),
    neededChance: chanceWorthABust(state, trackers.length),
    safest,
    leastRisk: chanceOfAction(safest),
  };
}

function gradeBust(state: HuntState, action: Bust, offer: Offer): Grade<HuntAction> {
  const { bust, bestChance, neededChance } = offer;
  const chance = offer.chanceOf(action);
  const remark = `Your bust at ${nameTarget(state, action)} had a chance of ${percent(chance)}.`;
  const spareBusts = state.busts - state.trackers.filter(Boolean).length;
  const weight = (spareBusts > 0 ? 0.5 : GRAVE) * (1 - chance);

  let fault: Fault<HuntAction> | null = null;
  if (bestChance >= neededChance && chance < FAIR_SHARE * bestChance) {
    const message = `${remark} A bust at ${nameTarget(state, bust)} had ${percent(bestChance)}.`;
    fault = { kind: "wrong-bust", weight, message, better: bust, place: bust };
  } else if (chance < FAIR_SHARE * neededChance) {
    const stake = spareBusts > 0 ? `You had ${count(spareBusts, "bust")} to spare` : "A miss would lose the game";
    const message = `${remark} ${stake}, so it was worth holding out for ${percent(neededChance)}. ${describeSafest(offer)}`;
    fault = { kind: "poor-bust", weight, message, ...safestStep(state, offer) };
  }
  return { figures: { chance, bestChance }, remark, fault };
}

function gradeStep(state: HuntState, action: Step, offer: Offer): Grade<HuntAction> {
  const { bust, bestChance, neededChance, leastRisk } = offer;
  const risk = offer.chanceOf(action);
  const remark = `${capitalize(nameStep(action))} risked a touch with a chance of ${percent(risk)}.`;
  // To bust is also to stand still, so stepping out of a likely touch is a fair reason to pass a bust over.
  const isFleeing = offer.chanceOf(WAIT) >= LIKELY_RISK && risk <= SAFE_RISK;

  let fault: Fault<HuntAction> | null = null;
  if (risk >= LIKELY_RISK && leastRisk <= SAFE_RISK) {
    const weight = (state.lives > 1 ? 0.8 : GRAVE) * risk;
    fault = { kind: "risky-step", weight, message: `${remark} ${describeSafest(offer)}`, ...safestStep(state, offer) };
  } else if (bestChance >= Math.max(GOOD_CHANCE, neededChance) && !isFleeing) {
    const message = `A bust at ${nameTarget(state, bust)} had a chance of ${percent(bestChance)}, and you let it go.`;
    fault = { kind: "missed-bust", weight: 0.25 * bestChance, message, better: bust, place: bust };
  }
  return { figures: { risk, leastRisk, bestChance }, remark, fault };
}

function safestStep({ field, player }: HuntState, { safest }: Offer): Pick<Fault<HuntAction>, "better" | "place"> {
  return { better: safest, place: pointOf(field.maze, poseAfter(field.maze, player, safest).tile) };
}

function describeSafest({ safest, leastRisk }: Offer): string {
  return `The safest move, ${nameStep(safest)}, had a risk of ${percent(leastRisk)}.`;
}

/** Hunt's board shows no coordinates, so a tile is named from the player's own. */
function nameTarget({ field, player }: HuntState, bust: Bust): string {
  return nameOffset(pointOf(field.maze, player.tile), bust);
}

function nameStep(step: Step): string {
  return step.type === "move" ? `stepping ${step.heading}` : "waiting";
}

/** A good bust that was made a moment later was not passed over, and one that stays on offer is passed over once. */
function forgiveDelays(graded: readonly GradedTurn<HuntAction>[]): GradedTurn<HuntAction>[] {
  const isMissed = (index: number): boolean => graded[index]?.fault?.kind === "missed-bust";
  return graded.map((each, index) => {
    if (!isMissed(index)) return each;
    const next = graded.slice(index + 1, index + 1 + TURNS_OF_GRACE);
    const wasMadeLater = next.some(({ turn, fault }) => turn.chance !== undefined && !fault);
    return wasMadeLater || isMissed(index - 1) ? { ...each, fault: null } : each;
  });
}

function ticksOf(marks: readonly Mark[], type: Mark["type"]): Set<number> {
  return new Set(marks.filter((mark) => mark.type === type).map(({ tick }) => tick));
}

/** The likeliest of the sound busts, or else the safe step that was taken nearest to a ghost. */
function findPraise(graded: readonly GradedTurn<HuntAction>[]): Episode | null {
  const sound = graded.filter(({ fault }) => !fault);
  const busts = sound.filter(({ turn }) => turn.chance !== undefined);
  const bust = busts[indexOfLargest(busts.map(({ turn }) => turn.chance ?? 0))];
  if (bust) return praiseTurn(bust, "good-bust", "A sound bust");
  const steps = sound.filter(({ turn }) => (turn.risk ?? 1) <= SAFE_RISK && (turn.bestChance ?? 0) < GOOD_CHANCE);
  const step = steps[indexOfLargest(steps.map(({ turn }) => turn.bestChance ?? 0))];
  return step ? praiseTurn(step, "safe-step", "A safe choice") : null;
}
