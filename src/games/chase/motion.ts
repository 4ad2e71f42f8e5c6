/**
 * Moves the player and the ghosts smoothly between tiles. Positions are whole numbers, so that every JavaScript engine
 * agrees. `unit` is the number of position steps in one tile, so tile centers are its multiples. A tunnel leads off one
 * edge of the maze and in at the opposite edge.
 */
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

/** A position halfway between two tiles counts as the one to the right or below. */
export function nearestTile(mover: Mover, size: Size, unit: number): Tile {
  const half = unit >> 1;
  return tileAt(size, ((mover.x + half) / unit) | 0, ((mover.y + half) / unit) | 0);
}

/** Moves along the heading. A tunnel wraps half a tile past the outermost center. */
export function advance(mover: Mover, size: Size, unit: number, distance: number): void {
  mover.x = wrap(mover.x + distance * STEP_X[mover.heading], size.width * unit, unit >> 1);
  mover.y = wrap(mover.y + distance * STEP_Y[mover.heading], size.height * unit, unit >> 1);
}

/** The distance between two coordinates on an axis of length `span`, through the tunnel if that is shorter. */
export function gap(a: number, b: number, span: number): number {
  const direct = Math.abs(a - b);
  return Math.min(direct, span - direct);
}

/** Describes a mover as snapshots and the app show it: in tiles, with its heading as a word. */
export function actorOf(mover: Mover, unit: number): Actor {
  return { x: mover.x / unit, y: mover.y / unit, heading: HEADINGS[mover.heading] };
}

function wrap(position: number, span: number, half: number): number {
  if (position < -half) return position + span;
  return position >= span - half ? position - span : position;
}
