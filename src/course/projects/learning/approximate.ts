/**
 * A question of the Learning programming project, on approximate Q-learning. Our own learner plays Classroom, the
 * turn-based maze game, and the student's function must reproduce each update of its weights.
 */
import { Random } from "../../../core/random.ts";
import type { Tile } from "../../../core/tiles.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { classroom } from "../../../games/classroom/index.ts";
import type { ClassroomOptions, ClassroomState } from "../../../games/classroom/state.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { CLASSROOM_SMALL_MAZE } from "../../../maze/built-in/classroom.ts";
import { itemOf } from "../answer-parts.ts";
import { dictionary } from "../calls.ts";
import { Grid } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import {
  type Ask,
  causesAmong,
  formatValue,
  isClose,
  type Question,
  type TestCase,
  type WrongAnswer,
} from "../question.ts";
import { Recording } from "../recording.ts";
import {
  type CandidateMove,
  DISCOUNT,
  dotByName,
  dotsLeftIn,
  type LinearTransition,
  type NamedVector,
  replayNotesFor,
  scoreCurve,
  temporalDifference,
  updatedWeights,
  weightTables,
} from "./linear.ts";

const FEATURES = ["bias", "eats", "danger", "distance"];
const LEARNING_RATE = 0.02;
const EPSILON = 0.05;
const GAMES = 20;
/** The learner explores in this many games at the start, and then always takes its best move. */
const EXPLORING_GAMES = 10;
const MAX_TURNS = 120;
/** A distance is divided by this, to keep its feature below 1. */
const DISTANCE_SCALE = 20;
/** The maze, with its one ghost (1) written as G, and with its power pellets (o) taken out. */
const ROWS = CLASSROOM_SMALL_MAZE.rows.map((row) => row.replace("1", "G").replaceAll("o", " "));
const OPTIONS: ClassroomOptions = { ghosts: "random", ghostCount: 1 };

type Update = (transition: LinearTransition) => NamedVector;

const RIGHT_UPDATE: Update = (transition) => updatedWeights(transition, LEARNING_RATE);

/** Known wrong updates, by the message that the student gets. */
const MISTAKES: Readonly<Record<string, Update>> = {
  "You work the error out again after changing each weight. Work it out once, first.": (transition) => {
    const weights = new Map(transition.weights);
    for (const [name, feature] of transition.features) {
      const error = temporalDifference({ ...transition, weights });
      weights.set(name, (weights.get(name) ?? 0) + LEARNING_RATE * error * feature);
    }
    return weights;
  },
  "You change all weights alike. Each changes in proportion to its own feature.": (transition) => {
    const change = LEARNING_RATE * temporalDifference(transition);
    return new Map([...transition.weights].map(([name, weight]) => [name, weight + change]));
  },
  "You leave out the value of the next state.": (transition) => updatedWeights(transition, LEARNING_RATE, 0),
  "You leave out the discount.": (transition) => updatedWeights(transition, LEARNING_RATE, 1),
  "You start your maximum at 0, but every move can be worth less.": (transition) =>
    RIGHT_UPDATE({ ...transition, nextMoves: [...transition.nextMoves, new Map()] }),
};

/** The player's legal moves, each with its features. A game that is over has none. */
function candidatesIn(grid: Grid, state: ClassroomState): CandidateMove[] {
  if (state.status !== "playing") return [];
  const dots = dotsLeftIn(grid, state);
  const steps: [Move, Tile][] = [...grid.stepsFrom(state.player), ["stop", state.player]];
  return steps.map(([move, tile]) => {
    const distances = grid.distancesFrom(tile);
    const toDot = Math.min(...dots.map((dot) => distances[dot]));
    const isInDanger = distances[state.ghosts[0].tile] <= 1;
    const features = new Map([
      ["bias", 1],
      ["eats", Number(toDot === 0 && !isInDanger)],
      ["danger", Number(isInDanger)],
      ["distance", toDot / DISTANCE_SCALE],
    ]);
    return { move, tile, features };
  });
}

/**
 * Our own learner. It plays a whole game at a time, so that all of a game's updates can be sent to the student's code
 * at once.
 */
class Learner {
  weights: NamedVector = new Map(FEATURES.map((name) => [name, 0]));

  private readonly grid: Grid;
  private readonly random: Random;

  constructor(grid: Grid, seed: number) {
    this.grid = grid;
    // A seed has a named stream of random numbers for each purpose, so the learner's differ from the game's.
    this.random = Random.seeded(seed, "bot");
  }

