/**
 * The field is the part of a maze where Hunt, the game of tracking hidden ghosts, is played: the tiles that the player
 * can reach. This numbers them as cells, so that the filters that track the ghosts can work on compact arrays.
 */
import { directionsIn } from "../../core/directions.ts";
import { type Maze, neighbor, oncePerMaze, PLAYER_FLOOR } from "../../core/maze.ts";
import { columnOf, manhattan, rowOf, type Tile, tileAt } from "../../core/tiles.ts";

/**
 * A tile that the player can reach, numbered in reading order. A ghost's probabilities are kept by cell, so walls take
 * no room.
 */
export type Cell = number;
export const NO_CELL: Cell = -1;

export interface Field {
  readonly maze: Maze;
  /** The tile of each cell. */
  readonly tiles: Int32Array;
  /** The cell of each tile, or NO_CELL off the field. */
  readonly cells: Int32Array;
  /** Four entries for each cell: where a step in each direction leads, or NO_CELL. */
  readonly next: Int32Array;
}

export const fieldOf: (maze: Maze) => Field = oncePerMaze((maze) => {
  const cells = new Int32Array(maze.zones.length).fill(NO_CELL);
  const found = new Int32Array(cells.length);
  let count = 0;
  for (let tile = 0; tile < cells.length; tile++) {
    if (maze.zones[tile] !== PLAYER_FLOOR) continue;
    found[count] = tile;
    cells[tile] = count;
    count++;
  }
  const tiles = found.slice(0, count);
  return { maze, tiles, cells, next: stepsBetween(maze, tiles, cells) };
});

function stepsBetween(maze: Maze, tiles: Int32Array, cells: Int32Array): Int32Array {
  const next = new Int32Array(tiles.length * 4).fill(NO_CELL);
  for (let cell = 0; cell < tiles.length; cell++) {
    const tile = tiles[cell];
    const ways = directionsIn(maze.exits[tile]);
    for (let at = 0; at < ways.length; at++) next[cell * 4 + ways[at]] = cells[neighbor(maze, tile, ways[at])];
  }
  return next;
}

/** Returns NO_CELL for a point off the field or outside the maze. */
export function cellAt({ maze, cells }: Field, x: number, y: number): Cell {
  return x >= 0 && x < maze.width && y >= 0 && y < maze.height ? cells[tileAt(maze, x, y)] : NO_CELL;
}

/** Manhattan distance, through walls and never through tunnels. */
export function distanceBetween(maze: Maze, a: Tile, b: Tile): number {
  return manhattan(columnOf(maze, a) - columnOf(maze, b), rowOf(maze, a) - rowOf(maze, b));
}

/** A table by cell as rows of the maze, with 0 off the field. */
export function asRows({ maze, cells }: Field, byCell: ArrayLike<number> | null): number[][] {
  return maze.rows.map((_, y) => {
    const row: number[] = [];
    for (let tile = tileAt(maze, 0, y); row.length < maze.width; tile++) {
      row.push(byCell && cells[tile] !== NO_CELL ? byCell[cells[tile]] : 0);
    }
    return row;
  });
}
