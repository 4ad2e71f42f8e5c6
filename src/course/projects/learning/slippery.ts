/** A slippery maze as a Markov decision process. States are numbered from 0, in reading order. */
import { DIRECTIONS, type Direction, HEADINGS, opposite } from "../../../core/directions.ts";
import { neighbor } from "../../../core/maze.ts";
import { NO_TILE } from "../../../core/tiles.ts";
import { indexOfLargest, sum } from "../../../inference/distribution.ts";
import { table } from "../calls.ts";
import { Grid } from "../grids.ts";
import type { Mark } from "../pictures.ts";

/** Arriving on one of these pays, and ends the game. */
const EXITS: Readonly<Record<string, number>> = { ".": 1, o: 10, X: -10 };
export const LEGEND = "A dot pays 1, o pays 10 and the pit X costs 10; each ends the game. Tiles are (column, row).";
export const ARROWS = "↑↓←→";

export type Outcome = readonly [next: number, chance: number, reward: number];

/** The ways in which a sweep can differ from the right one. */
export interface Backup {
  readonly worth?: (outcomes: readonly Outcome[], values: readonly number[], discount: number) => number;
  readonly choose?: (worths: number[]) => number;
  readonly inPlace?: boolean;
}

export function worthOf(outcomes: readonly Outcome[], values: readonly number[], discount: number): number {
  return sum(outcomes.map(([next, chance, reward]) => chance * (reward + discount * values[next])));
}

export class SlipperyMaze extends Grid {
  /** By state, then by direction. An exit has none. */
  readonly outcomes: Outcome[][][];
  readonly start: number;

  /** With the chance `noise`, a step goes to one side or the other. One into a wall goes nowhere. */
  constructor(rows: readonly string[], noise: number, stepReward = 0) {
    super(rows);
    const { tiles, maze, signs } = this;
    this.start = tiles.indexOf(maze.player);
    this.outcomes = tiles.map((tile) => {
      const outcomesOf = (way: Direction): Outcome[] => {
        const chances = new Map<number, number>();
        for (const taken of DIRECTIONS.filter((each) => each !== opposite(way))) {
          const to = neighbor(maze, tile, taken) === NO_TILE ? tile : neighbor(maze, tile, taken);
          chances.set(to, (chances.get(to) ?? 0) + (taken === way ? 1 - noise : noise / 2));
        }
        return [...chances].map(([to, chance]) => [tiles.indexOf(to), chance, EXITS[signs[to]] ?? stepReward]);
      };
      return signs[tile] in EXITS ? [] : DIRECTIONS.map(outcomesOf);
    });
  }

  worths(state: number, values: readonly number[], discount: number, worth = worthOf): number[] {
    return this.outcomes[state].map((outcomes) => worth(outcomes, values, discount));
  }

  valuesAfter(sweeps: number, discount: number, { worth, choose, inPlace }: Backup = {}): number[] {
    let values = this.tiles.map(() => 0);
    for (let sweep = 0; sweep < sweeps; sweep++) {
      const next = inPlace ? values : [...values];
      for (const state of values.keys()) {
        const worths = this.worths(state, values, discount, worth);
        if (worths.length > 0) next[state] = choose?.(worths) ?? Math.max(...worths);
      }
      values = next;
    }
    return values;
  }

  bestWay(state: number, values: readonly number[], discount: number): Direction {
    return indexOfLargest(this.worths(state, values, discount)) as Direction;
  }

  /** Values, each with the arrow that they lead to. */
  marks(values: readonly number[], discount: number): Mark[] {
    const peak = Math.max(1, ...values.map(Math.abs));
    return this.tiles.flatMap((tile, state): Mark[] => {
      if (this.outcomes[state].length === 0) return [];
      const text = `${ARROWS[this.bestWay(state, values, discount)]} ${values[state].toFixed(1)}`;
      return [{ tile, tint: values[state] < 0 ? "bad" : "good", strength: Math.abs(values[state]) / peak, text }];
    });
  }

  forStudent(): object {
    const { outcomes } = this;
    return {
      states: [...outcomes.keys()],
      actions: table(outcomes.map((ways, state) => [state, HEADINGS.slice(0, ways.length)])),
      outcomes: table(
        outcomes.flatMap((ways, state) => ways.map((each, way) => [`${state},${HEADINGS[way]}`, each] as const)),
      ),
    };
  }
}
