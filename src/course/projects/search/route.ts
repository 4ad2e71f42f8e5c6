/** A maze as a search problem, from P to any dot, and what a student's search did with it. */
import type { Heading } from "../../../core/directions.ts";
import { Random } from "../../../core/random.ts";
import { manhattan, pointOf, type Tile } from "../../../core/tiles.ts";
import { table } from "../calls.ts";
import { shuffled } from "../grids.ts";
import type { Case } from "../question.ts";
import { MuddyGrid } from "./mud.ts";

export interface RouteCase extends Case {
  readonly startsOnGoal?: boolean;
}

export type Method = "depthFirst" | "breadthFirst" | "uniformCost" | "aStar";

export interface Run {
  readonly route: Route;
  readonly method: Method;
  /** What the search returned. */
  readonly moves: unknown;
  /** The tiles that it expanded, in order. */
  readonly expanded: readonly Tile[];
  /** Whether it ever asked if the start is a goal before it asked that of another tile. */
  readonly testsStartFirst: boolean;
}

export class Route extends MuddyGrid {
  readonly start: Tile = this.maze.player;
  readonly goals: Tile[];
  private readonly seed: number;

  constructor({ rows, seed, startsOnGoal }: RouteCase) {
    super(rows);
    this.seed = seed;
    this.goals = this.tilesWith(".");
    if (startsOnGoal) this.goals.push(this.start);
  }

  /** The Manhattan distance to the nearest goal, which is consistent. It is 0 where there is no goal. */
  estimate(tile: Tile): number {
    const { x, y } = pointOf(this.maze, tile);
    const distances = this.goals.map((goal) => pointOf(this.maze, goal)).map((to) => manhattan(to.x - x, to.y - y));
    return distances.length === 0 ? 0 : Math.min(...distances);
  }

  tilesAround(tile: Tile): Tile[] {
    return this.stepsFrom(tile).map(([, next]) => next);
  }

  /** The tiles that some moves lead through, or null unless they end on a goal. */
  pathToGoal(moves: unknown): Tile[] | null {
    const path = this.walk(moves);
    return path && this.goals.includes(path[path.length - 1]) ? path : null;
  }

  /** The problem that the student is given. Successors come in an order of the case's own. */
  asProblem(): object {
    const random = Random.seeded(this.seed, "homework");
    const successorsOf = (tile: Tile): [Heading, Tile, number][] =>
      shuffled(this.stepsFrom(tile), random).map((step) => [...step, this.costFrom(tile)]);
    const goalTests = this.tiles.map((tile) => [tile, this.goals.includes(tile)] as const);
    const successors = this.tiles.map((tile) => [tile, successorsOf(tile)] as const);
    return { start: this.start, isGoal: table(goalTests, "tested"), successors: table(successors, "expanded") };
  }
}
