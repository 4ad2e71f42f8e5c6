/** The student describes moves by features. We learn their weights on one maze, and then play on another. */
import * as v from "valibot";
import { Random } from "../../../core/random.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { classroom } from "../../../games/classroom/index.ts";
import type { ClassroomOptions, ClassroomState } from "../../../games/classroom/state.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { shareReached } from "../answer-parts.ts";
import { Grid, shuffled, times, withSign } from "../grids.ts";
import { drawLoopMaze } from "../loop-maze.ts";
import type { Picture } from "../pictures.ts";
import { type Ask, type Failure, type Question, type Seeded, shown } from "../question.ts";
import { type PlayedGame, Recording } from "../recording.ts";
import {
  type Choice,
  dotProduct,
  dotsLeftIn,
  notesOn,
  scoreCurve,
  updated,
  type Vector,
  weightTables,
} from "./linear.ts";

const OPTIONS: ClassroomOptions = { ghosts: "directional", ghostCount: 1 };
const DOTS = 10;
const MAX_TURNS = 100;
const MAX_NAMES = 100;
/** Larger features could overflow when they are multiplied. */
const LARGEST_FEATURE = 1e9;

/** Training is the same in every check, so the weights depend on the features alone and never on luck. */
const TRAINING_SEED = 5;
/** The games of a round are played side by side, with one round trip for a turn of them all. */
const ROUNDS = 6;
const GAMES_IN_A_ROUND = 10;
const FIRST_EPSILON = 0.3;
const RATE = 0.05;

const TEST_GAMES = 20;
const WINS_WANTED = [8, 11, 14, 17];

const FEATURE = v.union([v.boolean(), v.pipe(v.number(), v.minValue(-LARGEST_FEATURE), v.maxValue(LARGEST_FEATURE))]);
const FEATURES = v.record(v.string(), FEATURE);

type Game = Recording<ClassroomState, Move, ClassroomOptions>;

/** The ghost starts in the corner across from the player. */
function drawWalls(random: Random): string[] {
  const rows = drawLoopMaze(random, 5, 3);
  const topRight = 2 * rows[0].length - 2;
  return withSign(rows, topRight, "G");
}

function drawGames(walls: Grid, count: number, random: Random): Game[] {
  return times(count, () => {
    let rows = walls.maze.rows;
    for (const tile of shuffled(walls.tilesWith(" "), random).slice(0, DOTS)) rows = withSign(rows, tile, ".");
    return new Recording(classroom, { maze: new Grid(rows).maze, options: OPTIONS, seed: random.below(2 ** 31) });
  });
}

/** Ends the games at once, when the student's function returns something that is not features. */
class BadFeatures extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.expected);
    this.failure = failure;
  }
}

class Learner {
  weights: Vector = new Map();
  /** Whether the features of two moves have ever differed in one position. */
  tellsMovesApart = false;

  private readonly ask: Ask;
  private readonly names = new Set<string>();
  /** The maze whose tables the student's process holds. */
  private sentWalls: Grid | null = null;

  constructor(ask: Ask) {
    this.ask = ask;
  }

  /** Plays games on the same walls to their ends. With `training`, it explores and learns as it goes. */
  async play(walls: Grid, games: readonly Game[], training?: { epsilon: number; random: Random }): Promise<void> {
    let choices = await this.choicesIn(walls, games);
    for (let turn = 0; turn < MAX_TURNS && choices.some((each) => each.length > 0); turn++) {
      const made = games.map((game, index) => {
        if (choices[index].length === 0) return null;
        const qs = choices[index].map(({ features }) => dotProduct(this.weights, features));
        const explores = training && training.random.next() < training.epsilon;
        const { move, features } = explores ? training.random.pick(choices[index]) : choices[index][indexOfLargest(qs)];
        const scoreBefore = game.state.score;
        game.play(move, notesOn(game.state, choices[index], qs));
        return { features, reward: game.state.score - scoreBefore };
      });
      choices = await this.choicesIn(walls, games);
      for (const [index, step] of made.entries()) {
        if (training && step) this.learn(step.features, step.reward, choices[index]);
      }
    }
  }

  private learn(features: Vector, reward: number, nextChoices: readonly Choice[]): void {
    // A step changes Q by the rate times the features' squared length, so large features need a smaller rate.
    const rate = RATE / Math.max(1, dotProduct(features, features) / 2);
    const nextMoves = nextChoices.map((choice) => choice.features);
    this.weights = updated({ weights: this.weights, features, reward, nextMoves }, rate);
  }

