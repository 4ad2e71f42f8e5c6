/** Dots that were left stranded, when it would have been quick and safe to take them. */
import { DOT, NO_FOOD } from "../../core/maze.ts";
import { pointOf, type Tile, tileAt } from "../../core/tiles.ts";
import type { Timeline } from "../../replay/timeline.ts";
import type { Finding, Judgment } from "../coach.ts";
import type { Moment } from "../review.ts";
import { count, duration } from "../wording.ts";
import { DetourFinder, runUpTo } from "./detours.ts";
import type { StrayDots, Survey } from "./survey.ts";
import { findNearest, mazeOf, sceneOf, ticksFor } from "./terrain.ts";

/** Dots are stranded if they lie for as long as this many steps take. */
const LYING_STEPS = 60;
/** With other food within this many steps, the player had to go that way in any case. */
const ALONE_STEPS = 12;
/** Fetching them was costly if it took a trip of this many steps with nothing to eat. */
const TRIP_STEPS = 15;
const LONGEST_TRIP_STEPS = 100;
/** In steps: the better line has the dots within the first, and is still alive after the second. */
const FETCH_STEPS = 4;
const LINE_STEPS = 20;
const RUN_UP_STEPS = 12;

export function findStrandedDots(timeline: Timeline, { strays }: Survey): Finding[] {
  const { game } = timeline;
  const maze = mazeOf(timeline);
  const detours = new DetourFinder(timeline);
  const findings: Finding[] = [];
  for (const stray of strays) {
    if (detours.isSpent) break;
    const tripSteps = tripFor(timeline, stray);
    if (tripSteps === null) continue;
    const { tick, tiles, fetched } = stray;
    const deadline = tick + ticksFor(game, FETCH_STEPS);
    const areLeft = (food: Uint8Array): boolean => tiles.some((tile) => food[tile] === DOT);
    const way = detours.find({
      from: tick,
      until: tick + ticksFor(game, LINE_STEPS),
      isWanted: (food, tile) => food[tile] === DOT && (tiles.includes(tile) || !areLeft(food)),
      hasFailed: (food, now) => now >= deadline && areLeft(food),
    });
    if (!way || areLeft(sceneOf(game, way.branch.stateAt(deadline)).food)) continue;

    const them = tiles.length === 1 ? "it" : "them";
    const cost = fetched
      ? `and it took an empty trip of ${tripSteps} steps or more to fetch ${them}`
      : `and never got back to ${them}`;
    const cure = `You could have had ${them} safely within ${duration(game, deadline - tick)}.`;
    findings.push({
      tick,
      kind: "stranded-dots",
      weight: 0.1 + (0.5 * tripSteps) / LONGEST_TRIP_STEPS,
      message: `You left ${count(tiles.length, "dot")} behind, ${cost}. ${cure}`,
      line: way.line,
      from: runUpTo(timeline, tick, ticksFor(game, RUN_UP_STEPS)),
      until: way.branch.length,
      way: way.tiles,
      places: tiles.map((tile) => pointOf(maze, tile)),
    });
  }
  return findings;
}

/** The steps of the trip that fetching them took: 0 if they were never fetched, and null if they were not stranded. */
function tripFor(timeline: Timeline, { tick, tiles, fetched }: StrayDots): number | null {
  const lastSeen = (fetched?.tick ?? timeline.length) - 1;
  if (lastSeen - tick < ticksFor(timeline.game, LYING_STEPS)) return null;
  const { maze, food } = sceneOf(timeline.game, timeline.stateAt(lastSeen));
  const isOtherFood = (tile: Tile): boolean => food[tile] !== NO_FOOD && !tiles.includes(tile);
  if (findNearest(maze, tiles[0], isOtherFood, ALONE_STEPS)) return null;
  if (!fetched) return 0;
  const trip = findNearest(maze, fetched.from, (tile) => tiles.includes(tile), LONGEST_TRIP_STEPS);
  const steps = trip?.steps ?? LONGEST_TRIP_STEPS;
  return steps >= TRIP_STEPS ? steps : null;
}

/** The caller has seen to it that the try has lost no life. */
export function judgeStrays({ until, places = [] }: Moment, attempt: Timeline): Judgment | null {
  const { maze, food } = sceneOf(attempt.game, attempt.state);
  const left = places.filter(({ x, y }) => food[tileAt(maze, x, y)] === DOT).length;
  if (left === 0) return { isBetter: true, message: "You took the marked dots, so no trip back is needed." };
  if (attempt.length < until) return null;
  return { isBetter: false, message: `You left ${count(left, "marked dot")} behind again.` };
}
