/** Lists and reads the moves of the turn-based maze games: the four headings, and stopping. */

import { type Exits, type Heading, headingsIn, readHeading } from "../../core/directions.ts";
import { InputError } from "../../core/errors.ts";
import type { Maze } from "../../core/maze.ts";
import type { Tile } from "../../core/tiles.ts";

export type Move = Heading | "stop";

/** The moves for each of the 16 sets of exits. `Exits` has a bit for each open direction. */
const MOVES_BY_EXITS = Array.from({ length: 16 }, (_, exits): readonly Move[] => [...headingsIn(exits), "stop"]);

/** The player may always stop. All callers get the same list, so none may change it. */
export function playerMoves(exits: Exits): readonly Move[] {
  return MOVES_BY_EXITS[exits];
}

/** A ghost stops only when it is walled in. This list must not be changed either. */
export function ghostMoves(open: Exits): readonly Move[] {
  return open === 0 ? MOVES_BY_EXITS[0] : headingsIn(open);
}

export function readMove(value: unknown): Move | null {
  return typeof value === "string" && value.trim().toLowerCase() === "stop" ? "stop" : readHeading(value);
}

export function blockedMoveError(
  { maze, player, tick }: { maze: Maze; player: Tile; tick: number },
  move: Move,
): InputError {
  const legal = playerMoves(maze.exits[player]).join(", ");
  return new InputError("illegal-action", `After tick ${tick} the player cannot go ${move}; it can take ${legal}.`);
}
