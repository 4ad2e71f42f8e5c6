/**
 * Checks the Neural networks project's question on model selection. The student trains logistic regression with several
 * weight decays, and chooses the one with the lowest loss on held-out examples. An example is a noisy sighting of the
 * ghost Clyde, labeled with whether he chases the player.
 *
 * The question's `judge` checks one test case, and runs the student's function through `ask`. `simpler` gives smaller
 * cases, to shrink one that failed.
 */
import { Random } from "../../../core/random.ts";
import { itemOf, numberToPlot } from "../answer-parts.ts";
import type { Picture } from "../pictures.ts";
import type { Question, TestCase } from "../question.ts";
import { formatRounded, judgeExactly, shorterLists } from "./exact.ts";
import { drawSightings, EXAMPLES_LEGEND, featureCountOf, type LabeledExample, showExamples } from "./examples.ts";
import { GRADIENT_MISTAKES, meanGradient, meanLoss, type RegressionMistake } from "./regression.ts";
import { addScaled, type Vector, zeroVector } from "./vectors.ts";

const LEARNING_RATE = 0.5;
/** Clyde retreats within this many tiles of the player. */
const RADIUS = 7;
const DECAYS = [0, 0.03, 0.1, 0.2, 0.4, 0.8];
const TEST_EXAMPLES = 400;
/** The best decay's held-out loss is lower than the next by this much, so that rounding cannot change the choice. */
const MIN_LOSS_LEAD = 1e-4;
/** In the case that overfits, the held-out loss with no decay is at least so many times the best. */
const MIN_OVERFIT_RATIO = 1.25;

interface DecayCase extends TestCase {
  readonly training: readonly LabeledExample[];
  readonly heldOut: readonly LabeledExample[];
  readonly decays: Vector;
  /** The number of steps of gradient descent. */
  readonly steps: number;
}

type Losses = readonly [training: number, heldOut: number];

/** How wrong code differs from the right training and choice. With no field set, it is the right calculation. */
interface Mistake extends RegressionMistake {
  /** What the choice makes as small as it can. */
  costOf?(losses: Losses): number;
  /** What each weight loses in a step, as a share of itself. */
  shrinkageOf?(decay: number): number;
  readonly trainsOnAll?: boolean;
  readonly keepsWeights?: boolean;
  readonly returnsIndex?: boolean;
}

/** Known mistakes, by the message that the student gets. */
const MISTAKES: Readonly<Record<string, Mistake>> = {
  ...GRADIENT_MISTAKES,
  "You choose by the training loss, which favors the weights that overfit.": { costOf: ([training]) => training },
  "You choose the highest held-out loss. Lower is better.": { costOf: ([, heldOut]) => -heldOut },
  "You train on the held-out examples too, so they no longer test anything.": { trainsOnAll: true },
  "You carry the weights over from one decay to the next. Start each from 0.": { keepsWeights: true },
  "Your training does not use the decay.": { shrinkageOf: () => 0 },
  "You do not multiply the decay by the rate.": { shrinkageOf: (decay) => decay },
  "You return the best decay's place in the list. Return the decay itself.": { returnsIndex: true },
};

/** The trained weights for each decay. */
function trainEach({ training, heldOut, decays, steps }: DecayCase, mistake: Mistake = {}): Vector[] {
  const { shrinkageOf = (decay) => LEARNING_RATE * decay, trainsOnAll, keepsWeights } = mistake;
  const examples = trainsOnAll ? [...training, ...heldOut] : training;
  const start = zeroVector(featureCountOf(training));
  let weights = start;
  return decays.map((decay) => {
    if (!keepsWeights) weights = start;
    for (let step = 0; step < steps; step++) {
      const shrunk = addScaled(weights, -shrinkageOf(decay), weights);
      weights = addScaled(shrunk, -LEARNING_RATE, meanGradient(weights, examples, mistake));
    }
    return weights;
  });
}

function choose(testCase: DecayCase, mistake: Mistake = {}): [decay: number, losses: Losses[]] {
  const { costOf = ([, heldOut]) => heldOut, returnsIndex } = mistake;
  const losses = trainEach(testCase, mistake).map(
    (weights): Losses => [meanLoss(weights, testCase.training), meanLoss(weights, testCase.heldOut)],
  );
  const costs = losses.map(costOf);
  const best = costs.indexOf(Math.min(...costs));
  return [returnsIndex ? best : testCase.decays[best], losses];
}

function heldOutLosses(testCase: DecayCase): number[] {
  return trainEach(testCase).map((weights) => meanLoss(weights, testCase.heldOut));
}

function hasClearBest(losses: Vector): boolean {
  const [best, second] = losses.toSorted((a, b) => a - b);
  return second - best >= MIN_LOSS_LEAD;
}

function overfits(losses: Vector): boolean {
  const best = Math.min(...losses);
  return losses[0] >= MIN_OVERFIT_RATIO * best && losses[losses.length - 1] > best;
}

