/** The student chooses a weight decay on held-out examples. We then try the choice on test examples of our own. */
import { Random } from "../../../core/random.ts";
import { itemOf, numberToDraw } from "../answer-parts.ts";
import type { Picture } from "../pictures.ts";
import type { Question, Seeded } from "../question.ts";
import { judgeExactly, shorterLists, written } from "./exact.ts";
import { drawSightings, EXAMPLES_LEGEND, type Example, showExamples } from "./examples.ts";
import { GRADIENT_MISTAKES, type Method as GradientMethod, meanGradient, meanLoss } from "./regression.ts";
import { addScaled, type Vector, zeros } from "./vectors.ts";

const RATE = 0.5;
const RADIUS = 7;
const DECAYS = [0, 0.03, 0.1, 0.2, 0.4, 0.8];
const TEST_EXAMPLES = 400;
/** The best decay leads by this much, so that rounding cannot change the choice. */
const LEAST_LEAD = 1e-4;
/** In the case that overfits, the held-out loss with no decay is at least so many times the best. */
const LEAST_OVERFIT = 1.25;

interface DecayCase extends Seeded {
  readonly training: readonly Example[];
  readonly heldOut: readonly Example[];
  readonly decays: Vector;
  readonly steps: number;
}

type Losses = readonly [training: number, heldOut: number];

interface Method extends GradientMethod {
  /** What the choice makes as small as it can. */
  costOf?(losses: Losses): number;
  /** What each weight loses in a step, as a share of itself. */
  shrinkageOf?(decay: number): number;
  readonly trainsOnAll?: boolean;
  readonly keepsWeights?: boolean;
  readonly returnsIndex?: boolean;
}

const MISTAKES: Readonly<Record<string, Method>> = {
  ...GRADIENT_MISTAKES,
  "You choose by the training loss, which favors the weights that overfit.": { costOf: ([training]) => training },
  "You choose the highest held-out loss. Lower is better.": { costOf: ([, heldOut]) => -heldOut },
  "You train on the held-out examples too, so they no longer test anything.": { trainsOnAll: true },
  "You carry the weights over from one decay to the next. Start each from 0.": { keepsWeights: true },
  "Your training does not use the decay.": { shrinkageOf: () => 0 },
  "You do not multiply the decay by the rate.": { shrinkageOf: (decay) => decay },
  "You return the best decay's place in the list. Return the decay itself.": { returnsIndex: true },
};

function trainEach({ training, heldOut, decays, steps }: DecayCase, method: Method = {}): Vector[] {
  const { shrinkageOf = (decay) => RATE * decay, trainsOnAll, keepsWeights } = method;
  const examples = trainsOnAll ? [...training, ...heldOut] : training;
  const start = zeros(training[0][0].length);
  let weights = start;
  return decays.map((decay) => {
    if (!keepsWeights) weights = start;
    for (let step = 0; step < steps; step++) {
      const shrunk = addScaled(weights, -shrinkageOf(decay), weights);
      weights = addScaled(shrunk, -RATE, meanGradient(weights, examples, method));
    }
    return weights;
  });
}

function choose(example: DecayCase, method: Method = {}): [decay: number, losses: Losses[]] {
  const { costOf = ([, heldOut]) => heldOut, returnsIndex } = method;
  const losses = trainEach(example, method).map(
    (weights): Losses => [meanLoss(weights, example.training), meanLoss(weights, example.heldOut)],
  );
  const costs = losses.map(costOf);
  const best = costs.indexOf(Math.min(...costs));
  return [returnsIndex ? best : example.decays[best], losses];
}

function heldOutLosses(example: DecayCase): number[] {
  return trainEach(example).map((weights) => meanLoss(weights, example.heldOut));
}

function hasClearBest(losses: Vector): boolean {
  const [best, second] = losses.toSorted((a, b) => a - b);
  return second - best >= LEAST_LEAD;
}

function overfits(losses: Vector): boolean {
  const best = Math.min(...losses);
  return losses[0] >= LEAST_OVERFIT * best && losses[losses.length - 1] > best;
}

function needsNoDecay(losses: Vector): boolean {
  return losses[0] === Math.min(...losses);
}

interface Plan {
  /** The number of training examples. Twice as many are held out. */
  readonly count: number;
  readonly coins: number;
  readonly decays: Vector;
  readonly steps: number;
  suits?(heldOutLosses: Vector): boolean;
}

const PLANS: readonly Plan[] = [
  { count: 2, coins: 0, decays: [0, 0.5], steps: 2 },
  { count: 3, coins: 1, decays: [0.4, 0, 0.8], steps: 4 },
  { count: 4, coins: 3, decays: [0.1, 0.6, 0.3], steps: 8 },
  { count: 16, coins: 0, decays: [0, 0.1, 0.4], steps: 12, suits: needsNoDecay },
  { count: 14, coins: 8, decays: DECAYS, steps: 60, suits: overfits },
];

function drawCase({ count, coins, decays, steps, suits = () => true }: Plan, random: Random): DecayCase {
  for (;;) {
    const training = drawSightings(count, RADIUS, coins, random);
    const heldOut = drawSightings(2 * count, RADIUS, coins, random);
    const example = { training, heldOut, decays, steps, seed: random.below(2 ** 31) };
    const losses = heldOutLosses(example);
    if (hasClearBest(losses) && suits(losses)) return example;
  }
}

/** The loss of each decay's weights on examples that the student's code never sees. */
function testLosses(example: DecayCase): number[] {
  const coins = example.training[0][0].length - 3;
  const test = drawSightings(TEST_EXAMPLES, RADIUS, coins, Random.seeded(example.seed, "homework"));
  return trainEach(example).map((weights) => meanLoss(weights, test));
}

function pictureOf(example: DecayCase, answer: unknown): Picture {
  const { decays } = example;
  const own = (column: number): number[] =>
    decays.map((_, row) => numberToDraw(itemOf(itemOf(itemOf(answer, 1), row), column)));
  const pointsOf = (losses: Vector): [number, number][] =>
    decays.map((decay, row): [number, number] => [decay, losses[row]]).sort(([a], [b]) => a - b);
  return {
    kind: "chart",
    legend: `You chose the decay ${written(itemOf(answer, 0))}. Your code never saw the test examples.`,
    xLabel: "Decay",
    yLabel: "Loss",
    lines: [
      { name: "Training", tint: "lamp", points: pointsOf(own(0)) },
      { name: "Held out", tint: "cool", points: pointsOf(own(1)) },
      { name: "Test", tint: "good", points: pointsOf(testLosses(example)), style: "dashed" },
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
    `decays: ${written(decays)}, rate: ${RATE}, steps: ${steps}`,
    "training:",
    ...showExamples(training),
    "held out:",
    ...showExamples(heldOut),
  ],
  *simpler(example) {
    if (example.steps > 2) yield { ...example, steps: Math.ceil(example.steps / 2) };
    for (const decays of shorterLists(example.decays)) yield { ...example, decays };
    for (const training of shorterLists(example.training)) yield { ...example, training };
    for (const heldOut of shorterLists(example.heldOut)) yield { ...example, heldOut };
  },
  isSound: (example) => hasClearBest(heldOutLosses(example)),
  async judge(example, ask) {
    const { training, heldOut, decays, steps } = example;
    const { values } = await ask({ name: "chooseDecay", calls: [[training, heldOut, decays, RATE, steps]] });
    const solve = (method?: Method) => [choose(example, method)];
    const picture = (): Picture => pictureOf(example, values[0]);
    return { ...judgeExactly({ values, subjects: ["the decay and the losses"], mistakes: MISTAKES, solve }), picture };
  },
};
