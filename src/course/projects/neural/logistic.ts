/**
 * Checks the Neural networks project's two questions on logistic regression: its loss with the gradient, and gradient
 * descent on that loss. An example is a noisy sighting of the ghost Clyde, labeled 1 if he chases the player and −1 if
 * he retreats. A score is the dot product of the weights and the features.
 *
 * A question's `judge` checks one test case, and runs the student's functions through `ask`. There, `solve` gives the
 * right answers or those of code with a mistake, and `subjects` names them in the feedback. `simpler` gives smaller
 * cases, to shrink one that failed.
 */
import { itemOf, numbersToPlot, numberToPlot } from "../answer-parts.ts";
import { times } from "../grids.ts";
import type { Picture, PictureOf } from "../pictures.ts";
import type { Question, TestCase } from "../question.ts";
import { formatRounded, judgeExactly, shorterLists } from "./exact.ts";
import {
  boundaryOf,
  CLYDE_GROUPS,
  drawSightings,
  EXAMPLES_LEGEND,
  featureCountOf,
  type LabeledExample,
  pointsOf,
  showExamples,
} from "./examples.ts";
import {
  exampleLoss,
  exampleSlope,
  GRADIENT_MISTAKES,
  meanGradient,
  meanLoss,
  type RegressionMistake,
} from "./regression.ts";
import { addScaled, drawVector, type Vector, zeroVector } from "./vectors.ts";

interface LossCase extends TestCase {
  readonly weights: Vector;
  readonly examples: readonly LabeledExample[];
}

interface DescentCase extends TestCase {
  readonly examples: readonly LabeledExample[];
  readonly rate: number;
  readonly steps: number;
}

/** How wrong code differs from gradient descent. With no field set, it is the right calculation. */
interface DescentMistake extends RegressionMistake {
  /** The weights after one step. */
  stepOf?(weights: Vector, examples: readonly LabeledExample[], rate: number): Vector;
  /** What the code returns, given the weights at the start and after each step. */
  listOf?(history: readonly Vector[]): Vector[];
}

/** The index of x among the features, and of its weight. */
const X_INDEX = 1;

/** Known mistakes, by the message that the student gets. */
const LOSS_MISTAKES: Readonly<Record<string, RegressionMistake>> = {
  ...GRADIENT_MISTAKES,
  "Your loss is a sum over the examples. It should be their mean.": { sumsLosses: true },
  "Your loss and your gradient are sums over the examples. Both should be means.": {
    sumsLosses: true,
    sumsGradients: true,
  },
  "Your loss has the wrong sign. The logarithm of a chance is negative, and a loss is not.": {
    lossOf: (score, label) => -exampleLoss(score, label),
  },
  "Your loss treats every label as 1.": { lossOf: (score) => exampleLoss(score, 1) },
  "Your gradient has the wrong sign. It should point the way in which the loss rises.": {
    slopeOf: (score, label) => -exampleSlope(score, label),
  },
};

const DESCENT_MISTAKES: Readonly<Record<string, DescentMistake>> = {
  ...GRADIENT_MISTAKES,
  "Your steps go uphill: each one raises the loss.": { slopeOf: (score, label) => -exampleSlope(score, label) },
  "You leave out the rate.": { stepOf: (weights, examples) => addScaled(weights, -1, meanGradient(weights, examples)) },
  "You take a step for each example. Here one step uses the mean gradient of them all.": {
    stepOf: (weights, examples, rate) =>
      examples.reduce((latest, example) => addScaled(latest, -rate, meanGradient(latest, [example])), weights),
  },
  "You work out the gradient only once. It changes with every step.": {
    stepOf: (weights, examples, rate) => addScaled(weights, -rate, meanGradient(zeroVector(weights.length), examples)),
  },
  "All your entries are the last weights. You keep one list and change it, so make a new one at each step.": {
    listOf: (history) => history.map(() => history[history.length - 1]),
  },
  "Your list lacks the weights from before the first step.": { listOf: (history) => history.slice(1) },
};

/** The weights at the start, and after each step. */
function descend({ examples, rate, steps }: DescentCase, mistake: DescentMistake = {}): Vector[] {
  const history: Vector[] = [zeroVector(featureCountOf(examples))];
  for (let step = 0; step < steps; step++) {
    const weights = history[step];
    const mistaken = mistake.stepOf?.(weights, examples, rate);
    history.push(mistaken ?? addScaled(weights, -rate, meanGradient(weights, examples, mistake)));
  }
  return mistake.listOf?.(history) ?? history;
}

