/**
 * Records which tiles' food has been eaten in the turn-based maze games, with a bit for each tile. Searches copy states
 * by the thousand, and a few small integers are copied ten times as fast as a typed array is made.
 */

import { type Maze, NO_FOOD, oncePerMaze } from "../../core/maze.ts";
import type { Tile } from "../../core/tiles.ts";
import { type FoodLeft, listFood } from "./chase.ts";

/** A bit set of tiles, in words of 16 bits. */
export type Eaten = number[];

const WORD_SHIFT = 4;
const BITS_PER_WORD = 1 << WORD_SHIFT;
const emptySetOf = oncePerMaze(
  (maze): Eaten => Array.from({ length: Math.ceil(maze.food.length / BITS_PER_WORD) }, () => 0),
);

export function nothingEaten(maze: Maze): Eaten {
  return emptySetOf(maze).slice();
}

export function markEaten(eaten: Eaten, tile: Tile): void {
  eaten[tile >> WORD_SHIFT] |= 1 << (tile & (BITS_PER_WORD - 1));
}

/** Returns what is left on a tile: NO_FOOD, DOT or PELLET. */
export function foodAt(maze: Maze, eaten: Eaten, tile: Tile): number {
  return eaten[tile >> WORD_SHIFT] & (1 << (tile & (BITS_PER_WORD - 1))) ? NO_FOOD : maze.food[tile];
}

/** Writes what is left on every tile into `table`, and returns it. */
export function foodTable(maze: Maze, eaten: Eaten, table: Uint8Array = maze.food.slice()): Uint8Array {
  table.set(maze.food);
  for (let word = 0; word < eaten.length; word++) {
    for (let bits = eaten[word], tile = word * BITS_PER_WORD; bits !== 0; bits >>= 1, tile++) {
      if (bits & 1) table[tile] = NO_FOOD;
    }
  }
  return table;
}

const scratchTableOf = oncePerMaze((maze) => maze.food.slice());

/** Lists the dots and pellets that are left. It reuses one table, as making a new one costs more than the list does. */
export function listUneaten(maze: Maze, eaten: Eaten): FoodLeft {
  return listFood(maze, foodTable(maze, eaten, scratchTableOf(maze)));
}
