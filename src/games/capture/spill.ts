/** Where a caught raider's dots land. */
import { DOOR, DOT, type Maze, NO_FOOD, oncePerMaze, WALL } from "../../core/maze.ts";
import { type Point, pointOf, type Tile, tileAt } from "../../core/tiles.ts";
import { sideOf } from "../../maze/teams.ts";
import type { SeatSet } from "./trail.ts";

/** The search goes through walls, so it meets the same offsets in the same order wherever it starts. */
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
  for (const { x, y } of queue) for (const dx of [-1, 0, 1]) for (const dy of [1, 0, -1]) enqueue(x + dx, y + dy);
  return queue;
});

export interface Spill {
  readonly food: Uint8Array;
  readonly landed: readonly Tile[];
  /** The runners that a dot would have landed on. */
  readonly inTheWay: SeatSet;
}

/** `runners` holds each seat's tile. Dots that find no room are lost. */
export function spill(maze: Maze, before: Uint8Array, runners: readonly Tile[], from: Tile, dots: number): Spill {
  const food = before.slice();
  const landed: Tile[] = [];
  const center = pointOf(maze, from);
  let inTheWay = 0;
  for (const offset of offsetsOf(maze)) {
    if (landed.length === dots) break;
    const x = center.x + offset.x;
    const y = center.y + offset.y;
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
