/**
 * Picks one thing that went well, for the review of a game with visible ghosts: a narrow escape, or else a pellet that
 * caught ghosts, or else a long run of dots. A step is the distance of one tile, or the time to cross it.
 *
 * A timeline is the recorded game, and its `marks` list the notable events. The survey (survey.ts) says how near the
 * ghosts were and when food was eaten. A `Highlight` is about one `tick` (update of the game), and the review shows the
 * ticks between its `from` and `until`.
 */
import type { Timeline } from "../../replay/timeline.ts";
import type { Highlight } from "../review.ts";
import { describeDuration, pluralize } from "../wording.ts";
import { runUpStart } from "./detours.ts";
import { countGhostsCaught } from "./pellets.ts";
import type { ChaseSurvey } from "./survey.ts";
import { chaseSnapshot, nameGhost, stepsToTicks } from "./terrain.ts";

/** An escape is narrow if a dangerous ghost came within this many steps. */
const NARROW_STEPS = 2;
/** The player got away if it lived for as long as this many more steps take. */
const AWAY_STEPS = 22;
/** The review shows this many steps before the event that it praises. */
const RUN_UP_STEPS = 12;
/** Dots are in one run if the player took no more steps than this between them. */
const GAP_STEPS = 2;
const MIN_DOTS_IN_RUN = 3;

export function findPraise(timeline: Timeline, survey: ChaseSurvey): Highlight | null {
  return narrowEscape(timeline, survey) ?? bestPellet(timeline, survey) ?? longestRun(timeline, survey);
}

function narrowEscape(timeline: Timeline, { samples }: ChaseSurvey): Highlight | null {
  const { game, marks, length } = timeline;
  const awayTicks = stepsToTicks(game, AWAY_STEPS);
  const deaths = marks.filter(({ type }) => type === "life-lost");
  const gotAway = (tick: number): boolean =>
    tick + awayTicks <= length && !deaths.some((death) => death.tick >= tick && death.tick <= tick + awayTicks);
  const [closest] = samples
    .filter(({ tick, steps }) => steps <= NARROW_STEPS && gotAway(tick))
    .sort((a, b) => a.steps - b.steps);
  if (!closest || closest.ghost === null) return null;
  const { tick, steps, ghost } = closest;
  const name = nameGhost(chaseSnapshot(game, timeline.state), ghost);
  return {
    tick,
    kind: "narrow-escape",
    title: "A narrow escape",
    message: `${name} came within ${pluralize(Math.max(1, steps), "step")} of you, and you got away.`,
    from: runUpStart(timeline, tick, stepsToTicks(game, RUN_UP_STEPS)),
    until: tick + awayTicks,
  };
}

function bestPellet(timeline: Timeline, { pellets }: ChaseSurvey): Highlight | null {
  const catches = pellets.map(({ tick }) => ({ tick, caught: countGhostsCaught(timeline, tick) }));
  const [best] = catches.sort((a, b) => b.caught - a.caught);
  if (!best || best.caught === 0) return null;
  const { tick, caught } = best;
  const laterCatches = timeline.marks.filter((mark) => mark.type === "ghost-caught" && mark.tick >= tick);
  return {
    tick,
    kind: "good-pellet",
    title: "A pellet well spent",
    message: `You caught ${pluralize(caught, "ghost")} on one pellet.`,
    from: runUpStart(timeline, tick, stepsToTicks(timeline.game, RUN_UP_STEPS)),
    until: laterCatches[caught - 1].tick,
  };
}

function longestRun({ game }: Timeline, { dotTicks }: ChaseSurvey): Highlight | null {
  let best = { first: 0, dots: 0 };
  // The index in `dotTicks` of the first dot of the current run.
  let first = 0;
  for (const [index, tick] of dotTicks.entries()) {
    if (index > 0 && tick - dotTicks[index - 1] > stepsToTicks(game, GAP_STEPS)) first = index;
    const dots = index - first + 1;
    if (dots > best.dots) best = { first, dots };
  }
  if (best.dots < MIN_DOTS_IN_RUN) return null;
  const tick = dotTicks[best.first];
  const until = dotTicks[best.first + best.dots - 1];
  const message = `You ate ${best.dots} dots in one run of ${describeDuration(game, until - tick + 1)}.`;
  return { tick, kind: "good-run", title: "A good run", message, from: tick - 1, until };
}
