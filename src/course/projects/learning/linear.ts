/** Q as a weighted sum of features, and the pictures of a learner that uses it to play Classroom. */
import { NO_FOOD } from "../../../core/maze.ts";
import { pointOf, type Tile } from "../../../core/tiles.ts";
import { foodAt } from "../../../games/chase/eaten.ts";
import type { Move } from "../../../games/chase/moves.ts";
import type { ClassroomState } from "../../../games/classroom/state.ts";
import { sum } from "../../../inference/distribution.ts";
import type { Notes } from "../../../replay/notes.ts";
import type { Grid } from "../grids.ts";
import type { PictureOf } from "../pictures.ts";
import { bestOf } from "./slippery.ts";

export const DISCOUNT = 0.8;
const GAMES_IN_A_MEAN = 10;

/** Features or weights, by name. A name that is missing counts as 0. */
export type Vector = ReadonlyMap<string, number>;

/** A move that the learner could make, and the tile that it leads to. */
export interface Choice {
  readonly move: Move;
  readonly tile: Tile;
  readonly features: Vector;
}

/** All that one update depends on. */
export interface Transition {
  readonly weights: Vector;
  readonly features: Vector;
  readonly reward: number;
  /** The features of every move that can follow. */
  readonly nextMoves: readonly Vector[];
}

export function dotProduct(weights: Vector, features: Vector): number {
  let total = 0;
  for (const [name, feature] of features) total += feature * (weights.get(name) ?? 0);
  return total;
}

export function errorOf({ weights, features, reward, nextMoves }: Transition, discount = DISCOUNT): number {
  const target = reward + discount * bestOf(nextMoves.map((next) => dotProduct(weights, next)));
  return target - dotProduct(weights, features);
}

/** The weights after one step of approximate Q-learning. */
export function updated(transition: Transition, rate: number, discount = DISCOUNT): Vector {
  const error = errorOf(transition, discount);
  const weights = new Map(transition.weights);
  for (const [name, feature] of transition.features)
    weights.set(name, (weights.get(name) ?? 0) + rate * error * feature);
  return weights;
}

export function dotsLeftIn(grid: Grid, { maze, eaten }: ClassroomState): Tile[] {
  return grid.tiles.filter((tile) => foodAt(maze, eaten, tile) !== NO_FOOD);
}

/** Each choice's Q, for the panel and the board of a replay. */
export function notesOn({ maze }: ClassroomState, choices: readonly Choice[], qs: readonly number[]): Notes {
  return {
    values: Object.fromEntries(choices.map(({ move }, index) => [move, qs[index]])),
    paint: { tiles: choices.map(({ tile }, index) => ({ ...pointOf(maze, tile), value: qs[index] })) },
  };
}

export function scoreCurve(scores: readonly number[]): PictureOf<"chart"> {
  const points = scores.map((score, index): [number, number] => [index + 1, score]);
  const means = points.map(([game]): [number, number] => {
    const latest = scores.slice(Math.max(0, game - GAMES_IN_A_MEAN), game);
    return [game, sum(latest) / latest.length];
  });
  return {
    kind: "chart",
    legend: "The score of each game while the learner trains. A win pays 500, and being caught costs 500.",
    xLabel: "Game",
    yLabel: "Score",
    lines: [
      { name: "Each game", tint: "cool", points, style: "dots" },
      { name: `Mean of the last ${GAMES_IN_A_MEAN}`, tint: "lamp", points: means },
    ],
  };
}

/** One frame for each of some moments, with the weights as they were then. */
export function weightTables(moments: readonly { caption: string; weights: Vector }[]): PictureOf<"tables"> {
  const frames = moments.map(({ caption, weights }) => {
    const rows = [...weights].map(([name, weight]) => ({
      cells: [name, weight.toFixed(1)],
      tint: weight < 0 ? ("bad" as const) : ("good" as const),
    }));
    return { caption, tables: [{ title: "", columns: ["Feature", "Weight"], rows }] };
  });
  return {
    kind: "tables",
    legend: "The learner seeks a feature whose weight is above 0, and avoids the others.",
    frames,
  };
}
