/**
 * Gives the mazes of the Search programming project steps of different costs. Leaving a tile costs 1, or more if the
 * tile is mud (~) or bog (%). This file also finds least costs, and makes the lookup tables through which a student's
 * code asks about a maze.
 */
import { pointOf, type Tile } from "../../../core/tiles.ts";
import { lookupTable } from "../calls.ts";
import { Grid } from "../grids.ts";

export const MUD_COST = 5;
export const BOG_COST = 23;
const COSTS: Readonly<Record<string, number>> = { "~": MUD_COST, "%": BOG_COST };

export class MuddyGrid extends Grid {
  readonly rows: readonly string[];

  constructor(rows: readonly string[]) {
    super(rows);
    this.rows = rows;
  }

  /**
   * The cost of a step out of a tile, by the character (its sign) on it. Leaving is what costs, so that two ways into
   * one tile can differ in cost.
   */
  costFrom(tile: Tile): number {
    return COSTS[this.signs[tile]] ?? 1;
  }

  /** The least cost of getting from one tile to each of the others. */
  leastCostsFrom(start: Tile): Map<Tile, number> {
    return leastCosts(start, (tile) => this.stepsFrom(tile).map(([, next]) => [next, this.costFrom(tile)]));
  }
}

/** The least cost of reaching each state. A state is queued again whenever a cheaper way to it turns up. */
export function leastCosts<State>(
  start: State,
  stepsFrom: (state: State) => readonly (readonly [next: State, cost: number])[],
): Map<State, number> {
  const costs = new Map([[start, 0]]);
  const queue = [start];
  for (const state of queue) {
    for (const [next, stepCost] of stepsFrom(state)) {
      const cost = (costs.get(state) as number) + stepCost;
      if (cost >= (costs.get(next) ?? Number.POSITIVE_INFINITY)) continue;
      costs.set(next, cost);
      queue.push(next);
    }
  }
  return costs;
}

/** The student's function `neighbors(tile)`, which lists each move with the tile that it leads to. */
export function neighborsTable(grid: Grid): object {
  return lookupTable(grid.tiles.map((tile) => [tile, grid.stepsFrom(tile)]));
}

/** The student's function `place(tile)`, which gives a tile's column and row. */
export function placeTable({ tiles, maze }: Grid): object {
  const points = tiles.map((tile) => pointOf(maze, tile));
  return lookupTable(points.map(({ x, y }, index) => [tiles[index], [x, y]]));
}
