/** The student trains a network on Clyde's ring. We run it ourselves, so the test tiles never reach their code. */
import { Random } from "../../../core/random.ts";
import { manhattan, type Point } from "../../../core/tiles.ts";
import { shareReached } from "../answer-parts.ts";
import { chance } from "../calls.ts";
import { shuffled, times } from "../grids.ts";
import type { Picture, PictureOf } from "../pictures.ts";
import type { Question, Seeded } from "../question.ts";
import { written } from "./exact.ts";
import { CLYDE_GROUPS, clydesChoice, type Example, type Label, pointsOf } from "./examples.ts";
import { type Network, networkScore } from "./network.ts";
import { exampleLoss } from "./regression.ts";
import { lossCurves, readSnapshots, type Snapshot } from "./snapshots.ts";
import { isVector, mean, percent, type Vector } from "./vectors.ts";

/** The board reaches so many tiles from its middle, each way. */
const REACH = 12;
const TILES_IN_A_UNIT = 5;
const RADIUS = 8;
const EXAMPLES_OF_EACH_LABEL = 60;
/** On each side of the ring. */
const UNTESTED_TILES = 2;
const MAX_UNITS = 64;
const LABELS: readonly Label[] = [1, -1];

const BOARDS = 3;
/** For the mean over the boards. A line reaches about 82%. */
const ACCURACIES_WANTED = [0.86, 0.9];

interface BoardCase extends Seeded {
  /** Where the player stands, in tiles from the middle. The student's code is not told. */
  readonly player: Point;
  /** The labels have changed places, so that no network that is fixed in advance suits all the boards. */
  readonly isSwapped: boolean;
}

interface Data {
  readonly training: readonly Example[];
  readonly test: readonly Example[];
}

const SIDE = times(2 * REACH + 1, (index) => index - REACH);

function featuresOf(x: number, y: number): Vector {
  return [1, x / TILES_IN_A_UNIT, y / TILES_IN_A_UNIT];
}

function dataOf({ player, isSwapped, seed }: BoardCase): Data {
  const random = Random.seeded(seed, "homework");
  const board = SIDE.flatMap((y) =>
    SIDE.map((x) => {
      const across = x - player.x;
      const down = y - player.y;
      const chases = clydesChoice(across, down, RADIUS) === 1;
      const example: Example = [featuresOf(x, y), chases === isSwapped ? -1 : 1];
      return { example, distance: manhattan(across, down) };
    }),
  );
  const tiles = shuffled(board, random);
  const seen = LABELS.flatMap((label) =>
    tiles.filter(({ example }) => example[1] === label).slice(0, EXAMPLES_OF_EACH_LABEL),
  );
  // So few examples cannot place the ring to the very tile, so the tiles close to it are not tested.
  const unseen = tiles.filter(
    (tile) => !seen.includes(tile) && Math.abs(tile.distance - RADIUS - 0.5) > UNTESTED_TILES,
  );
  return { training: shuffled(seen, random).map(({ example }) => example), test: unseen.map(({ example }) => example) };
}

function isNetwork(value: unknown): value is Network {
  if (!Array.isArray(value) || value.length !== 2) return false;
  const [hidden, output] = value;
  if (!Array.isArray(hidden) || hidden.length > MAX_UNITS) return false;
  return hidden.every((row) => isVector(row, 3)) && isVector(output, hidden.length + 1);
}

/** The two labels count equally, so an answer that is the same everywhere measures as a coin does. */
function balancedMean(
  network: Network,
  examples: readonly Example[],
  measure: (score: number, label: Label) => number,
): number {
  const means = LABELS.map((label) => {
    const own = examples.filter((example) => example[1] === label);
    return mean(own.map(([features]) => measure(networkScore(network, features), label)));
  });
  return mean(means);
}

function accuracyOf(network: Network, examples: readonly Example[]): number {
  return balancedMean(network, examples, (score, label) => Number(label * score > 0));
}

function hasTwinUnits([hidden]: Network): boolean {
  return hidden.length > 1 && hidden.every((row) => `${row}` === `${hidden[0]}`);
}

function pictureOf(snapshots: readonly Snapshot<Network>[], data: Data, isSwapped: boolean): Picture {
  const frames = snapshots.map(({ number, model }) => ({
    caption: `Snapshot ${number} is right on ${percent(accuracyOf(model, data.test))} of the tiles that it never saw.`,
    regions: SIDE.toReversed().map((y) => SIDE.map((x) => (networkScore(model, featuresOf(x, y)) > 0 ? 0 : 1))),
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
  timeout: "A few thousand steps, each on one example, are enough.",
  cases(random) {
    const corners = LABELS.flatMap((x) => LABELS.map((y) => ({ x, y })));
    const chosen = shuffled(corners, random).slice(0, BOARDS);
    return chosen.map(({ x, y }, index) => ({
      isSwapped: index === 1,
      player: { x: x * (3 + random.below(2)), y: y * (3 + random.below(2)) },
      seed: random.below(2 ** 31),
    }));
  },
  async judge(example, ask) {
    const data = dataOf(example);
    const { values } = await ask({ name: "trainNetwork", calls: [[data.training, chance(example.seed)]] });
    const snapshots = readSnapshots(values[0], isNetwork);
    if (!snapshots) {
      const expected = `a list of networks, each a pair of up to ${MAX_UNITS} rows of 3 finite weights and the output's weights`;
      return { failure: { expected, got: written(values[0]) } };
    }
    const { model } = snapshots[snapshots.length - 1];
    const tally = [accuracyOf(model, data.test), accuracyOf(model, data.training), Number(hasTwinUnits(model))];
    return { tally, picture: () => pictureOf(snapshots, data, example.isSwapped) };
  },
  merit([accuracies, accuraciesOnTraining, boardsWithTwins], tallies) {
    const accuracy = accuracies / BOARDS;
    const share = shareReached(ACCURACIES_WANTED, accuracy);
    const wanted = percent(Math.max(...ACCURACIES_WANTED));
    // Rounding down keeps a near miss from reading as a pass.
    const reached = `${Math.floor(100 * accuracy)}%`;
    const verdict = `Your networks are right on ${reached} of the tiles that they never saw; ${wanted} gets full marks.`;
    if (share === 1) return { share, message: verdict };

    const sentences = [verdict, `They get ${percent(accuraciesOnTraining / BOARDS)} of their own examples right.`];
    if (boardsWithTwins === BOARDS) sentences.push("All your hidden units have the same weights, so they act as one.");
    const each = tallies.map(([onTest]) => onTest);
    const about = { index: each.indexOf(Math.min(...each)), title: "The worst board" };
    return { share, message: sentences.join(" "), about };
  },
};
