/**
 * Checks the Neural networks project's question in which the student trains a network to predict the ghost Clyde. He
 * chases the player from outside a ring around the player, and retreats inside it. An example is Clyde's tile, labeled
 * with what he does there. We run the trained network ourselves, so the test tiles never reach the student's code.
 *
 * The checker draws the question's `cases`, and `judge` tests the student's code on each by calling it through `ask`.
 * The student returns snapshots, which are copies of the network from during its training, and the last one is marked.
 */

import { Random } from "../../../core/random.ts";
import { manhattan, type Point } from "../../../core/tiles.ts";
import { wholePercent } from "../../../core/wording.ts";
import { shareReached } from "../answer-parts.ts";
import { seededRandom } from "../calls.ts";
import { shuffled, times } from "../grids.ts";
import type { Picture, PictureOf } from "../pictures.ts";
import type { Question, TestCase } from "../question.ts";
import { formatRounded } from "./exact.ts";
import { CLYDE_GROUPS, type ClassLabel, clydesChoice, type LabeledExample, labelOf, pointsOf } from "./examples.ts";
import { networkScore, type TwoLayerNetwork } from "./network.ts";
import { exampleLoss } from "./regression.ts";
import { lossCurves, type ModelSnapshot, readSnapshots } from "./snapshots.ts";
import { isVector, mean, type Vector } from "./vectors.ts";

/** The board reaches this many tiles from its middle, each way. */
const REACH = 12;
/** Coordinates are divided by this to make the features, which keeps them small. */
const TILES_IN_A_UNIT = 5;
/** The radius of Clyde's ring, in tiles of Manhattan distance. */
const RADIUS = 8;
const EXAMPLES_OF_EACH_LABEL = 60;
/** The width, in tiles, of the strip on each side of the ring that is left out of the test. */
const UNTESTED_TILES = 2;
const MAX_HIDDEN_UNITS = 64;
const LABELS: readonly ClassLabel[] = [1, -1];

const BOARD_COUNT = 3;
/**
 * Each of these that the mean test accuracy reaches earns an equal share of the marks. A linear classifier reaches
 * about 82%.
 */
const ACCURACIES_WANTED = [0.86, 0.9];

interface BoardCase extends TestCase {
  /** Where the player stands, in tiles from the middle. The student's code is not told. */
  readonly player: Point;
  /** The labels have changed places, so that no network that is fixed in advance suits all the boards. */
  readonly isSwapped: boolean;
}

interface Dataset {
  readonly training: readonly LabeledExample[];
  readonly test: readonly LabeledExample[];
}

/** The coordinates along one side of the board. */
const COORDINATES = times(2 * REACH + 1, (index) => index - REACH);

function featuresOf(x: number, y: number): Vector {
  return [1, x / TILES_IN_A_UNIT, y / TILES_IN_A_UNIT];
}

function dataOf({ player, isSwapped, seed }: BoardCase): Dataset {
  // "homework" names the stream of random numbers that the course's questions draw from.
  const random = Random.seeded(seed, "homework");
  const board = COORDINATES.flatMap((y) =>
    COORDINATES.map((x) => {
      const across = x - player.x;
      const down = y - player.y;
      const chases = clydesChoice(across, down, RADIUS) === 1;
      const example: LabeledExample = [featuresOf(x, y), chases === isSwapped ? -1 : 1];
      return { example, distance: manhattan(across, down) };
    }),
  );
  const tiles = shuffled(board, random);
  const seen = LABELS.flatMap((label) =>
    tiles.filter(({ example }) => labelOf(example) === label).slice(0, EXAMPLES_OF_EACH_LABEL),
  );
  // So few examples cannot place the ring to the very tile, so the tiles close to it are not tested.
  const unseen = tiles.filter(
    (tile) => !seen.includes(tile) && Math.abs(tile.distance - RADIUS - 0.5) > UNTESTED_TILES,
  );
  return { training: shuffled(seen, random).map(({ example }) => example), test: unseen.map(({ example }) => example) };
}

/** Whether a value is a network. Each hidden unit has a weight for each of the three features. */
function isNetwork(value: unknown): value is TwoLayerNetwork {
  if (!Array.isArray(value) || value.length !== 2) return false;
  const [hidden, output] = value;
  if (!Array.isArray(hidden) || hidden.length > MAX_HIDDEN_UNITS) return false;
  return hidden.every((row) => isVector(row, 3)) && isVector(output, hidden.length + 1);
}

/** The mean of a measure in which both labels count equally, so that a constant answer does no better than a coin. */
function balancedMean(
  network: TwoLayerNetwork,
  examples: readonly LabeledExample[],
  measure: (score: number, label: ClassLabel) => number,
): number {
  const means = LABELS.map((label) => {
    const withLabel = examples.filter((example) => labelOf(example) === label);
    return mean(withLabel.map(([features]) => measure(networkScore(network, features), label)));
  });
  return mean(means);
}

