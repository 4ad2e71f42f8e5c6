/** Tests the maze generator at thousands of sizes. */
import { expect, test } from "vitest";
import { generateMaze } from "../../src/maze/generate/index.ts";
import { designFaults } from "./design-faults.ts";

test("every size up to 60 × 60, with five seeds each, and every width and height up to the limit", () => {
  const check = (seed, width, height) =>
    expect(designFaults(generateMaze(seed, { width, height })), `seed ${seed}, ${width} × ${height}`).toEqual([]);
  for (let width = 9; width <= 60; width++) {
    for (let height = 7; height <= 60; height++) for (let seed = 0; seed < 5; seed++) check(seed, width, height);
  }
  for (let side = 61; side <= 256; side++) check(side, side, 317 - side);
});
