/** The student learns weights from the expert's decisions. We then play with those weights on new mazes. */
import { Random } from "../../../core/random.ts";
import { pointOf } from "../../../core/tiles.ts";
import { classroom } from "../../../games/classroom/index.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { shareReached } from "../answer-parts.ts";
import { shuffled, times } from "../grids.ts";
import type { Question, Seeded } from "../question.ts";
import { type PlayedGame, Recording } from "../recording.ts";
import { Arena, type Decision, demonstrations, FEATURE_COUNT, MAX_TURNS } from "./demonstrations.ts";
import { written } from "./exact.ts";
import { lossCurves, readSnapshots } from "./snapshots.ts";
import { dot, isVector, mean, percent, softmax, type Vector } from "./vectors.ts";

/** A sample has so many close calls, and so many other decisions. */
const CLOSE_CALLS = 15;
const OTHER_DECISIONS = 85;
const GAMES_IN_A_CASE = 20;
const MAZES_IN_A_CASE = 5;
const WINS_WANTED = [24, 28, 32];
/** The loss of a move whose chance has rounded to 0 must still be drawn. */
const LEAST_CHANCE = 1e-12;

/** The features are shuffled, and some have their signs turned round, so that weights cannot be written by hand. */
interface DisguiseCase extends Seeded {
  readonly order: readonly number[];
  readonly signs: Vector;
}

function disguised(features: Vector, { order, signs }: DisguiseCase): Vector {
  return order.map((source, index) => (features[source] === 0 ? 0 : signs[index] * features[source]));
}

function dataOf(example: DisguiseCase, random: Random): { training: Decision[]; test: Decision[] } {
  const closeCalls = shuffled(demonstrations().closeCalls, random);
  const others = shuffled(demonstrations().others, random);
  function takeSample(): Decision[] {
    const sample = shuffled([...closeCalls.splice(0, CLOSE_CALLS), ...others.splice(0, OTHER_DECISIONS)], random);
    return sample.map(([options, chosen]) => [options.map((features) => disguised(features, example)), chosen]);
  }
  return { training: takeSample(), test: takeSample() };
}

function chancesOf(weights: Vector, options: readonly Vector[]): number[] {
  return softmax(options.map((features) => dot(weights, features)));
}

function lossOf(weights: Vector, decisions: readonly Decision[]): number {
  return mean(decisions.map(([options, chosen]) => -Math.log(chancesOf(weights, options)[chosen] || LEAST_CHANCE)));
}

function agreementOf(weights: Vector, decisions: readonly Decision[]): number {
  return mean(decisions.map(([options, chosen]) => Number(indexOfLargest(chancesOf(weights, options)) === chosen)));
}

function play(arena: Arena, weights: Vector, example: DisguiseCase, random: Random): PlayedGame {
  const game = new Recording(classroom, arena.drawSetup(random));
  while (game.state.status === "playing" && game.state.tick < MAX_TURNS) {
    const options = arena.optionsIn(game.state);
    const seen = options.map(({ features }) => disguised(features, example));
    const chances = chancesOf(weights, seen);
    const values = Object.fromEntries(options.map(({ move }, index) => [move, chances[index]]));
    const tiles = options.map(({ tile }, index) => ({ ...pointOf(game.state.maze, tile), value: chances[index] }));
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
  async judge(example, ask) {
    const random = Random.seeded(example.seed, "homework");
    const data = dataOf(example, random);
    const { values } = await ask({ name: "imitate", calls: [[data.training]] });
    const snapshots = readSnapshots(values[0], (value) => isVector(value, FEATURE_COUNT));
    if (!snapshots) {
      const expected = `a list of snapshots, each a list of ${FEATURE_COUNT} finite weights`;
      return { failure: { expected, got: written(values[0]) } };
    }

    const weights = snapshots[snapshots.length - 1].model;
    const arenas = times(MAZES_IN_A_CASE, () => new Arena(random));
    const games = times(GAMES_IN_A_CASE, (game) => play(arenas[game % MAZES_IN_A_CASE], weights, example, random));
    const wins = games.filter(({ state }) => state.status === "won").length;
    const losses = games.filter(({ state }) => state.status === "lost").length;
    const tally = [wins, losses, agreementOf(weights, data.test)];
    return { tally, games, picture: () => lossCurves(snapshots, data, lossOf) };
  },
  merit([wins, losses, agreements], tallies) {
    const games = GAMES_IN_A_CASE * tallies.length;
    const share = shareReached(WINS_WANTED, wins);
    const sentences = [
      `Your player won ${wins} of ${games} games; ${WINS_WANTED.at(-1)} get full marks.`,
      `It agrees with the expert on ${percent(agreements / tallies.length)} of the decisions that it never saw.`,
    ];
    if (share < 1) {
      sentences.push(`It was caught in ${losses} games, and ran out of turns in ${games - wins - losses}.`);
      sentences.push("If question 11 passes, check that you step up its gradient after each decision, in many passes.");
    }
    return { share, message: sentences.join(" ") };
  },
};
