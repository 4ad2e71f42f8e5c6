/**
 * Implements approximate Q-learning, in which Q is a weighted sum of features, and draws a learner's progress for a
 * student's feedback. Two questions of the Learning programming project use it to train a player for Classroom, the
 * turn-based maze game.
 */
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
const MOVING_AVERAGE_GAMES = 10;

/**
 * A sparse vector of features or weights, whose entries have names in place of positions. A missing name counts as 0.
 */
export type NamedVector = ReadonlyMap<string, number>;

/** A move that the learner could make, and the tile that it leads to. */
export interface CandidateMove {
  readonly move: Move;
  readonly tile: Tile;
  readonly features: NamedVector;
}

/** One step of play, with all that the update of the weights depends on. */
export interface LinearTransition {
  /** The weights before the update. */
  readonly weights: NamedVector;
  /** The features of the move that was made. */
  readonly features: NamedVector;
  readonly reward: number;
  /** The features of every move that can follow. */
  readonly nextMoves: readonly NamedVector[];
}

/** The dot product of two vectors, whose entries are matched by name. */
export function dotByName(weights: NamedVector, features: NamedVector): number {
  let total = 0;
  for (const [name, feature] of features) total += feature * (weights.get(name) ?? 0);
  return total;
}

/** The error of the move's Q: the reward plus the discounted best Q that follows, minus the Q itself. */
export function temporalDifference(
  { weights, features, reward, nextMoves }: LinearTransition,
  discount = DISCOUNT,
): number {
  const target = reward + discount * bestOf(nextMoves.map((next) => dotByName(weights, next)));
  return target - dotByName(weights, features);
}

/** The weights after one step of approximate Q-learning. */
export function updatedWeights(transition: LinearTransition, learningRate: number, discount = DISCOUNT): NamedVector {
  const error = temporalDifference(transition, discount);
  const weights = new Map(transition.weights);
  for (const [name, feature] of transition.features)
    weights.set(name, (weights.get(name) ?? 0) + learningRate * error * feature);
  return weights;
}

export function dotsLeftIn(grid: Grid, { maze, eaten }: ClassroomState): Tile[] {
  return grid.tiles.filter((tile) => foodAt(maze, eaten, tile) !== NO_FOOD);
}

/** Notes that make a replay show each move's Q, both in a list and on the tile that the move leads to. */
export function replayNotesFor(
  { maze }: ClassroomState,
  candidates: readonly CandidateMove[],
  qValues: readonly number[],
): Notes {
  return {
    values: Object.fromEntries(candidates.map(({ move }, index) => [move, qValues[index]])),
    paint: { tiles: candidates.map(({ tile }, index) => ({ ...pointOf(maze, tile), value: qValues[index] })) },
  };
}

/** A chart of the scores in training. The tints name colors: "cool" is the neutral one, and "lamp" the highlight. */
export function scoreCurve(scores: readonly number[]): PictureOf<"chart"> {
  const points = scores.map((score, index): [number, number] => [index + 1, score]);
  const means = points.map(([game]): [number, number] => {
    const latest = scores.slice(Math.max(0, game - MOVING_AVERAGE_GAMES), game);
    return [game, sum(latest) / latest.length];
  });
  return {
    kind: "chart",
    legend: "The score of each game while the learner trains. A win pays 500, and being caught costs 500.",
    xLabel: "Game",
    yLabel: "Score",
    lines: [
      { name: "Each game", tint: "cool", points, style: "dots" },
      { name: `Mean of the last ${MOVING_AVERAGE_GAMES}`, tint: "lamp", points: means },
    ],
  };
}

/** A picture with one table of weights for each snapshot that was taken during training. */
export function weightTables(snapshots: readonly { caption: string; weights: NamedVector }[]): PictureOf<"tables"> {
  const frames = snapshots.map(({ caption, weights }) => {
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
