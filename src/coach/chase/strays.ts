/**
 * Finds stranded dots for the review of a game: one or two dots that the player left behind when it would have been
 * quick and safe to eat them, and that later needed a trip of their own. A step is the distance of one tile, or the
 * time to cross it.
 *
 * A timeline is the recorded game. The survey (survey.ts) lists the stray dots, which are those cut off from other
 * food. A `Moment` is one mistake as the review shows it, between the ticks `from` and `until`.
 */
import { DOT, NO_FOOD } from "../../core/maze.ts";
import { pointOf, type Tile, tileAt } from "../../core/tiles.ts";
import type { Timeline } from "../../replay/timeline.ts";
import type { FoundMistake, RetryResult } from "../coach.ts";
import type { Moment } from "../review.ts";
import { describeDuration, pluralize } from "../wording.ts";
import { DetourFinder, runUpStart } from "./detours.ts";
import type { ChaseSurvey, StrayDots } from "./survey.ts";
import { chaseMaze, chaseScene, findNearest, stepsToTicks } from "./terrain.ts";

/** Dots are stranded only if they stay uneaten for as long as this many steps take. */
const MIN_STRANDED_STEPS = 60;
/** With other food within this many steps, the player had to go that way in any case. */
const ALONE_STEPS = 12;
/** Going back for the dots was costly if it took this many steps with nothing to eat. */
const MIN_TRIP_STEPS = 15;
/** A longer trip is counted as this long. */
const MAX_TRIP_STEPS = 100;
/** The better line of moves must eat the dots within this many steps. */
const FETCH_STEPS = 4;
/** The better line must keep the player alive for this many steps. */
const LINE_STEPS = 20;
/** The review shows this many steps before the mistake. */
const RUN_UP_STEPS = 12;
/** How much the mistake matters, where a lost life is 1: a base, and up to `TRIP_WEIGHT` more for a long trip. */
const BASE_WEIGHT = 0.1;
const TRIP_WEIGHT = 0.5;

export function findStrandedDots(timeline: Timeline, { strays }: ChaseSurvey): FoundMistake[] {
  const { game } = timeline;
  const maze = chaseMaze(timeline);
  const detours = new DetourFinder(timeline);
  const findings: FoundMistake[] = [];
  for (const stray of strays) {
    if (detours.isSpent) break;
    const tripSteps = measureTrip(timeline, stray);
    if (tripSteps === null) continue;
    // The dots on `tiles` were cut off at `tick`. `fetched` says when and from where the player came back, if ever.
    const { tick, tiles, fetched } = stray;
    const deadline = tick + stepsToTicks(game, FETCH_STEPS);
    const areLeft = (food: Uint8Array): boolean => tiles.some((tile) => food[tile] === DOT);
    // A way is a better line of moves, and its `branch` is a copy of the game in which that line was played.
    const way = detours.find({
      from: tick,
      until: tick + stepsToTicks(game, LINE_STEPS),
      isWanted: (food, tile) => food[tile] === DOT && (tiles.includes(tile) || !areLeft(food)),
      hasFailed: (food, now) => now >= deadline && areLeft(food),
    });
    if (!way || areLeft(chaseScene(game, way.branch.stateAt(deadline)).food)) continue;

    const them = tiles.length === 1 ? "it" : "them";
    const cost = fetched
      ? `and it took an empty trip of ${tripSteps} steps or more to fetch ${them}`
      : `and never got back to ${them}`;
    const advice = `You could have had ${them} safely within ${describeDuration(game, deadline - tick)}.`;
    findings.push({
      tick,
      kind: "stranded-dots",
      weight: BASE_WEIGHT + (TRIP_WEIGHT * tripSteps) / MAX_TRIP_STEPS,
      message: `You left ${pluralize(tiles.length, "dot")} behind, ${cost}. ${advice}`,
      line: way.line,
      from: runUpStart(timeline, tick, stepsToTicks(game, RUN_UP_STEPS)),
      until: way.branch.length,
      way: way.tiles,
      places: tiles.map((tile) => pointOf(maze, tile)),
    });
  }
  return findings;
}

/** The steps that it took to go back for stray dots: 0 if the player never did, and null if they were not stranded. */
function measureTrip(timeline: Timeline, { tick, tiles, fetched }: StrayDots): number | null {
  const lastSeen = (fetched?.tick ?? timeline.length) - 1;
  if (lastSeen - tick < stepsToTicks(timeline.game, MIN_STRANDED_STEPS)) return null;
  const { maze, food } = chaseScene(timeline.game, timeline.stateAt(lastSeen));
  const isOtherFood = (tile: Tile): boolean => food[tile] !== NO_FOOD && !tiles.includes(tile);
  if (findNearest(maze, tiles[0], isOtherFood, ALONE_STEPS)) return null;
  if (!fetched) return 0;
  const trip = findNearest(maze, fetched.from, (tile) => tiles.includes(tile), MAX_TRIP_STEPS);
  const steps = trip?.steps ?? MAX_TRIP_STEPS;
  return steps >= MIN_TRIP_STEPS ? steps : null;
}

/** Judges a second try, in which no life has been lost so far. Returns null while it is too early to say. */
export function judgeStrays({ until, places = [] }: Moment, attempt: Timeline): RetryResult | null {
  const { maze, food } = chaseScene(attempt.game, attempt.state);
  const left = places.filter(({ x, y }) => food[tileAt(maze, x, y)] === DOT).length;
  if (left === 0) return { isBetter: true, message: "You took the marked dots, so no trip back is needed." };
  if (attempt.length < until) return null;
  return { isBetter: false, message: `You left ${pluralize(left, "marked dot")} behind again.` };
}
