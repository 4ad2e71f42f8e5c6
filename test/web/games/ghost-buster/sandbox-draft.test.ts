import { expect, test } from "vitest";
import { priorOf, withPainted } from "../../../../src/web/games/ghost-buster/sandbox/draft.ts";

test("weights outside a narrowed grid are back when it grows again, even after more painting", () => {
  const narrowed = {
    width: 2,
    height: 1,
    prior: [
      [1, 1, 30],
      [0, 3, 10],
    ],
  };
  const prior = withPainted(narrowed, [[10, 1]]);
  expect(priorOf({ width: 4, height: 2, prior })).toEqual([
    [10, 1, 30, 1],
    [0, 3, 10, 1],
  ]);
});
