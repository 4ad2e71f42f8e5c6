/**
 * Turns a tiny maze with one dot into numbered states and actions, for the Neural networks project's questions on
 * policy gradients. A state is a floor tile, an action is an index into `HEADINGS`, and the goal is to reach the dot. A
 * step into a wall leaves the player where it is.
 */
import { HEADINGS } from "../../../core/directions.ts";
import type { Tile } from "../../../core/tiles.ts";
import { Grid } from "../grids.ts";
import { dot as dotProduct, type Vector } from "./vectors.ts";

export const DOT_MAZE_LEGEND = "The states are the floor's tiles in reading order, from 0. P is the start.";

/** A row for each state, with a number for each action. */
export type StateActionTable = readonly Vector[];

export class DotMaze {
  readonly grid: Grid;
  /** The tile of each state. */
  readonly tiles: readonly Tile[];
  readonly start: number;
  /** The state in which the player eats the dot. */
  readonly goal: number;
  /** The next state, by state and action. */
  readonly next: StateActionTable;

  constructor(rows: readonly string[]) {
    const grid = new Grid(rows);
    const { tiles } = grid;
    this.grid = grid;
    this.tiles = tiles;
    this.start = tiles.indexOf(grid.maze.player);
    this.goal = tiles.indexOf(grid.tilesWith(".")[0]);
    this.next = tiles.map((tile) => {
      const steps = new Map(grid.stepsFrom(tile));
      return HEADINGS.map((heading) => tiles.indexOf(steps.get(heading) ?? tile));
    });
  }

  /** The exact chance that a policy, which has a chance for each action, eats the dot within so many steps. */
  chanceOfDot(policy: StateActionTable, steps: number): number {
    // For each state, this is the chance of eating the dot within the steps that have been counted so far.
    let chances = this.next.map((_, state) => Number(state === this.goal));
    for (let step = 0; step < steps; step++) {
      const later = chances;
      chances = this.next.map((reached, state) => {
        const afterEach = reached.map((next) => later[next]);
        return state === this.goal ? 1 : dotProduct(policy[state], afterEach);
      });
    }
    return chances[this.start];
  }
}
