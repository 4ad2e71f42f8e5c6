/** A maze in which some of the floor is mud (~) or bog (%), and the tables that tell a student about its tiles. */
import { pointOf, type Tile } from "../../../core/tiles.ts";
import { table } from "../calls.ts";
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

  /** It is leaving mud that costs, so that two ways into one tile can differ. */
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
    for (const [next, step] of stepsFrom(state)) {
      const cost = (costs.get(state) as number) + step;
      if (cost >= (costs.get(next) ?? Number.POSITIVE_INFINITY)) continue;
      costs.set(next, cost);
      queue.push(next);
    }
  }
  return costs;
}

export function neighborsTable(grid: Grid): object {
  return table(grid.tiles.map((tile) => [tile, grid.stepsFrom(tile)]));
}

export function placeTable({ tiles, maze }: Grid): object {
  const points = tiles.map((tile) => pointOf(maze, tile));
  return table(points.map(({ x, y }, index) => [tiles[index], [x, y]]));
}
