/**
 * Defines a tour: the search problem of visiting some target tiles of a maze in any order. The targets are all the
 * dots, or the four corners. This is the correct version, with exact costs, against which the Search programming
 * project checks a student's state space and heuristic.
 */
import type { Heading } from "../../../core/directions.ts";
import type { Tile } from "../../../core/tiles.ts";
import { leastCosts, MuddyGrid } from "./mud.ts";

/** A tour makes each of its states only once, so they can be compared by identity and used as keys. */
export interface TourState {
  readonly tile: Tile;
  /** The targets that have not been visited. */
  readonly unvisited: readonly Tile[];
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
  /** The maze, in which a step out of mud costs more than others. */
  readonly grid: MuddyGrid;
  readonly targets: readonly Tile[];
  /** What a target is called in messages. */
  readonly targetName: "dot" | "corner";
  readonly start: TourState;

  private readonly states = new Map<string, TourState>();
  private readonly costsByTile = new Map<Tile, Map<Tile, number>>();
  private costsByState?: Map<TourState, number>;

  constructor(rows: readonly string[], targetName: "dot" | "corner") {
    this.grid = new MuddyGrid(rows);
    this.targetName = targetName;
    this.targets = targetName === "dot" ? this.grid.tilesWith(".") : cornersOf(rows);
    this.start = this.arrive(this.grid.maze.player, this.targets);
  }

  /** The one object that stands for a state. */
  stateAt(tile: Tile, unvisited: readonly Tile[]): TourState {
    const key = `${tile} ${unvisited}`;
    const state = this.states.get(key) ?? { tile, unvisited };
    this.states.set(key, state);
    return state;
  }

  /** The state after a step onto a tile, which counts as visited from then on. */
  arrive(tile: Tile, unvisited: readonly Tile[]): TourState {
    return this.stateAt(tile, withoutTile(unvisited, tile));
  }

  isGoal({ unvisited }: TourState): boolean {
    return unvisited.length === 0;
  }

  successors({ tile, unvisited }: TourState): TourStep[] {
    return this.grid
      .stepsFrom(tile)
      .map(([move, next]) => [move, this.arrive(next, unvisited), this.grid.costFrom(tile)]);
  }

  /** The least cost of getting from one tile to another. */
  readonly distance: Distance = (from, to) => {
    const costs = this.costsByTile.get(from) ?? this.grid.leastCostsFrom(from);
    this.costsByTile.set(from, costs);
    return costs.get(to) as number;
  };

  /** The least cost of getting from a state to a goal. */
  costToGo({ tile, unvisited }: TourState): number {
    return shortestTourCost(tile, unvisited, this.distance);
  }

  /** Every state that can be reached without passing a goal, with the least cost of reaching it. */
  costsFromStart(): Map<TourState, number> {
    this.costsByState ??= leastCosts(this.start, (state) =>
      this.isGoal(state) ? [] : this.successors(state).map(([, next, cost]) => [next, cost]),
    );
    return this.costsByState;
  }

  describe({ tile, unvisited }: TourState): string {
    const names = unvisited.map((target) => this.grid.nameOf(target)).join(" and ");
    return `on ${this.grid.nameOf(tile)} with ${names || `no ${this.targetName}`} left`;
  }
}

export function withoutTile(tiles: readonly Tile[], tile: Tile): Tile[] {
  return tiles.filter((other) => other !== tile);
}

/** The least cost of visiting all the unvisited tiles from `tile`. It tries every order. */
export function shortestTourCost(tile: Tile, unvisited: readonly Tile[], distance: Distance): number {
  if (unvisited.length === 0) return 0;
  return Math.min(
    ...unvisited.map((next) => distance(tile, next) + shortestTourCost(next, withoutTile(unvisited, next), distance)),
  );
}

/** The four tiles in the corners of a walled room. */
export function cornersOf(rows: readonly string[]): Tile[] {
  const width = rows[0].length;
  return [1, rows.length - 2].flatMap((y) => [1, width - 2].map((x) => y * width + x));
}
