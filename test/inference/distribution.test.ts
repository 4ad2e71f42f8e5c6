import { expect, it } from "vitest";
import { entropyBits, indexOfLargest, normalize, sampleIndex } from "../../src/inference/distribution.ts";

it("normalizes in place, and leaves weights that are all 0 alone", () => {
  const weights = [1, 0, 3];
  expect(normalize(weights)).toBe(4);
  expect(weights).toEqual([0.25, 0, 0.75]);
  const none = [0, 0];
  expect(normalize(none)).toBe(0);
  expect(none).toEqual([0, 0]);
});

it("measures entropy in bits", () => {
  expect(entropyBits([0.5, 0, 0.25, 0.25])).toBe(1.5);
  expect(entropyBits([0, 1])).toBe(0);
});

it("does not let rounding break a tie", () => {
  expect(indexOfLargest([0.1, 0.3, 0.1 + 0.2])).toBe(1);
  expect(indexOfLargest([0, 1e-300, 0])).toBe(1);
  expect(indexOfLargest([-3, -1, -2])).toBe(1);
});

it("never draws an outcome of weight 0, at either end of the stream's range", () => {
  const weights = [0, 0.1, 0.2, 0];
  expect(sampleIndex(weights, { next: () => 0 })).toBe(1);
  expect(sampleIndex(weights, { next: () => 1 })).toBe(2);
});