function needsNoDecay(losses: Vector): boolean {
  return losses[0] === Math.min(...losses);
}

/** The recipe for one test case. */
interface Plan {
  /** The number of training examples. Twice as many are held out. */
  readonly count: number;
  /** The number of random features, which invite overfitting. */
  readonly noiseFeatures: number;
  readonly decays: Vector;
  readonly steps: number;
  /** Whether a drawn case shows what this plan is for. Cases are drawn until one does. */
  suits?(heldOutLosses: Vector): boolean;
}

const PLANS: readonly Plan[] = [
  { count: 2, noiseFeatures: 0, decays: [0, 0.5], steps: 2 },
  { count: 3, noiseFeatures: 1, decays: [0.4, 0, 0.8], steps: 4 },
  { count: 4, noiseFeatures: 3, decays: [0.1, 0.6, 0.3], steps: 8 },
  { count: 16, noiseFeatures: 0, decays: [0, 0.1, 0.4], steps: 12, suits: needsNoDecay },
  { count: 14, noiseFeatures: 8, decays: DECAYS, steps: 60, suits: overfits },
];

function drawCase({ count, noiseFeatures, decays, steps, suits = () => true }: Plan, random: Random): DecayCase {
  for (;;) {
    const training = drawSightings(count, RADIUS, noiseFeatures, random);
    const heldOut = drawSightings(2 * count, RADIUS, noiseFeatures, random);
    const testCase = { training, heldOut, decays, steps, seed: random.below(2 ** 31) };
    const losses = heldOutLosses(testCase);
    if (hasClearBest(losses) && suits(losses)) return testCase;
  }
}

/** The loss of each decay's weights on examples that the student's code never sees. */
function testLosses(testCase: DecayCase): number[] {
  // The first three features are the constant 1, x and y.
  const noiseFeatures = featureCountOf(testCase.training) - 3;
  // "homework" names one of the seed's separate streams of random numbers.
  const test = drawSightings(TEST_EXAMPLES, RADIUS, noiseFeatures, Random.seeded(testCase.seed, "homework"));
  return trainEach(testCase).map((weights) => meanLoss(weights, test));
}

function pictureOf(testCase: DecayCase, answer: unknown): Picture {
  const { decays } = testCase;
  const chosenDecay = itemOf(answer, 0);
  const lossPairs = itemOf(answer, 1);
  const lossesOnTraining = decays.map((_, row) => numberToPlot(itemOf(itemOf(lossPairs, row), 0)));
  const lossesOnHeldOut = decays.map((_, row) => numberToPlot(itemOf(itemOf(lossPairs, row), 1)));
  const pointsOf = (losses: Vector): [number, number][] =>
    decays.map((decay, row): [number, number] => [decay, losses[row]]).sort(([a], [b]) => a - b);
  return {
    kind: "chart",
    legend: `You chose the decay ${formatRounded(chosenDecay)}. Your code never saw the test examples.`,
    xLabel: "Decay",
    yLabel: "Loss",
    // A tint is a color: "lamp" is the warm highlight, and "cool" is neutral.
    lines: [
      { name: "Training", tint: "lamp", points: pointsOf(lossesOnTraining) },
      { name: "Held out", tint: "cool", points: pointsOf(lossesOnHeldOut) },
      { name: "Test", tint: "good", points: pointsOf(testLosses(testCase)), style: "dashed" },
    ],
  };
}

export const heldOut: Question<DecayCase> = {
  id: "held-out",
  title: "Choosing on held-out data",
  points: 4,
  legend: EXAMPLES_LEGEND,
  cases: (random) => PLANS.map((plan) => drawCase(plan, random)),
  show: ({ training, heldOut, decays, steps }) => [
    `decays: ${formatRounded(decays)}, rate: ${LEARNING_RATE}, steps: ${steps}`,
    "training:",
    ...showExamples(training),
    "held out:",
    ...showExamples(heldOut),
  ],
  *simpler(testCase) {
    if (testCase.steps > 2) yield { ...testCase, steps: Math.ceil(testCase.steps / 2) };
    for (const decays of shorterLists(testCase.decays)) yield { ...testCase, decays };
    for (const training of shorterLists(testCase.training)) yield { ...testCase, training };
    for (const heldOut of shorterLists(testCase.heldOut)) yield { ...testCase, heldOut };
  },
  isValidCase: (testCase) => hasClearBest(heldOutLosses(testCase)),
  async judge(testCase, ask) {
    const { training, heldOut, decays, steps } = testCase;
    const { values } = await ask({ name: "chooseDecay", calls: [[training, heldOut, decays, LEARNING_RATE, steps]] });
    // This gives the right answer, or that of code with a mistake. `subjects` names the answer in the feedback.
    const solve = (mistake?: Mistake) => [choose(testCase, mistake)];
    const picture = (): Picture => pictureOf(testCase, values[0]);
    return { ...judgeExactly({ values, subjects: ["the decay and the losses"], mistakes: MISTAKES, solve }), picture };
  },
};
