/** Logistic regression, and the ways in which it is often got wrong. Three questions share it. */
import { sum } from "../../../inference/distribution.ts";
import type { Example, Label } from "./examples.ts";
import { addScaled, dot, type Vector, zeros } from "./vectors.ts";

export interface Method {
  lossOf?(score: number, label: Label): number;
  /** The slope of one example's loss with respect to its score. */
  slopeOf?(score: number, label: Label): number;
  readonly sumsLosses?: boolean;
  readonly sumsGradients?: boolean;
}

export const GRADIENT_MISTAKES: Readonly<Record<string, Method>> = {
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

export function exampleLoss(score: number, label: Label): number {
  const margin = label * score;
  // This form of −ln σ(margin) cannot overflow, however large a student's weights are.
  return Math.max(0, -margin) + Math.log1p(Math.exp(-Math.abs(margin)));
}

export function exampleSlope(score: number, label: Label): number {
  return -label * sigmoid(-label * score);
}

export function meanLoss(weights: Vector, examples: readonly Example[], method: Method = {}): number {
  const { lossOf = exampleLoss, sumsLosses } = method;
  const total = sum(examples.map(([features, label]) => lossOf(dot(weights, features), label)));
  return sumsLosses ? total : total / examples.length;
}

export function meanGradient(weights: Vector, examples: readonly Example[], method: Method = {}): number[] {
  const { slopeOf = exampleSlope, sumsGradients } = method;
  const share = sumsGradients ? 1 : 1 / examples.length;
  let gradient = zeros(weights.length);
  for (const [features, label] of examples) {
    gradient = addScaled(gradient, share * slopeOf(dot(weights, features), label), features);
  }
  return gradient;
}
