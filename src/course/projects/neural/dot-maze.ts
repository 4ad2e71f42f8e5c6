/** A tiny maze with one dot, as states and actions. A step into a wall goes nowhere. */
import { HEADINGS } from "../../../core/directions.ts";
import type { Tile } from "../../../core/tiles.ts";
import { Grid } from "../grids.ts";
import { dot, type Vector } from "./vectors.ts";

export const DOT_MAZE_LEGEND = "The states are the floor's tiles in reading order, from 0. P is the start.";

/** A row for each state, with a number for each action. */
export type Table = readonly Vector[];

export class DotMaze {
  readonly grid: Grid;
  /** The tile of each state. */
  readonly tiles: readonly Tile[];
  readonly start: number;
  readonly goal: number;
  /** The next state, by state and action. */
  readonly next: Table;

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
  chanceOfDot(policy: Table, steps: number): number {
    let chances = this.next.map((_, state) => Number(state === this.goal));
    for (let step = 0; step < steps; step++) {
      const later = chances;
      chances = this.next.map((reached, state) => {
        const afterEach = reached.map((next) => later[next]);
        return state === this.goal ? 1 : dot(policy[state], afterEach);
      });
    }
    return chances[this.start];
  }
}
