/** Small helpers on lists of numbers, with which the Neural networks project makes its cases and checks answers. */
import type { Random } from "../../../core/random.ts";
import { sum } from "../../../inference/distribution.ts";
import { times } from "../grids.ts";

export type Vector = readonly number[];

export function dot(a: Vector, b: Vector): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index] * b[index];
  return total;
}

export function addScaled(vector: Vector, factor: number, other: Vector): number[] {
  return vector.map((value, index) => value + factor * other[index]);
}

export function zeroVector(count: number): number[] {
  return times(count, () => 0);
}

export function mean(values: Vector): number {
  return sum(values) / values.length;
}

/**
 * Random numbers from −1 to 1, in tenths so that a student can work a case by hand. None is 0, which would hide
 * mistakes.
 */
export function drawVector(count: number, random: Random): number[] {
  return times(count, () => (random.pick([-1, 1]) * (1 + random.below(10))) / 10);
}

export function isVector(value: unknown, length: number): value is number[] {
  return Array.isArray(value) && value.length === length && value.every((item) => Number.isFinite(item));
}

export function softmax(scores: Vector): number[] {
  const largest = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - largest));
  const total = sum(powers);
  return powers.map((power) => power / total);
}
