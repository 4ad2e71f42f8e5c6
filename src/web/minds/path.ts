/**
 * Builds a ghost's path, for drawing, as a list of waypoints. Straight stretches are merged, and a tunnel, which joins
 * opposite edges of the maze, is left as a gap. Positions are in tiles.
 */

import { manhattan, type Point } from "../../core/tiles.ts";

/** A step of more tiles than this has gone through a tunnel. */
const MAX_STEP_TILES = 1.5;
/** How far off a stretch someone may be, and still count as on it. */
const TOLERANCE_TILES = 0.3;

/** A place where a path starts, turns or ends. */
export interface Waypoint extends Point {
  /** The tick (step of the game) on which the ghost is here. */
  readonly tick: number;
  /** Where the straight stretch that leads here begins. Null at a path's start, and at the far mouth of a tunnel. */
  readonly from: Point | null;
}

/** Adds a step to a path. A straight stretch keeps only its ends. */
export function extendPath(path: Waypoint[], { x, y }: Point, tick: number): void {
  const last = path.at(-1);
  if (!last || manhattan(x - last.x, y - last.y) > MAX_STEP_TILES) {
    path.push({ x, y, tick, from: null });
  } else if (last.from && goesStraight(last.from, last, { x, y })) {
    path[path.length - 1] = { x, y, tick, from: last.from };
  } else {
    path.push({ x, y, tick, from: { x: last.x, y: last.y } });
  }
}

/** Whether a point lies on the stretch that leads to a waypoint. */
export function isOnWayTo({ x, y, from }: Waypoint, point: Point): boolean {
  return from !== null && isBetween(from.x, point.x, x) && isBetween(from.y, point.y, y);
}

export function pathThrough(points: readonly Point[]): Waypoint[] {
  const path: Waypoint[] = [];
  for (const [tick, point] of points.entries()) extendPath(path, point, tick);
  return path;
}

function isBetween(start: number, value: number, end: number): boolean {
  return value > Math.min(start, end) - TOLERANCE_TILES && value < Math.max(start, end) + TOLERANCE_TILES;
}

function goesStraight(a: Point, b: Point, c: Point): boolean {
  return Math.sign(b.x - a.x) === Math.sign(c.x - b.x) && Math.sign(b.y - a.y) === Math.sign(c.y - b.y);
}