/** Pictures the examples as points in the plane, with a decision boundary in each frame. */
function planeOf(examples: readonly LabeledExample[], frames: PictureOf<"points">["frames"]): PictureOf<"points"> {
  return {
    kind: "points",
    legend: "On the line, the chance that Clyde chases is one half.",
    xLabel: "Across",
    yLabel: "Down",
    xRange: [-3, 3],
    yRange: [-3, 3],
    groups: CLYDE_GROUPS,
    points: pointsOf(examples),
    frames,
  };
}

export const logLoss: Question<LossCase> = {
  id: "log-loss",
  title: "A loss and its gradient",
  points: 3,
  legend: EXAMPLES_LEGEND,
  cases: (random) =>
    [2, 3, 5, 8, 12, 30].map((exampleCount, index) => {
      const noiseFeatures = index % 2 === 0 ? index : 0;
      // Clyde retreats within this many tiles of the player.
      const radius = 7;
      const examples = drawSightings(exampleCount, radius, noiseFeatures, random);
      // The constant 1, x and y come before the noise features.
      const drawn = drawVector(3 + noiseFeatures, random);
      // The last case is pictured. A large weight keeps its line in view, before and after a step.
      const weights = exampleCount === 30 ? drawn.with(X_INDEX, 1.5) : drawn;
      return { weights, examples, seed: random.below(2 ** 31) };
    }),
  show: ({ weights, examples }) => [`weights: ${formatRounded(weights)}`, ...showExamples(examples)],
  *simpler(testCase) {
    for (const examples of shorterLists(testCase.examples)) yield { ...testCase, examples };
  },
  async judge({ weights, examples }, ask) {
    const calls = [[weights, examples]];
    const { values } = await ask({ name: "logLoss", calls }, { name: "lossGradient", calls });
    const solve = (mistake?: RegressionMistake) => [
      meanLoss(weights, examples, mistake),
      meanGradient(weights, examples, mistake),
    ];
    function picture(): Picture {
      const [loss, gradient] = values;
      const stepped = addScaled(weights, -1, numbersToPlot(gradient, weights.length));
      const before = `Your loss for the given weights is ${numberToPlot(loss).toFixed(3)}.`;
      const after = `After one step against your gradient, the loss is ${meanLoss(stepped, examples).toFixed(3)}.`;
      return planeOf(examples, [
        { caption: before, line: boundaryOf(weights) },
        { caption: after, line: boundaryOf(stepped) },
      ]);
    }
    const subjects = ["the loss", "the gradient"];
    return { ...judgeExactly({ values, subjects, mistakes: LOSS_MISTAKES, solve }), picture };
  },
};

function descentPicture({ examples, steps }: DescentCase, answer: unknown): Picture {
  const history = times(steps + 1, (step) => numbersToPlot(itemOf(answer, step), featureCountOf(examples)));
  const losses = history.map((weights) => meanLoss(weights, examples));
  const frames = history.map((weights, step) => ({
    caption: `At step ${step} the loss is ${losses[step].toFixed(3)}.`,
    line: boundaryOf(weights),
  }));
  const curve: PictureOf<"chart"> = {
    kind: "chart",
    legend: "The loss of your weights after each step.",
    xLabel: "Step",
    yLabel: "Loss",
    // "lamp" is the name of the warm highlight color.
    lines: [{ name: "Training", tint: "lamp", points: losses.map((loss, step) => [step, loss]) }],
  };
  return { kind: "several", pictures: [planeOf(examples, frames), curve] };
}

export const logistic: Question<DescentCase> = {
  id: "logistic",
  title: "Gradient descent",
  points: 3,
  legend: EXAMPLES_LEGEND,
  cases: (random) =>
    [2, 3, 5, 8, 12, 40].map((exampleCount, index) => {
      const radius = random.pick([5, 6, 9, 10]);
      const noiseFeatures = index % 2 === 0 ? index : 0;
      return {
        examples: drawSightings(exampleCount, radius, noiseFeatures, random),
        rate: random.pick([0.4, 0.5, 0.8]),
        steps: exampleCount,
        seed: random.below(2 ** 31),
      };
    }),
  show: ({ examples, rate, steps }) => [`rate: ${rate}, steps: ${steps}`, ...showExamples(examples)],
  *simpler(testCase) {
    if (testCase.steps > 1) yield { ...testCase, steps: Math.ceil(testCase.steps / 2) };
    for (const examples of shorterLists(testCase.examples)) yield { ...testCase, examples };
  },
  async judge(testCase, ask) {
    const { values } = await ask({ name: "descend", calls: [[testCase.examples, testCase.rate, testCase.steps]] });
    const solve = (mistake?: DescentMistake) => [descend(testCase, mistake)];
    const subjects = [`the list of ${testCase.steps + 1} sets of weights`];
    const picture = (): Picture => descentPicture(testCase, values[0]);
    return { ...judgeExactly({ values, subjects, mistakes: DESCENT_MISTAKES, solve }), picture };
  },
};
