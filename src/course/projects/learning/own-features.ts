/**
 * A question of the Learning programming project, in which the student designs the features of a move in Classroom, the
 * turn-based maze game. We learn their weights by approximate Q-learning on one maze, and mark by the games that are
 * then won on another.
 *
 * `ask` calls the student's function, once for each list of arguments in `calls`. A `Grid` is a maze with helpers for
 * its tiles, and a `Recording` is a game that keeps its moves for a replay.
 */
import * as v from "valibot";
import { Random } from "../../../core/random.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { classroom } from "../../../games/classroom/index.ts";
import type { ClassroomOptions, ClassroomState } from "../../../games/classroom/state.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { shareReached } from "../answer-parts.ts";
import { Grid, shuffled, times, withCharacter } from "../grids.ts";
import { drawLoopMaze } from "../loop-maze.ts";
import type { Picture } from "../pictures.ts";
import { type Ask, formatValue, type Question, type TestCase, type WrongAnswer } from "../question.ts";
import { type PlayedGame, Recording } from "../recording.ts";
import {
  type CandidateMove,
  dotByName,
  dotsLeftIn,
  type NamedVector,
  replayNotesFor,
  scoreCurve,
  updatedWeights,
  weightTables,
} from "./linear.ts";

/** A directional ghost prefers the moves that bring it nearer to the player. */
const OPTIONS: ClassroomOptions = { ghosts: "directional", ghostCount: 1 };
const DOTS = 10;
const MAX_TURNS = 100;
const MAX_FEATURE_NAMES = 100;
/** Larger features could overflow when they are multiplied. */
const MAX_FEATURE_MAGNITUDE = 1e9;

/** Training is the same in every check, so the weights depend on the features alone and never on luck. */
const TRAINING_SEED = 5;
/**
 * The games of a batch are played side by side, so that one request to the student's code serves a turn of them all.
 */
const BATCHES = 6;
const GAMES_PER_BATCH = 10;
/** Epsilon falls evenly from this in the first batch to 0 in the last. */
const FIRST_EPSILON = 0.3;
const LEARNING_RATE = 0.05;

const TEST_GAMES = 20;
/** Each of these numbers of test games won earns an equal share of the points. */
const WIN_THRESHOLDS = [8, 11, 14, 17];

const FEATURE = v.union([
  v.boolean(),
  v.pipe(v.number(), v.minValue(-MAX_FEATURE_MAGNITUDE), v.maxValue(MAX_FEATURE_MAGNITUDE)),
]);
const FEATURES = v.record(v.string(), FEATURE);

type Game = Recording<ClassroomState, Move, ClassroomOptions>;

/** A maze with no dots yet. The ghost (G) starts in the corner across from the player. */
function randomLayout(random: Random): string[] {
  const junctionsAcross = 5;
  const junctionsDown = 3;
  const rows = drawLoopMaze(random, junctionsAcross, junctionsDown);
  // Tiles are numbered in reading order, so this is the last one inside the wall on the second row.
  const topRight = 2 * rows[0].length - 2;
  return withCharacter(rows, topRight, "G");
}

/** Games on one layout, each with its own random dots. */
function randomGames(layout: Grid, count: number, random: Random): Game[] {
  return times(count, () => {
    let rows = layout.maze.rows;
    for (const tile of shuffled(layout.tilesWith(" "), random).slice(0, DOTS)) rows = withCharacter(rows, tile, ".");
    return new Recording(classroom, { maze: new Grid(rows).maze, options: OPTIONS, seed: random.below(2 ** 31) });
  });
}

/** Ends the games at once, when the student's function returns something that is not features. */
class BadFeatures extends Error {
  readonly failure: WrongAnswer;

  constructor(failure: WrongAnswer) {
    super(failure.expected);
    this.failure = failure;
  }
}

class Learner {
  weights: NamedVector = new Map();
  /** Whether the features of two moves have ever differed in one position. */
  tellsMovesApart = false;

  private readonly ask: Ask;
  private readonly names = new Set<string>();
  /**
   * The layout whose tables of neighbors and distances the student's process already holds, so they need not be sent
   * again.
   */
  private sentLayout: Grid | null = null;

  constructor(ask: Ask) {
    this.ask = ask;
  }

  /** Plays games on one layout to their ends. With `training`, the learner explores and learns as it goes. */
  async play(layout: Grid, games: readonly Game[], training?: { epsilon: number; random: Random }): Promise<void> {
    let candidates = await this.candidatesIn(layout, games);
    for (let turn = 0; turn < MAX_TURNS && candidates.some((each) => each.length > 0); turn++) {
      const movesMade = games.map((game, index) => {
        if (candidates[index].length === 0) return null;
        const options = candidates[index];
        const qValues = options.map(({ features }) => dotByName(this.weights, features));
        const explores = training && training.random.next() < training.epsilon;
        const { move, features } = explores ? training.random.pick(options) : options[indexOfLargest(qValues)];
        const scoreBefore = game.state.score;
        game.play(move, replayNotesFor(game.state, options, qValues));
        return { features, reward: game.state.score - scoreBefore };
      });
      candidates = await this.candidatesIn(layout, games);
      for (const [index, step] of movesMade.entries()) {
        if (training && step) this.learn(step.features, step.reward, candidates[index]);
      }
    }
  }

  private learn(features: NamedVector, reward: number, nextCandidates: readonly CandidateMove[]): void {
    // A step changes Q by the rate times the features' squared length, so large features need a smaller rate.
    const learningRate = LEARNING_RATE / Math.max(1, dotByName(features, features) / 2);
    const nextMoves = nextCandidates.map((candidate) => candidate.features);
    this.weights = updatedWeights({ weights: this.weights, features, reward, nextMoves }, learningRate);
  }

