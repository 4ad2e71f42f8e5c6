/** The problem of visiting several tiles in any order: every dot, or the four corners. */
import type { Heading } from "../../../core/directions.ts";
import type { Tile } from "../../../core/tiles.ts";
import { leastCosts, MuddyGrid } from "./mud.ts";

/** A tour makes each of its states once, so they can be compared and used as keys. */
export interface TourState {
  readonly tile: Tile;
  /** The targets that have not been visited. */
  readonly left: readonly Tile[];
}

export type TourStep = readonly [move: Heading, next: TourState, cost: number];

/** A search problem over a tour's states: the right one, or one with a mistake. */
export interface TourProblem {
  readonly start: TourState;
  isGoal(state: TourState): boolean;
  successors(state: TourState): TourStep[];
}

export type Distance = (from: Tile, to: Tile) => number;

export class Tour implements TourProblem {
  readonly grid: MuddyGrid;
  readonly targets: readonly Tile[];
  /** What a target is called. */
  readonly noun: "dot" | "corner";
  readonly start: TourState;

  private readonly states = new Map<string, TourState>();
  private readonly costsByTile = new Map<Tile, Map<Tile, number>>();
  private costsByState?: Map<TourState, number>;

  constructor(rows: readonly string[], noun: "dot" | "corner") {
    this.grid = new MuddyGrid(rows);
    this.noun = noun;
    this.targets = noun === "dot" ? this.grid.tilesWith(".") : cornersOf(rows);
    this.start = this.arrive(this.grid.maze.player, this.targets);
  }

  stateAt(tile: Tile, left: readonly Tile[]): TourState {
    const key = `${tile} ${left}`;
    const state = this.states.get(key) ?? { tile, left };
    this.states.set(key, state);
    return state;
  }

  arrive(tile: Tile, left: readonly Tile[]): TourState {
    return this.stateAt(tile, without(left, tile));
  }

  isGoal({ left }: TourState): boolean {
    return left.length === 0;
  }

  successors({ tile, left }: TourState): TourStep[] {
    return this.grid.stepsFrom(tile).map(([move, next]) => [move, this.arrive(next, left), this.grid.costFrom(tile)]);
  }

  /** The least cost of getting from one tile to another. */
  readonly distance: Distance = (from, to) => {
    const costs = this.costsByTile.get(from) ?? this.grid.leastCostsFrom(from);
    this.costsByTile.set(from, costs);
    return costs.get(to) as number;
  };

  /** The least cost of getting from a state to a goal. */
  costToGo({ tile, left }: TourState): number {
    return shortestTour(tile, left, this.distance);
  }

  /** Every state that can be reached without passing a goal, with the least cost of reaching it. */
  costsSoFar(): Map<TourState, number> {
    this.costsByState ??= leastCosts(this.start, (state) =>
      this.isGoal(state) ? [] : this.successors(state).map(([, next, cost]) => [next, cost]),
    );
    return this.costsByState;
  }

  describe({ tile, left }: TourState): string {
    const names = left.map((target) => this.grid.nameOf(target)).join(" and ");
    return `on ${this.grid.nameOf(tile)} with ${names || `no ${this.noun}`} left`;
  }
}

export function without(tiles: readonly Tile[], tile: Tile): Tile[] {
  return tiles.filter((other) => other !== tile);
}

/** Tries every order. */
export function shortestTour(tile: Tile, left: readonly Tile[], distance: Distance): number {
  if (left.length === 0) return 0;
  return Math.min(...left.map((next) => distance(tile, next) + shortestTour(next, without(left, next), distance)));
}

/** The four tiles in the corners of a walled room. */
export function cornersOf(rows: readonly string[]): Tile[] {
  const width = rows[0].length;
  return [1, rows.length - 2].flatMap((y) => [1, width - 2].map((x) => y * width + x));
}
