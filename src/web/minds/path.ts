import { manhattan, type Point } from "../../core/tiles.ts";

/** A longer step is a tunnel. */
const LONGEST_STEP = 1.5;

/** A place where a path starts, turns or ends. */
export interface Waypoint extends Point {
  readonly tick: number;
  /** Reached through a tunnel, so that no line leads to it. */
  readonly isLeap: boolean;
}

/** Adds a step to a path. A straight stretch keeps only its ends. */
export function extendPath(path: Waypoint[], { x, y }: Point, tick: number): void {
  const last = path.at(-1);
  const before = path.at(-2);
  const isLeap = last !== undefined && manhattan(x - last.x, y - last.y) > LONGEST_STEP;
  const next = { x, y, tick, isLeap };
  if (before && last && !last.isLeap && !isLeap && goesStraight(before, last, next)) path.pop();
  path.push(next);
}

export function pathThrough(points: readonly Point[]): Waypoint[] {
  const path: Waypoint[] = [];
  for (const [tick, point] of points.entries()) extendPath(path, point, tick);
  return path;
}

function goesStraight(a: Point, b: Point, c: Point): boolean {
  return Math.sign(b.x - a.x) === Math.sign(c.x - b.x) && Math.sign(b.y - a.y) === Math.sign(c.y - b.y);
}
