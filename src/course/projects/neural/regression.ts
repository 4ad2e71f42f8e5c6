/**
 * Computes the loss and the gradient of logistic regression, both rightly and with the mistakes that students often
 * make. Several questions of the Neural networks project share it. A label is 1 or −1, and an example's score is the
 * dot product of the weights and its features.
 */
import { sum } from "../../../inference/distribution.ts";
import type { ClassLabel, LabeledExample } from "./examples.ts";
import { addScaled, dot, type Vector, zeroVector } from "./vectors.ts";

/** How wrong code differs from logistic regression. With no field set, it is the right calculation. */
export interface RegressionMistake {
  lossOf?(score: number, label: ClassLabel): number;
  /** The slope of one example's loss with respect to its score. */
  slopeOf?(score: number, label: ClassLabel): number;
  readonly sumsLosses?: boolean;
  readonly sumsGradients?: boolean;
}

/** Known mistakes, by the message that the student gets. */
export const GRADIENT_MISTAKES: Readonly<Record<string, RegressionMistake>> = {
  "Your gradient is a sum over the examples. It should be their mean.": { sumsGradients: true },
  "You use the chance of the right label in the gradient, where that of the wrong one belongs.": {
    slopeOf: (score, label) => -label * sigmoid(label * score),
  },
  "Your gradient is the one for labels of 0 and 1. Ours are −1 and 1.": {
    slopeOf: (score, label) => sigmoid(score) - label,
  },
};

export function sigmoid(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

export function exampleLoss(score: number, label: ClassLabel): number {
  const margin = label * score;
  // This form of −ln σ(margin) cannot overflow, however large a student's weights are.
  return Math.max(0, -margin) + Math.log1p(Math.exp(-Math.abs(margin)));
}

export function exampleSlope(score: number, label: ClassLabel): number {
  return -label * sigmoid(-label * score);
}

export function meanLoss(
  weights: Vector,
  examples: readonly LabeledExample[],
  mistake: RegressionMistake = {},
): number {
  const { lossOf = exampleLoss, sumsLosses } = mistake;
  const total = sum(examples.map(([features, label]) => lossOf(dot(weights, features), label)));
  return sumsLosses ? total : total / examples.length;
}

export function meanGradient(
  weights: Vector,
  examples: readonly LabeledExample[],
  mistake: RegressionMistake = {},
): number[] {
  const { slopeOf = exampleSlope, sumsGradients } = mistake;
  const share = sumsGradients ? 1 : 1 / examples.length;
  let gradient = zeroVector(weights.length);
  for (const [features, label] of examples) {
    gradient = addScaled(gradient, share * slopeOf(dot(weights, features), label), features);
  }
  return gradient;
}
