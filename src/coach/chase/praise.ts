/** One thing that went well in a chase. */
import type { Timeline } from "../../replay/timeline.ts";
import type { Episode } from "../review.ts";
import { count, duration } from "../wording.ts";
import { runUpTo } from "./detours.ts";
import { ghostsCaughtOn } from "./pellets.ts";
import type { Survey } from "./survey.ts";
import { nameGhost, snapshotOf, ticksFor } from "./terrain.ts";

/** An escape is narrow if a dangerous ghost came within this many steps. */
const NARROW_STEPS = 2;
/** The player got away if it lived for as long as this many more steps take. */
const AWAY_STEPS = 22;
const RUN_UP_STEPS = 12;
/** Dots are in one run if the player took no more steps than this between them. */
const GAP_STEPS = 2;
const SHORTEST_RUN = 3;

export function findPraise(timeline: Timeline, survey: Survey): Episode | null {
  return narrowEscape(timeline, survey) ?? bestPellet(timeline, survey) ?? longestRun(timeline, survey);
}

function narrowEscape(timeline: Timeline, { samples }: Survey): Episode | null {
  const { game, marks, length } = timeline;
  const awayTicks = ticksFor(game, AWAY_STEPS);
  const deaths = marks.filter(({ type }) => type === "life-lost");
  const gotAway = (tick: number): boolean =>
    tick + awayTicks <= length && !deaths.some((death) => death.tick >= tick && death.tick <= tick + awayTicks);
  const [closest] = samples
    .filter(({ tick, steps }) => steps <= NARROW_STEPS && gotAway(tick))
    .sort((a, b) => a.steps - b.steps);
  if (!closest || closest.ghost === null) return null;
  const { tick, steps, ghost } = closest;
  const name = nameGhost(snapshotOf(game, timeline.state), ghost);
  return {
    tick,
    kind: "narrow-escape",
    title: "A narrow escape",
    message: `${name} came within ${count(Math.max(1, steps), "step")} of you, and you got away.`,
    from: runUpTo(timeline, tick, ticksFor(game, RUN_UP_STEPS)),
    until: tick + awayTicks,
  };
}

function bestPellet(timeline: Timeline, { pellets }: Survey): Episode | null {
  const catches = pellets.map(({ tick }) => ({ tick, caught: ghostsCaughtOn(timeline, tick) }));
  const [best] = catches.sort((a, b) => b.caught - a.caught);
  if (!best || best.caught === 0) return null;
  const { tick, caught } = best;
  const laterCatches = timeline.marks.filter((mark) => mark.type === "ghost-caught" && mark.tick >= tick);
  return {
    tick,
    kind: "good-pellet",
    title: "A pellet well spent",
    message: `You caught ${count(caught, "ghost")} on one pellet.`,
    from: runUpTo(timeline, tick, ticksFor(timeline.game, RUN_UP_STEPS)),
    until: laterCatches[caught - 1].tick,
  };
}

function longestRun({ game }: Timeline, { dotTicks }: Survey): Episode | null {
  let best = { first: 0, dots: 0 };
  let first = 0;
  dotTicks.forEach((tick, index) => {
    if (tick - dotTicks[index - 1] > ticksFor(game, GAP_STEPS)) first = index;
    if (index - first + 1 > best.dots) best = { first, dots: index - first + 1 };
  });
  if (best.dots < SHORTEST_RUN) return null;
  const tick = dotTicks[best.first];
  const until = dotTicks[best.first + best.dots - 1];
  const message = `You ate ${best.dots} dots in one run of ${duration(game, until - tick + 1)}.`;
  return { tick, kind: "good-run", title: "A good run", message, from: tick - 1, until };
}