  play(game: Recording<ClassroomState, Move, ClassroomOptions>, epsilon: number): LinearTransition[] {
    const transitions: LinearTransition[] = [];
    let candidates = candidatesIn(this.grid, game.state);
    while (candidates.length > 0 && game.state.tick < MAX_TURNS) {
      const qValues = candidates.map(({ features }) => dotByName(this.weights, features));
      const explores = this.random.next() < epsilon;
      const { move, features } = explores ? this.random.pick(candidates) : candidates[indexOfLargest(qValues)];
      const scoreBefore = game.state.score;
      game.play(move, replayNotesFor(game.state, candidates, qValues));

      candidates = candidatesIn(this.grid, game.state);
      const nextMoves = candidates.map((candidate) => candidate.features);
      const transition = { weights: this.weights, features, reward: game.state.score - scoreBefore, nextMoves };
      transitions.push(transition);
      this.weights = RIGHT_UPDATE(transition);
    }
    return transitions;
  }
}

/** The arguments of the student's `updateWeights`. */
function argumentsOf({ weights, features, reward, nextMoves }: LinearTransition): unknown[] {
  const asDictionary = (vector: NamedVector): object => dictionary(Object.fromEntries(vector));
  return [asDictionary(weights), asDictionary(features), reward, nextMoves.map(asDictionary), LEARNING_RATE, DISCOUNT];
}

function inWords(vector: NamedVector): string {
  return [...vector].map(([name, value]) => `${name} ${formatValue(value)}`).join(", ");
}

/** Describes the first update that the student's function gets wrong, or returns null if all are right. */
async function checkUpdates(transitions: readonly LinearTransition[], ask: Ask): Promise<WrongAnswer | null> {
  // `ask` calls the student's function `name` once for each list of arguments in `calls`.
  const { values } = await ask({ name: "updateWeights", calls: transitions.map(argumentsOf) });
  const firstWrongCall = (update: Update): number =>
    transitions.findIndex((transition, call) =>
      [...update(transition)].some(([name, weight]) => !isClose(itemOf(values[call], name), weight)),
    );

  const call = firstWrongCall(RIGHT_UPDATE);
  if (call < 0) return null;
  const { weights, features, reward, nextMoves } = transitions[call];
  const nextQValues = nextMoves.map((next) => formatValue(dotByName(weights, next)));
  const phrases = [
    inWords(RIGHT_UPDATE(transitions[call])),
    `from the weights ${inWords(weights)}`,
    `the features ${inWords(features)}`,
    `the reward ${reward}`,
    nextQValues.length === 0 ? "and no next move" : `and next moves with the Qs ${nextQValues.join(", ")}`,
  ];
  return {
    expected: phrases.join("; "),
    got: FEATURES.map((name) => `${name} ${formatValue(itemOf(values[call], name))}`).join(", "),
    causes: causesAmong(MISTAKES, (update) => firstWrongCall(update) < 0),
    calls: [call],
  };
}

export const approximate: Question<TestCase> = {
  id: "approximate-q",
  title: "Approximate Q-learning in Classroom",
  points: 4,
  legend: `P is the player, and G a ghost. The rate is ${LEARNING_RATE}, and the discount ${DISCOUNT}.`,
  cases: (random) => [{ seed: random.below(2 ** 31) }],
  show: () => ROWS,
  async judge({ seed }, ask, progress) {
    const grid = new Grid(ROWS);
    const learner = new Learner(grid, seed);
    const titles: Record<number, string> = { 0: "The first game", [GAMES - 1]: "The last game" };
    const games: Recording<ClassroomState, Move, ClassroomOptions>[] = [];
    const snapshots: { caption: string; weights: NamedVector }[] = [];
    for (let index = 0; index < GAMES; index++) {
      const game = new Recording(classroom, { maze: grid.maze, options: OPTIONS, seed: seed + index }, titles[index]);
      const transitions = learner.play(game, index < EXPLORING_GAMES ? EPSILON : 0);
      const failure = await checkUpdates(transitions, ask);
      if (failure) return { failure };
      games.push(game);
      snapshots.push({ caption: `After game ${index + 1}.`, weights: learner.weights });
      progress(games.length / GAMES);
    }

    const wins = games.slice(EXPLORING_GAMES).filter(({ state }) => state.status === "won").length;
    const scores = games.map(({ state }) => state.score);
    const picture = (): Picture => ({ kind: "several", pictures: [scoreCurve(scores), weightTables(snapshots)] });
    return { tally: [wins], games, picture };
  },
  // `merit` gives the `share` of the points, and right updates earn all of them. The wins, from the tally above, are
  // only reported.
  merit: ([wins]) => ({
    share: 1,
    message: `Every update is right. With them a learner won ${wins} of its last ${GAMES - EXPLORING_GAMES} games.`,
  }),
};
