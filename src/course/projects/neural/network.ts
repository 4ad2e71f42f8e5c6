/**
 * Checks the Neural networks project's question on a network of two layers, with tanh in its hidden layer. The student
 * computes the network's output for an example, which is its score, and the gradient of that example's logistic loss.
 *
 * A question makes random `cases`, and `judge` checks one by calling the student's code through `ask`. `simpler` gives
 * smaller cases to try when one fails.
 */
import { itemOf, numbersToPlot, numberToPlot } from "../answer-parts.ts";
import { verbatim } from "../calls.ts";
import { times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import type { Question, TestCase } from "../question.ts";
import { formatRounded, judgeExactly } from "./exact.ts";
import type { ClassLabel } from "./examples.ts";
import { exampleSlope } from "./regression.ts";
import { dot, drawVector, type Vector } from "./vectors.ts";

/** `hidden` has a row of weights for each unit. `output` has a bias, and then a weight for each unit. */
export type TwoLayerNetwork = readonly [hidden: readonly Vector[], output: Vector];

interface NetworkCase extends TestCase {
  readonly network: TwoLayerNetwork;
  readonly features: Vector;
  readonly label: ClassLabel;
}

/** How wrong code differs from the right score and gradient. With no field set, it is the right calculation. */
interface Mistake {
  /** The slope of the loss with respect to the score. */
  slopeOf?(score: number, label: ClassLabel): number;
  /** The slope of the score with respect to the sum that goes into one hidden unit. */
  unitSlopeOf?(total: number, output: Vector, unit: number): number;
  readonly skipsBias?: boolean;
}

/** Known mistakes, by the message that the student gets. */
const MISTAKES: Readonly<Record<string, Mistake>> = {
  "You leave out the output's bias when you work out the score.": { skipsBias: true },
  "Your gradient has the wrong sign. It should point the way in which the loss rises.": {
    slopeOf: (score, label) => -exampleSlope(score, label),
  },
  "You give the gradient of the score. Go one step further, to the loss.": { slopeOf: () => 1 },
  "On the way back to a hidden unit you leave out the slope of tanh.": {
    unitSlopeOf: (_, output, unit) => output[unit + 1],
  },
  "On the way back to a hidden unit you leave out its weight in the output.": { unitSlopeOf: tanhSlope },
  "On the way back you take the wrong weight of the output. The bias comes first.": {
    unitSlopeOf: (total, output, unit) => output[unit] * tanhSlope(total),
  },
  "In the slope of tanh you take the tanh of a value that is a tanh already.": {
    unitSlopeOf: (total, output, unit) => output[unit + 1] * tanhSlope(Math.tanh(total)),
  },
};

function tanhSlope(total: number): number {
  return 1 - Math.tanh(total) ** 2;
}

function unitSlope(total: number, output: Vector, unit: number): number {
  return output[unit + 1] * tanhSlope(total);
}

/** What the output layer is given: a 1 for its bias, and then the value of each hidden unit. */
function activationsOf([hidden]: TwoLayerNetwork, features: Vector): number[] {
  return [1, ...hidden.map((row) => Math.tanh(dot(row, features)))];
}

export function networkScore(network: TwoLayerNetwork, features: Vector): number {
  const [, output] = network;
  return dot(output, activationsOf(network, features));
}

function answersTo(
  { network, features, label }: NetworkCase,
  mistake: Mistake = {},
): [score: number, gradient: TwoLayerNetwork] {
  const { slopeOf = exampleSlope, unitSlopeOf = unitSlope, skipsBias } = mistake;
  const [hidden, output] = network;
  const score = networkScore(network, features) - (skipsBias ? output[0] : 0);
  const slope = slopeOf(score, label);
  const hiddenGradient = hidden.map((row, unit) => {
    const slopeAtUnit = slope * unitSlopeOf(dot(row, features), output, unit);
    return features.map((feature) => slopeAtUnit * feature);
  });
  const outputGradient = activationsOf(network, features).map((activation) => slope * activation);
  return [score, [hiddenGradient, outputGradient]];
}

function pictureOf({ network, features }: NetworkCase, [score, gradient]: readonly unknown[]): Picture {
  const activations = activationsOf(network, features);
  const firstUnit = features.length;
  const scoreNode = firstUnit + activations.length;
  const nodes = [
    ...features.map((_, index) => ({ label: `x${index}`, layer: 0 })),
    ...activations.map((_, unit) => ({ label: unit === 0 ? "bias" : "tanh", layer: 1 })),
    { label: "score", layer: 2 },
  ];
  const [hidden] = network;
  const hiddenGradient = itemOf(gradient, 0);
  const outputGradient = itemOf(gradient, 1);
  const intoUnits = hidden.flatMap((_, unit) => {
    const slopes = numbersToPlot(itemOf(hiddenGradient, unit), features.length);
    return slopes.map((slope, from) => ({ from, to: firstUnit + 1 + unit, label: slope.toFixed(2) }));
  });
  const intoScore = numbersToPlot(outputGradient, activations.length).map((slope, unit) => {
    return { from: firstUnit + unit, to: scoreNode, label: slope.toFixed(2) };
  });
  const values = [...features, ...activations, numberToPlot(score)];
  const notes = values.map((value, node) => ({ node, lines: [`= ${value.toFixed(2)}`] }));
  return {
    kind: "graph",
    legend: "Each arrow is a weight, and its number is your gradient for that weight.",
    nodes,
    edges: [...intoUnits, ...intoScore],
    frames: [{ caption: "One example, forwards and back.", notes }],
  };
}

const SHAPES = [
  { inputs: 2, units: 1 },
  { inputs: 2, units: 2 },
  { inputs: 3, units: 1 },
  { inputs: 3, units: 4 },
  { inputs: 5, units: 3 },
  { inputs: 2, units: 2 },
];

export const twoLayers: Question<NetworkCase> = {
  id: "two-layers",
  title: "Two layers",
  points: 2,
  part: 2, // The project has two parts.
  legend: "The hidden layer has a row for each unit. The output's first weight is its bias.",
  cases: (random) =>
    SHAPES.map(({ inputs, units }, index) => ({
      network: [times(units, () => drawVector(inputs, random)), drawVector(units + 1, random)],
      features: [1, ...drawVector(inputs - 1, random)],
      label: index % 2 === 0 ? 1 : -1,
      seed: random.below(2 ** 31),
    })),
  show: ({ network: [hidden, output], features, label }) => [
    `hidden: ${formatRounded(hidden)}`,
    `output: ${formatRounded(output)}`,
    `features: ${formatRounded(features)}, label: ${label}`,
  ],
  *simpler(testCase) {
    const [hidden, output] = testCase.network;
    if (hidden.length > 1) yield { ...testCase, network: [hidden.slice(0, -1), output.slice(0, -1)] };
    if (testCase.features.length > 2) {
      const network: TwoLayerNetwork = [hidden.map((row) => row.slice(0, -1)), output];
      yield { ...testCase, network, features: testCase.features.slice(0, -1) };
    }
  },
  async judge(testCase, ask) {
    const { network, features, label } = testCase;
    // `verbatim` keeps the network's inner lists as lists in Python.
    const { values } = await ask(
      { name: "networkScore", calls: [[verbatim(network), features]] },
      { name: "networkGradient", calls: [[verbatim(network), features, label]] },
    );
    const solve = (mistake?: Mistake) => answersTo(testCase, mistake);
    const picture = (): Picture => pictureOf(testCase, values);
    return { ...judgeExactly({ values, subjects: ["the score", "the gradient"], mistakes: MISTAKES, solve }), picture };
  },
};
