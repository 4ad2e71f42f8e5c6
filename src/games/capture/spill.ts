/**
 * Works out where dots land in the game Capture when a runner (a figure) is caught while it carries them. They spill
 * onto the nearest free tiles of that half of the maze.
 */
import { DOOR, DOT, type Maze, NO_FOOD, oncePerMaze, WALL } from "../../core/maze.ts";
import { type Point, pointOf, type Tile, tileAt } from "../../core/tiles.ts";
import { sideOf } from "../../maze/teams.ts";
import type { SeatSet } from "./trail.ts";

/**
 * The offsets from the catch, in the order of a breadth-first search. That search goes through walls, so the order is
 * the same wherever it starts.
 */
const offsetsOf = oncePerMaze(({ width, height }): readonly Point[] => {
  const reach = Math.max(width, height);
  const side = 2 * reach + 1;
  const isQueued = new Uint8Array(side * side);
  const queue: Point[] = [];
  const enqueue = (x: number, y: number): void => {
    const index = (y + reach) * side + x + reach;
    if (Math.max(Math.abs(x), Math.abs(y)) > reach || isQueued[index]) return;
    isQueued[index] = 1;
    queue.push({ x, y });
  };
  enqueue(0, 0);
  for (const { x, y } of queue) {
    for (const dx of [-1, 0, 1]) {
      for (const dy of [1, 0, -1]) enqueue(x + dx, y + dy);
    }
  }
  return queue;
});

export interface Spill {
  /** The food on each tile after the spill. */
  readonly food: Uint8Array;
  readonly landed: readonly Tile[];
  /** The runners that a dot would have landed on, one bit each. */
  readonly inTheWay: SeatSet;
}

/** Spills a number of dots around the tile `from`. `runners` holds each runner's tile. Dots with no room are lost. */
export function spill(maze: Maze, foodBefore: Uint8Array, runners: readonly Tile[], from: Tile, dots: number): Spill {
  const food = foodBefore.slice();
  const landed: Tile[] = [];
  const center = pointOf(maze, from);
  let inTheWay = 0;
  for (const offset of offsetsOf(maze)) {
    if (landed.length === dots) break;
    const x = center.x + offset.x;
    const y = center.y + offset.y;
    // The rules keep spilled dots out of the leftmost column and the bottom row.
    if (x < 1 || x >= maze.width || y < 0 || y >= maze.height - 1) continue;
    const tile = tileAt(maze, x, y);
    const isOpen = maze.zones[tile] !== WALL && maze.zones[tile] !== DOOR;
    if (!isOpen || sideOf(maze, tile) !== sideOf(maze, from) || food[tile] !== NO_FOOD) continue;
    if (runners.includes(tile)) inTheWay |= 1 << runners.indexOf(tile);
    else {
      food[tile] = DOT;
      landed.push(tile);
    }
  }
  return { food, landed, inTheWay };
}