  /** The choices in each game, with the student's features. A game that is over has none. */
  private async choicesIn(walls: Grid, games: readonly Game[]): Promise<Choice[][]> {
    const steps = games.map(({ state }) => (state.status === "playing" ? walls.stepsFrom(state.player) : []));
    const calls = games.flatMap(({ state }, index) => {
      const position = { player: state.player, ghost: state.ghosts[0].tile, dots: dotsLeftIn(walls, state) };
      return steps[index].map(([move]) => [position, move]);
    });
    if (calls.length === 0) return games.map(() => []);
    const tables = walls === this.sentWalls ? { keepsCommon: true } : { common: [walls.tables()] };
    this.sentWalls = walls;
    const { values } = await this.ask({ name: "features", calls, ...tables });

    const vectors = values.map((answer, call) => this.read(answer, call));
    const choices = steps.map((each) =>
      each.map(([move, tile]) => ({ move, tile, features: vectors.shift() as Vector })),
    );
    this.tellsMovesApart ||= choices.some((each) => new Set(each.map(({ features }) => `${[...features]}`)).size > 1);
    return choices;
  }

  private read(answer: unknown, call: number): Vector {
    if (Array.isArray(answer) || !v.is(FEATURES, answer)) {
      const expected = "a dictionary of numbers by name, none of them beyond a billion";
      throw new BadFeatures({ expected, got: shown(answer), calls: [call] });
    }
    const features = new Map(Object.entries(answer).map(([name, value]) => [name, Number(value)]));
    for (const name of features.keys()) this.names.add(name);
    if (this.names.size <= MAX_NAMES) return features;
    const symptom = "You use too many names. A feature of one tile or one position cannot carry over to a new maze.";
    throw new BadFeatures({ expected: `${MAX_NAMES} names at most, over all calls`, got: shown(answer), symptom });
  }
}

function titled(game: Game, title: string): PlayedGame {
  return { state: game.state, title, write: () => game.write() };
}

async function train(learner: Learner, progress: (share: number) => void) {
  const random = Random.seeded(TRAINING_SEED, "homework");
  const walls = new Grid(drawWalls(random));
  const games: Game[] = [];
  const moments: { caption: string; weights: Vector }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const batch = drawGames(walls, GAMES_IN_A_ROUND, random);
    await learner.play(walls, batch, { epsilon: FIRST_EPSILON * (1 - round / (ROUNDS - 1)), random });
    games.push(...batch);
    moments.push({ caption: `After ${games.length} games of training.`, weights: learner.weights });
    progress((round + 1) / (ROUNDS + 1));
  }
  const scores = games.map(({ state }) => state.score);
  const picture = (): Picture => ({ kind: "several", pictures: [scoreCurve(scores), weightTables(moments)] });
  return { walls, firstGame: games[0], picture };
}

export const ownFeatures: Question<Seeded> = {
  id: "features",
  title: "Features of your own",
  points: 7,
  part: 2,
  legend: "The mazes are 11 tiles wide, and a tile's number is 11 × its row + its column.",
  cases: (random) => [{ seed: random.below(2 ** 31) }],
  show: () => [],
  async judge({ seed }, ask, progress) {
    const learner = new Learner(ask);
    try {
      const training = await train(learner, progress);
      const random = Random.seeded(seed, "maze");
      let unseen = training.walls;
      while (unseen.signs === training.walls.signs) unseen = new Grid(drawWalls(random));
      const games = drawGames(unseen, TEST_GAMES, random);
      await learner.play(unseen, games);

      const wins = games.filter(({ state }) => state.status === "won");
      const stalls = games.filter(({ state }) => state.status === "playing");
      const extras = stalls.slice(0, 1).map((game) => titled(game, "A game that stalls"));
      extras.push(titled(training.firstGame, "The first game of training"));
      const tally = [wins.length, stalls.length, Number(learner.tellsMovesApart)];
      return { tally, games: [...games, ...extras], picture: training.picture };
    } catch (error) {
      if (error instanceof BadFeatures) return { failure: error.failure };
      throw error;
    }
  },
  merit([wins, stalls, tellsMovesApart]) {
    const share = shareReached(WINS_WANTED, wins);
    const sentences = [`On a new maze it won ${wins} of ${TEST_GAMES} games; ${WINS_WANTED.at(-1)} get full marks.`];
    if (share < 1) sentences.push(`It was caught in ${TEST_GAMES - wins - stalls}, and ran out of turns in ${stalls}.`);
    if (!tellsMovesApart) sentences.push("Your features are the same for every move, so no weights can choose one.");
    return { share, message: sentences.join(" ") };
  },
};
