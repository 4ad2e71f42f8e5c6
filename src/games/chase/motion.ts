/** Smooth movement in whole sub-tile units, so that every JavaScript engine agrees. Tile centers are multiples of `unit`. */
import { type Direction, HEADINGS, STEP_X, STEP_Y } from "../../core/directions.ts";
import type { Actor } from "../../core/stage.ts";
import { columnOf, type Point, rowOf, type Size, type Tile, tileAt } from "../../core/tiles.ts";

export interface Mover extends Point {
  heading: Direction;
}

export function placeOn(mover: Mover, size: Size, unit: number, tile: Tile, heading: Direction): void {
  mover.x = columnOf(size, tile) * unit;
  mover.y = rowOf(size, tile) * unit;
  mover.heading = heading;
}

export function isCentered(mover: Mover, unit: number): boolean {
  return mover.x % unit === 0 && mover.y % unit === 0;
}

/** Halves round upward. */
export function nearestTile(mover: Mover, size: Size, unit: number): Tile {
  const half = unit >> 1;
  return tileAt(size, ((mover.x + half) / unit) | 0, ((mover.y + half) / unit) | 0);
}

/** Moves along the heading. A tunnel wraps half a tile past the outermost center. */
export function advance(mover: Mover, size: Size, unit: number, distance: number): void {
  mover.x = wrap(mover.x + distance * STEP_X[mover.heading], size.width * unit, unit >> 1);
  mover.y = wrap(mover.y + distance * STEP_Y[mover.heading], size.height * unit, unit >> 1);
}

/** The distance along one axis, across the tunnel's seam if that is shorter. */
export function gap(a: number, b: number, span: number): number {
  const direct = Math.abs(a - b);
  return Math.min(direct, span - direct);
}

export function actorOf(mover: Mover, unit: number): Actor {
  return { x: mover.x / unit, y: mover.y / unit, heading: HEADINGS[mover.heading] };
}

function wrap(position: number, span: number, half: number): number {
  if (position < -half) return position + span;
  return position >= span - half ? position - span : position;
}
