/** A maze as a search problem: from P to any dot. */
import type { Heading } from "../../../core/directions.ts";
import { Random } from "../../../core/random.ts";
import { manhattan, pointOf, type Tile } from "../../../core/tiles.ts";
import { table } from "../calls.ts";
import { Grid, shuffled } from "../grids.ts";
import type { Case } from "../question.ts";

export const MUD_COST = 5;

export class Route extends Grid {
  readonly goals: Tile[];
  private readonly seed: number;

  /** With no steps, the start is a goal too. */
  constructor({ rows, steps, seed }: Case) {
    super(rows);
    this.seed = seed;
    this.goals = [...this.tilesWith("."), ...(steps === 0 ? [this.maze.player] : [])];
  }

  /** It is leaving mud that costs, so that two ways into one tile can differ. */
  costFrom(tile: Tile): number {
    return this.signs[tile] === "~" ? MUD_COST : 1;
  }

  /** Consistent, and 0 where there is no goal. */
  estimate(tile: Tile): number {
    const { x, y } = pointOf(this.maze, tile);
    const distances = this.goals.map((goal) => pointOf(this.maze, goal)).map((to) => manhattan(to.x - x, to.y - y));
    return distances.length === 0 ? 0 : Math.min(...distances);
  }

  /** The least cost of getting to each tile. */
  leastCosts(costFrom: (tile: Tile) => number): Map<Tile, number> {
    const costs = new Map([[this.maze.player, 0]]);
    for (const queue = [this.maze.player]; queue.length > 0; ) {
      const tile = queue.shift() as Tile;
      const cost = (costs.get(tile) as number) + costFrom(tile);
      for (const [, next] of this.stepsFrom(tile)) {
        if (cost >= (costs.get(next) ?? Number.POSITIVE_INFINITY)) continue;
        costs.set(next, cost);
        queue.push(next);
      }
    }
    return costs;
  }

  /** For the student. Successors come in an order of the case's own. */
  asProblem(): object {
    const random = Random.seeded(this.seed, "homework");
    const successors = (tile: Tile): [Heading, Tile, number][] =>
      shuffled(this.stepsFrom(tile), random).map((step) => [...step, this.costFrom(tile)]);
    return {
      start: this.maze.player,
      isGoal: table(
        this.tiles.map((tile) => [tile, this.goals.includes(tile)]),
        "tested",
      ),
      successors: table(
        this.tiles.map((tile) => [tile, successors(tile)]),
        "expanded",
      ),
    };
  }
}
