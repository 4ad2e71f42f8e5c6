/**
 * Moves the player and the ghosts of the game Arcade at any speed. A position is a tile and an offset from its center,
 * so that most ticks are one addition.
 */
import { type Direction, opposite } from "../../core/directions.ts";
import { type Maze, neighbor } from "../../core/maze.ts";
import type { Tile } from "../../core/tiles.ts";

/** A tile is 8 pixels and 80% speed is a pixel a tick, so with this unit a speed in percent is also units per tick. */
export const UNITS_PER_TILE = 640;
export const HALF_TILE = UNITS_PER_TILE / 2;

export interface ArcadeMover {
  /** The nearest tile. */
  tile: Tile;
  heading: Direction;
  /** How many units past the tile's center it is along its heading. This is negative while it approaches. */
  along: number;
}

export function standOn(mover: ArcadeMover, tile: Tile, heading: Direction): void {
  mover.tile = tile;
  mover.heading = heading;
  mover.along = 0;
}

export function turnAround(mover: ArcadeMover): void {
  mover.heading = opposite(mover.heading);
  // A plain minus would turn 0 into -0, which is a float and slows every later tick.
  mover.along = 0 - mover.along;
}

/** Hands a mover on to the next tile once it is over the edge, and says whether it did. */
export function crossEdge(mover: ArcadeMover, maze: Maze): boolean {
  // Halves round upward, so the edge itself belongs to the next tile when heading down or right: the odd directions.
  if (mover.along + (mover.heading & 1) <= HALF_TILE) return false;
  mover.tile = neighbor(maze, mover.tile, mover.heading);
  mover.along -= UNITS_PER_TILE;
  return true;
}