  /** The legal moves in each game, with the student's features. A game that is over has none. */
  private async candidatesIn(layout: Grid, games: readonly Game[]): Promise<CandidateMove[][]> {
    const steps = games.map(({ state }) => (state.status === "playing" ? layout.stepsFrom(state.player) : []));
    const calls = games.flatMap(({ state }, index) => {
      const position = { player: state.player, ghost: state.ghosts[0].tile, dots: dotsLeftIn(layout, state) };
      return steps[index].map(([move]) => [position, move]);
    });
    if (calls.length === 0) return games.map(() => []);
    // `common` arguments are added to every call, and `keepsCommon` reuses those of the request before.
    const tables = layout === this.sentLayout ? { keepsCommon: true } : { common: [layout.tables()] };
    this.sentLayout = layout;
    const { values } = await this.ask({ name: "features", calls, ...tables });

    const vectors = values.map((answer, call) => this.readFeatures(answer, call));
    const candidates = steps.map((each) =>
      each.map(([move, tile]) => ({ move, tile, features: vectors.shift() as NamedVector })),
    );
    for (const options of candidates) {
      const distinctVectors = new Set(options.map(({ features }) => `${[...features]}`));
      if (distinctVectors.size > 1) this.tellsMovesApart = true;
    }
    return candidates;
  }

  private readFeatures(answer: unknown, call: number): NamedVector {
    if (Array.isArray(answer) || !v.is(FEATURES, answer)) {
      const expected = "a dictionary of numbers by name, none of them beyond a billion";
      throw new BadFeatures({ expected, got: formatValue(answer), calls: [call] });
    }
    const features = new Map(Object.entries(answer).map(([name, value]) => [name, Number(value)]));
    for (const name of features.keys()) this.names.add(name);
    if (this.names.size <= MAX_FEATURE_NAMES) return features;
    const symptom = "You use too many names. A feature of one tile or one position cannot carry over to a new maze.";
    throw new BadFeatures({
      expected: `${MAX_FEATURE_NAMES} names at most, over all calls`,
      got: formatValue(answer),
      symptom,
    });
  }
}

function titled(game: Game, title: string): PlayedGame {
  return { state: game.state, title, write: () => game.write() };
}

async function train(learner: Learner, progress: (share: number) => void) {
  // One seed gives several streams of random numbers. Training uses "homework", and the test uses "maze".
  const random = Random.seeded(TRAINING_SEED, "homework");
  const layout = new Grid(randomLayout(random));
  const games: Game[] = [];
  const snapshots: { caption: string; weights: NamedVector }[] = [];
  for (let batchIndex = 0; batchIndex < BATCHES; batchIndex++) {
    const batch = randomGames(layout, GAMES_PER_BATCH, random);
    await learner.play(layout, batch, { epsilon: FIRST_EPSILON * (1 - batchIndex / (BATCHES - 1)), random });
    games.push(...batch);
    snapshots.push({ caption: `After ${games.length} games of training.`, weights: learner.weights });
    progress((batchIndex + 1) / (BATCHES + 1));
  }
  const scores = games.map(({ state }) => state.score);
  const picture = (): Picture => ({ kind: "several", pictures: [scoreCurve(scores), weightTables(snapshots)] });
  return { layout, firstGame: games[0], picture };
}

export const ownFeatures: Question<TestCase> = {
  id: "features",
  title: "Features of your own",
  points: 7,
  // The project comes in two parts, and this question is in the second.
  part: 2,
  legend: "The mazes are 11 tiles wide, and a tile's number is 11 × its row + its column.",
  cases: (random) => [{ seed: random.below(2 ** 31) }],
  // A case is only a seed, so there are no lines of it to show the student.
  show: () => [],
  async judge({ seed }, ask, progress) {
    const learner = new Learner(ask);
    try {
      const training = await train(learner, progress);
      const random = Random.seeded(seed, "maze");
      let unseen = training.layout;
      // A grid's `signs` are its characters, so this goes on until the layout differs from that of training.
      while (unseen.signs === training.layout.signs) unseen = new Grid(randomLayout(random));
      const games = randomGames(unseen, TEST_GAMES, random);
      await learner.play(unseen, games);

      const wins = games.filter(({ state }) => state.status === "won");
      const unfinished = games.filter(({ state }) => state.status === "playing");
      const extras = unfinished.slice(0, 1).map((game) => titled(game, "A game that stalls"));
      extras.push(titled(training.firstGame, "The first game of training"));
      const tally = [wins.length, unfinished.length, Number(learner.tellsMovesApart)];
      return { tally, games: [...games, ...extras], picture: training.picture };
    } catch (error) {
      if (error instanceof BadFeatures) return { failure: error.failure };
      throw error;
    }
  },
  // Partial credit, from the figures of the tally above.
  merit([wins, unfinished, tellsMovesApart]) {
    const share = shareReached(WIN_THRESHOLDS, wins);
    const sentences = [`On a new maze it won ${wins} of ${TEST_GAMES} games; ${WIN_THRESHOLDS.at(-1)} get full marks.`];
    if (share < 1)
      sentences.push(`It was caught in ${TEST_GAMES - wins - unfinished}, and ran out of turns in ${unfinished}.`);
    if (!tellsMovesApart) sentences.push("Your features are the same for every move, so no weights can choose one.");
    return { share, message: sentences.join(" ") };
  },
};
