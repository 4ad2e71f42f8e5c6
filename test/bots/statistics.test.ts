import { expect, test } from "vitest";
import { RunningMean, shareInterval } from "../../src/bots/statistics.ts";

function meanOf(values) {
  const mean = new RunningMean();
  for (const value of values) mean.add(value);
  return mean;
}

// Student's t at 97.5%, from the printed tables.
test.each([
  [2, 12.706],
  [3, 4.303],
  [5, 2.776],
  [6, 2.571],
  [10, 2.262],
  [31, 2.042],
  [121, 1.98],
])("the interval of %i values is %f standard errors wide on each side", (count, t) => {
  const values = Array.from({ length: count }, (_, index) => 1e9 + index);
  const standardError = Math.sqrt((count + 1) / 12);
  const [low, high] = meanOf(values).interval();
  expect((low + high) / 2).toBeCloseTo(1e9 + (count - 1) / 2, 5);
  expect((high - low) / 2 / standardError).toBeCloseTo(t, 2);
});

test("too few games give no interval", () => {
  expect(meanOf([5]).interval()).toBeNull();
  expect(shareInterval(0, 0)).toBeNull();
});

test.each([
  [0, 20],
  [1, 29],
  [81, 263],
  [20, 20],
])("the ends of Wilson's interval for %i of %i are 1.96 errors from it", (wins, games) => {
  const [low, high] = shareInterval(wins, games);
  const errorsAway = (share) => (wins / games - share) / Math.sqrt((share * (1 - share)) / games);
  if (wins === 0) expect(low).toBe(0);
  else expect(errorsAway(low)).toBeCloseTo(1.96, 3);
  if (wins === games) expect(high).toBe(1);
  else expect(errorsAway(high)).toBeCloseTo(-1.96, 3);
});
