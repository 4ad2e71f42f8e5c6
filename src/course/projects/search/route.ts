/**
 * Defines the search problem of finding a route through a maze, from the start (P) to any dot, and the record of what a
 * student's search did with it. The states are the maze's tiles, and a step out of mud costs more than others. The
 * Search programming project, the lessons and the homework use it.
 */
import type { Heading } from "../../../core/directions.ts";
import { Random } from "../../../core/random.ts";
import { manhattan, pointOf, type Tile } from "../../../core/tiles.ts";
import { lookupTable } from "../calls.ts";
import { shuffled } from "../grids.ts";
import type { MazeCase } from "../question.ts";
import { MuddyGrid } from "./mud.ts";

/** A test case: a maze as rows of text, with a seed. */
export interface RouteCase extends MazeCase {
  readonly startsOnGoal?: boolean;
}

export type SearchAlgorithm = "depthFirst" | "breadthFirst" | "uniformCost" | "aStar";

/** What a student's search did on one problem. */
export interface SearchRun {
  readonly route: RouteProblem;
  readonly algorithm: SearchAlgorithm;
  /** What the search returned. */
  readonly moves: unknown;
  /** The tiles that it expanded, in order. */
  readonly expanded: readonly Tile[];
  /** Whether the search's first goal test was on the start. */
  readonly testsStartFirst: boolean;
}

/** The search problem of one test case. `MuddyGrid` gives it the maze, the steps from each tile and their costs. */
export class RouteProblem extends MuddyGrid {
  readonly start: Tile = this.maze.player;
  readonly goals: Tile[];
  private readonly seed: number;

  constructor({ rows, seed, startsOnGoal }: RouteCase) {
    super(rows);
    this.seed = seed;
    this.goals = this.tilesWith(".");
    if (startsOnGoal) this.goals.push(this.start);
  }

  /** The heuristic: the Manhattan distance to the nearest goal, which is consistent. It is 0 if there is no goal. */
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

  /**
   * The problem as the student's code is given it. Its two functions are lookup tables, whose calls are logged as
   * "tested" and "expanded". Successors are shuffled by the case's seed, so that no code can rely on their order.
   */
  asProblem(): object {
    // A seed gives several independent streams of numbers, and "homework" names the one that is used here.
    const random = Random.seeded(this.seed, "homework");
    const successorsOf = (tile: Tile): [move: Heading, next: Tile, cost: number][] =>
      shuffled(this.stepsFrom(tile), random).map((step) => [...step, this.costFrom(tile)]);
    const goalTests = this.tiles.map((tile) => [tile, this.goals.includes(tile)] as const);
    const successors = this.tiles.map((tile) => [tile, successorsOf(tile)] as const);
    return {
      start: this.start,
      isGoal: lookupTable(goalTests, "tested"),
      successors: lookupTable(successors, "expanded"),
    };
  }
}
