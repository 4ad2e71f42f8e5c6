/**
 * Finds wasted power pellets for the review of a game: those that the player ate with no ghost near to catch or to
 * flee. Each is reported only with a better line of moves that keeps the pellet. A step is the distance of one tile, or
 * the time to cross it.
 *
 * A timeline is the recorded game, and its `marks` list the notable events. A `Moment` is one mistake as the review
 * shows it. A scene is what the board draws, with the food on each tile, and a snapshot has the ghosts' exact
 * positions.
 */
import { DOT, PELLET } from "../../core/maze.ts";
import { type Point, pointOf, tileAt } from "../../core/tiles.ts";
import type { ChaseSnapshot } from "../../games/chase/chase.ts";
import type { Timeline } from "../../replay/timeline.ts";
import type { FoundMistake, RetryResult } from "../coach.ts";
import type { Moment } from "../review.ts";
import { describeDuration, pluralize } from "../wording.ts";
import { DetourFinder, runUpStart } from "./detours.ts";
import type { ChaseSurvey } from "./survey.ts";
import { chaseMaze, chaseScene, chaseSnapshot, nearestGhost, stepsToTicks } from "./terrain.ts";

/** A ghost within this many steps is a reason to eat a pellet. */
const NEAR_STEPS = 10;
/** With fewer dots than this left, there is nothing to save a pellet for. */
const MIN_DOTS_LEFT = 20;
/** The better line turns away this many steps before the pellet. */
const TURN_AWAY_STEPS = 2;
/** The better line goes on for this many steps after the tick on which the pellet was eaten. */
const LINE_STEPS = 24;
/** The review shows this many steps before the better line starts. */
const RUN_UP_STEPS = 12;
/** The better line must eat this many dots to be worth taking. */
const MIN_DOTS_EATEN = 3;
/** How much the mistake matters, where a lost life is 1. */
const WASTED_PELLET_WEIGHT = 0.4;

export function findWastedPellets(timeline: Timeline, { pellets }: ChaseSurvey): FoundMistake[] {
  const { game } = timeline;
  const maze = chaseMaze(timeline);
  const detours = new DetourFinder(timeline);
  const findings: FoundMistake[] = [];
  for (const { tick, tile } of pellets) {
    // The search for detours, which are lines that eat no pellet and lose no life, has a budget of work.
    if (detours.isSpent) break;
    const until = tick + stepsToTicks(game, LINE_STEPS);
    if (until > timeline.length || countGhostsCaught(timeline, tick) > 0) continue;
    const snapshot = chaseSnapshot(game, timeline.stateAt(tick));
    const didFrighten = snapshot.ghosts.some(({ mode }) => mode === "frightened");
    if (!didFrighten || snapshot.dotsLeft < MIN_DOTS_LEFT || isGhostNear(timeline, snapshot)) continue;

    // `runUpStart` goes back this many ticks, but not past the start of the life or the level.
    const from = runUpStart(timeline, tick, stepsToTicks(game, TURN_AWAY_STEPS));
    // `line` is the detour's moves, `tiles` is its path, and `branch` is a copy of the game in which it was played.
    const detour = detours.find({ from, until, isWanted: (food, each) => food[each] === DOT });
    if (!detour) continue;
    const start = detour.line[0].tick;
    const after = chaseScene(game, detour.branch.state);
    const dots = chaseScene(game, timeline.stateAt(start)).dotsLeft - after.dotsLeft;
    if (dots < MIN_DOTS_EATEN || after.food[tile] !== PELLET) continue;
    const waste = `You ate this pellet with no ghost within ${NEAR_STEPS} steps, and caught none.`;
    const gain = `eats ${pluralize(dots, "dot")} in ${describeDuration(game, detour.branch.length - start)}`;
    findings.push({
      tick,
      kind: "wasted-pellet",
      weight: WASTED_PELLET_WEIGHT,
      message: `${waste} Another way safely ${gain}, and keeps the pellet for when you need it.`,
      line: detour.line,
      // The review shows the ticks between `from` and `until`. `places` are what the mistake is about: the pellet.
      from: runUpStart(timeline, start, stepsToTicks(game, RUN_UP_STEPS)),
      until: detour.branch.length,
      way: detour.tiles,
      places: [pointOf(maze, tile)],
    });
  }
  return findings;
}

/** Counts the ghosts that were caught after the pellet of `pelletTick`, and before the next pellet. */
export function countGhostsCaught({ marks }: Timeline, pelletTick: number): number {
  const pellet = marks.findIndex(({ tick, type }) => tick === pelletTick && type === "pellet");
  let caught = 0;
  for (let at = pellet + 1; at < marks.length && marks[at].type !== "pellet"; at++) {
    if (marks[at].type === "ghost-caught") caught++;
  }
  return caught;
}

/** Judges a second try, in which no life has been lost so far. Returns null while it is too early to say. */
export function judgePellet({ until, places }: Moment, attempt: Timeline): RetryResult | null {
  const { game, state } = attempt;
  const [{ x, y }] = places as readonly Point[];
  if (chaseScene(game, state).food[tileAt(chaseMaze(attempt), x, y)] === PELLET) {
    return state.tick < until ? null : { isBetter: true, message: "You kept the pellet for when you need it." };
  }
  return isGhostNear(attempt, chaseSnapshot(game, state))
    ? { isBetter: true, message: "This time a ghost was near when you ate the pellet." }
    : { isBetter: false, message: `You ate the pellet again with no ghost within ${NEAR_STEPS} steps.` };
}

function isGhostNear(timeline: Timeline, snapshot: ChaseSnapshot): boolean {
  return nearestGhost(chaseMaze(timeline), snapshot, ({ mode }) => mode !== "eaten", NEAR_STEPS) !== null;
}
