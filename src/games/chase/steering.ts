/**
 * Holds the ways in which a ghost picks its next direction: toward a target, away from it, at random or along a
 * shortest path. Given a `Decision`, the record that explains a choice in the app, each function writes its scores or
 * probabilities there. `Exits` is a set of directions, one bit each.
 */
import { type Direction, directionsIn, type Exits, hasExit, opposite, withoutExit } from "../../core/directions.ts";
import { type Maze, neighbor } from "../../core/maze.ts";
import type { Random } from "../../core/random.ts";
import type { Decision, Metric } from "../../core/recorder.ts";
import { columnOf, manhattan, NO_TILE, type Point, rowOf, squaredDistance, type Tile } from "../../core/tiles.ts";
import { candidateFor } from "./decisions.ts";

/** What tells one game's steering from another's. */
export interface Steering {
  readonly metric: Metric;
  /** Of equal scores, the earliest here wins. */
  readonly tieOrder: readonly Direction[];
}

/** The length of an offset: its squared Euclidean distance or its Manhattan distance. */
export function measure(metric: Metric, dx: number, dy: number): number {
  return metric === "squared" ? squaredDistance(dx, dy) : manhattan(dx, dy);
}

/** Drops the way back, unless this is a dead end. */
export function onwardExits(exits: Exits, heading: Direction): Exits {
  return withoutExit(exits, opposite(heading)) || exits;
}

/**
 * Picks the allowed step that ends nearest the target, walls ignored, or the farthest if `sign` is -1. At least one
 * step must be allowed.
 */
export function steerToward(
  maze: Maze,
  steering: Steering,
  tile: Tile,
  allowed: Exits,
  target: Point,
  decision?: Decision,
  sign: 1 | -1 = 1,
): Direction {
  let best = steering.tieOrder[0];
  let bestScore = Number.POSITIVE_INFINITY;
  for (let rank = 0; rank < 4; rank++) {
    const direction = steering.tieOrder[rank];
    if (!hasExit(allowed, direction)) continue;
    const next = neighbor(maze, tile, direction);
    const score = measure(steering.metric, columnOf(maze, next) - target.x, rowOf(maze, next) - target.y);
    if (decision) candidateFor(decision, direction).score = score;
    if (sign * score < bestScore) {
      best = direction;
      bestScore = sign * score;
    }
  }
  if (decision) decision.measure = steering.metric;
  return best;
}

/** The allowed step that ends farthest from the target. */
export const steerAway: typeof steerToward = (maze, steering, tile, allowed, target, decision) => {
  if (decision) decision.highestWins = true;
  return steerToward(maze, steering, tile, allowed, target, decision, -1);
};

/** A uniform choice among the allowed steps. */
export function steerAtRandom(random: Random, allowed: Exits, decision?: Decision): Direction {
  const directions = directionsIn(allowed);
  if (decision) for (const way of directions) candidateFor(decision, way).probability = 1 / directions.length;
  return directions.length === 1 ? directions[0] : random.pick(directions);
}

/**
 * The first step of a shortest path, given the steps left from every tile. It may turn back and pass the doors of the
 * ghosts' house.
 */
export function steerAlong(
  maze: Maze,
  steering: Steering,
  tile: Tile,
  stepsLeft: Int32Array,
  decision?: Decision,
): Direction {
  let best = steering.tieOrder[0];
  let bestSteps = Number.POSITIVE_INFINITY;
  for (let rank = 0; rank < 4; rank++) {
    const direction = steering.tieOrder[rank];
    const next = neighbor(maze, tile, direction);
    if (next === NO_TILE) continue;
    if (decision) candidateFor(decision, direction).score = stepsLeft[next];
    if (stepsLeft[next] < bestSteps) {
      best = direction;
      bestSteps = stepsLeft[next];
    }
  }
  if (decision) decision.measure = "steps";
  return best;
}
