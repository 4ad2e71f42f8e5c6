/** Basic operations on discrete probability distributions held as arrays, shared by the games and the course. */
import type { Random } from "../core/random.ts";

/** A probability for each of several outcomes, by index. */
export type Distribution = ArrayLike<number>;

/** Values that differ by less than this share of the larger differ by rounding alone. */
const TIE_TOLERANCE = 1e-9;

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

/** Scales weights in place to sum to 1, and returns what they summed to. Weights that are all 0 stay so. */
export function normalize(weights: Float64Array | number[]): number {
  const total = sum(weights);
  if (total > 0) for (let index = 0; index < weights.length; index++) weights[index] /= total;
  return total;
}

export function entropyBits(distribution: Distribution): number {
  let bits = 0;
  for (let index = 0; index < distribution.length; index++) {
    const chance = distribution[index];
    if (chance > 0) bits -= chance * Math.log2(chance);
  }
  return bits;
}

/** The index of the largest value; of several that tie, the first. */
export function indexOfLargest(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) {
    if (values[index] - values[best] > TIE_TOLERANCE * Math.abs(values[index])) best = index;
  }
  return best;
}

/** Draws an index with a chance in proportion to its weight, using exactly one random number. */
export function sampleIndex(weights: ArrayLike<number>, random: Random): number {
  let left = random.next() * sum(weights);
  let drawn = 0;
  // Rounding may leave a little over at the end, which must not go to an outcome that cannot happen.
  for (let index = 0; index < weights.length && left >= 0; index++) {
    if (weights[index] > 0) drawn = index;
    left -= weights[index];
  }
  return drawn;
}