function accuracyOf(network: TwoLayerNetwork, examples: readonly LabeledExample[]): number {
  return balancedMean(network, examples, (score, label) => Number(label * score > 0));
}

function hasIdenticalUnits([hidden]: TwoLayerNetwork): boolean {
  return hidden.length > 1 && hidden.every((row) => `${row}` === `${hidden[0]}`);
}

function pictureOf(snapshots: readonly ModelSnapshot<TwoLayerNetwork>[], data: Dataset, isSwapped: boolean): Picture {
  const frames = snapshots.map(({ number, model }) => ({
    caption: `Snapshot ${number} is right on ${wholePercent(accuracyOf(model, data.test))} of the tiles that it never saw.`,
    // Each tile's predicted label, as an index into the picture's `groups`. The row with the largest y comes first.
    regions: COORDINATES.toReversed().map((y) =>
      COORDINATES.map((x) => (networkScore(model, featuresOf(x, y)) > 0 ? 0 : 1)),
    ),
  }));
  const edge = (REACH + 0.5) / TILES_IN_A_UNIT;
  const plane: PictureOf<"points"> = {
    kind: "points",
    legend: "The points are the examples, and the background is what your network says of each tile.",
    xLabel: "x",
    yLabel: "y",
    xRange: [-edge, edge],
    yRange: [-edge, edge],
    groups: isSwapped ? ["Clyde retreats (1)", "Clyde chases (−1)"] : CLYDE_GROUPS,
    points: pointsOf(data.training),
    frames,
  };
  const curves = lossCurves(snapshots, data, (model, examples) => balancedMean(model, examples, exampleLoss));
  return { kind: "several", pictures: [plane, curves] };
}

export const clyde: Question<BoardCase> = {
  id: "clyde",
  title: "Clyde's ring",
  points: 3,
  part: 2,
  legend: `The case has ${2 * EXAMPLES_OF_EACH_LABEL} examples, which its debug script lists.`,
  // This is the feedback for code that runs out of time.
  timeout: "A few thousand steps, each on one example, are enough.",
  cases(random) {
    const signs = [1, -1];
    const corners = signs.flatMap((x) => signs.map((y) => ({ x, y })));
    const chosen = shuffled(corners, random).slice(0, BOARD_COUNT);
    return chosen.map(({ x, y }, index) => ({
      isSwapped: index === 1,
      player: { x: x * (3 + random.below(2)), y: y * (3 + random.below(2)) },
      seed: random.below(2 ** 31),
    }));
  },
  async judge(testCase, ask) {
    const data = dataOf(testCase);
    const { values } = await ask({ name: "trainNetwork", calls: [[data.training, seededRandom(testCase.seed)]] });
    const snapshots = readSnapshots(values[0], isNetwork);
    if (!snapshots) {
      const expected = `a list of networks, each a pair of up to ${MAX_HIDDEN_UNITS} rows of 3 finite weights and the output's weights`;
      return { failure: { expected, got: formatRounded(values[0]) } };
    }
    const { model } = snapshots[snapshots.length - 1];
    // The checker adds up the tallies of all the boards, and passes the sums to `merit` for partial credit.
    const tally = [accuracyOf(model, data.test), accuracyOf(model, data.training), Number(hasIdenticalUnits(model))];
    return { tally, picture: () => pictureOf(snapshots, data, testCase.isSwapped) };
  },
  merit([accuracies, accuraciesOnTraining, boardsWithIdenticalUnits], tallies) {
    const accuracy = accuracies / BOARD_COUNT;
    const share = shareReached(ACCURACIES_WANTED, accuracy);
    const wanted = wholePercent(Math.max(...ACCURACIES_WANTED));
    // Rounding down keeps a near miss from reading as a pass.
    const reached = `${Math.floor(100 * accuracy)}%`;
    const verdict = `Your networks are right on ${reached} of the tiles that they never saw; ${wanted} gets full marks.`;
    if (share === 1) return { share, message: verdict };

    const sentences = [
      verdict,
      `They get ${wholePercent(accuraciesOnTraining / BOARD_COUNT)} of their own examples right.`,
    ];
    if (boardsWithIdenticalUnits === BOARD_COUNT)
      sentences.push("All your hidden units have the same weights, so they act as one.");
    const testAccuracies = tallies.map(([onTest]) => onTest);
    // `about` picks the case whose picture is shown with the message.
    const about = { index: testAccuracies.indexOf(Math.min(...testAccuracies)), title: "The worst board" };
    return { share, message: sentences.join(" "), about };
  },
};
