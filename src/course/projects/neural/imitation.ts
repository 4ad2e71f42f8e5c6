/**
 * Checks the Neural networks project's question on imitation learning. The student fits the weights of a softmax policy
 * to the decisions of an expert bot, and returns snapshots of the weights from during the training. We then play
 * Classroom, the turn-based maze game, with the last snapshot on new mazes, and mark by the wins. An
 * `ExpertDecision` is a pair: the features of each legal move (the options), and the index of the one chosen.
 */

import { Random } from "../../../core/random.ts";
import { pointOf } from "../../../core/tiles.ts";
import { wholePercent } from "../../../core/wording.ts";
import { classroom } from "../../../games/classroom/index.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { shareReached } from "../answer-parts.ts";
import { shuffled, times } from "../grids.ts";
import type { Question, TestCase } from "../question.ts";
import { type PlayedGame, Recording } from "../recording.ts";
import { demonstrations, type ExpertDecision, FEATURE_COUNT, MAX_TURNS, TrainingMaze } from "./demonstrations.ts";
import { formatRounded } from "./exact.ts";
import { lossCurves, readSnapshots } from "./snapshots.ts";
import { dot, isVector, mean, softmax, type Vector } from "./vectors.ts";

/** A sample has this many close calls: decisions in which no move gets nearer to a dot safely. */
const CLOSE_CALLS = 15;
const OTHER_DECISIONS = 85;
const GAMES_IN_A_CASE = 20;
const MAZES_IN_A_CASE = 5;
/** Thresholds for the total of wins in all the cases. Each one that is reached earns an equal share of the marks. */
const WINS_WANTED = [24, 28, 32];
/** This stands in for a chance that has rounded to 0, whose loss would be infinite and could not be plotted. */
const MIN_CHANCE = 1e-12;

/** The features are shuffled, and some have their signs turned round, so that weights cannot be written by hand. */
interface DisguiseCase extends TestCase {
  /** For each feature that the student sees, the index of the real feature. */
  readonly order: readonly number[];
  /** For each feature that the student sees, 1 or −1. */
  readonly signs: Vector;
}

function disguised(features: Vector, { order, signs }: DisguiseCase): Vector {
  return order.map((source, index) => (features[source] === 0 ? 0 : signs[index] * features[source]));
}

function dataOf(testCase: DisguiseCase, random: Random): { training: ExpertDecision[]; test: ExpertDecision[] } {
  const closeCalls = shuffled(demonstrations().closeCalls, random);
  const others = shuffled(demonstrations().others, random);
  function takeSample(): ExpertDecision[] {
    const sample = shuffled([...closeCalls.splice(0, CLOSE_CALLS), ...others.splice(0, OTHER_DECISIONS)], random);
    return sample.map(([options, chosen]) => [options.map((features) => disguised(features, testCase)), chosen]);
  }
  return { training: takeSample(), test: takeSample() };
}

function chancesOf(weights: Vector, options: readonly Vector[]): number[] {
  return softmax(options.map((features) => dot(weights, features)));
}

function lossOf(weights: Vector, decisions: readonly ExpertDecision[]): number {
  return mean(decisions.map(([options, chosen]) => -Math.log(chancesOf(weights, options)[chosen] || MIN_CHANCE)));
}

/** The share of the decisions in which the policy's likeliest move is the expert's. */
function agreementOf(weights: Vector, decisions: readonly ExpertDecision[]): number {
  return mean(decisions.map(([options, chosen]) => Number(indexOfLargest(chancesOf(weights, options)) === chosen)));
}

function play(trainingMaze: TrainingMaze, weights: Vector, testCase: DisguiseCase, random: Random): PlayedGame {
  const game = new Recording(classroom, trainingMaze.drawSetup(random));
  while (game.state.status === "playing" && game.state.tick < MAX_TURNS) {
    const options = trainingMaze.optionsIn(game.state);
    const seen = options.map(({ features }) => disguised(features, testCase));
    const chances = chancesOf(weights, seen);
    const values = Object.fromEntries(options.map(({ move }, index) => [move, chances[index]]));
    const tiles = options.map(({ tile }, index) => ({ ...pointOf(game.state.maze, tile), value: chances[index] }));
    // The replay keeps these notes: the chance of each move, and the tiles on which to paint them.
    game.play(options[indexOfLargest(chances)].move, { values, paint: { tiles } });
  }
  return game;
}

export const imitation: Question<DisguiseCase> = {
  id: "imitation",
  title: "Imitating the expert",
  points: 3,
  part: 2,
  legend: `The case has ${CLOSE_CALLS + OTHER_DECISIONS} decisions, which its debug script lists.`,
  // This is the feedback for code that runs out of time.
  timeout: "A few dozen passes are enough.",
  cases(random) {
    const order = shuffled(
      times(FEATURE_COUNT, (index) => index),
      random,
    );
    const signs = times(FEATURE_COUNT, () => random.pick([-1, 1]));
    // The second case has the opposite signs, so fixed weights that happen to win one must lose the other.
    return [signs, signs.map((sign) => -sign)].map((each) => ({ order, signs: each, seed: random.below(2 ** 31) }));
  },
  // Checks one test case. `ask` calls the student's function.
  async judge(testCase, ask) {
    // "homework" names one of the seed's separate streams of random numbers.
    const random = Random.seeded(testCase.seed, "homework");
    const data = dataOf(testCase, random);
    const { values } = await ask({ name: "imitate", calls: [[data.training]] });
    const snapshots = readSnapshots(values[0], (value) => isVector(value, FEATURE_COUNT));
    if (!snapshots) {
      const expected = `a list of snapshots, each a list of ${FEATURE_COUNT} finite weights`;
      return { failure: { expected, got: formatRounded(values[0]) } };
    }

    const weights = snapshots[snapshots.length - 1].model;
    const trainingMazes = times(MAZES_IN_A_CASE, () => new TrainingMaze(random));
    const games = times(GAMES_IN_A_CASE, (game) =>
      play(trainingMazes[game % MAZES_IN_A_CASE], weights, testCase, random),
    );
    const wins = games.filter(({ state }) => state.status === "won").length;
    const losses = games.filter(({ state }) => state.status === "lost").length;
    // The checker adds up the tallies of all the cases, and passes the sums to `merit`, which gives the marks.
    const tally = [wins, losses, agreementOf(weights, data.test)];
    return { tally, games, picture: () => lossCurves(snapshots, data, lossOf) };
  },
  merit([wins, losses, agreements], tallies) {
    const games = GAMES_IN_A_CASE * tallies.length;
    const share = shareReached(WINS_WANTED, wins);
    const sentences = [
      `Your player won ${wins} of ${games} games; ${WINS_WANTED.at(-1)} get full marks.`,
      `It agrees with the expert on ${wholePercent(agreements / tallies.length)} of the decisions that it never saw.`,
    ];
    if (share < 1) {
      sentences.push(`It was caught in ${losses} games, and ran out of turns in ${games - wins - losses}.`);
      sentences.push("If question 11 passes, check that you step up its gradient after each decision, in many passes.");
    }
    return { share, message: sentences.join(" ") };
  },
};
