/** Tests that generated and built-in mazes pass the maze checker, and that generated ones are well formed. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_IN_MAZES } from "../../src/maze/built-in/index.ts";
import { generateMaze } from "../../src/maze/generate/index.ts";
import { readMaze } from "../../src/maze/read.ts";
import { writeMaze } from "../../src/maze/write.ts";
import { designFaults } from "./design-faults.ts";

test("every seed and size gives a maze that passes the check and looks designed", () => {
  const side = (min) =>
    fc.oneof(
      { weight: 30, arbitrary: fc.integer({ min, max: 45 }) },
      { weight: 1, arbitrary: fc.integer({ min, max: 256 }) },
    );
  fc.assert(
    fc.property(fc.maxSafeNat(), side(9), side(7), (seed, width, height) => {
      const maze = generateMaze(seed, { width, height });
      expect([maze.width, maze.height]).toEqual([width, height]);
      expect(designFaults(maze)).toEqual([]);
    }),
    {
      numRuns: 500,
      examples: [
        [1, 14, 11],
        [50, 14, 31],
      ],
    },
  );
});

test("a seed names one maze, and other seeds give others", () => {
  expect(generateMaze(7).rows).toEqual(generateMaze(7).rows);
  expect(new Set(Array.from({ length: 50 }, (_, seed) => generateMaze(seed).rows.join())).size).toBe(50);
});

test.each([
  [8, 20],
  [20, 6],
  [257, 20],
  [20.5, 20],
])("refuses %d × %d", (width, height) => {
  expect(() => generateMaze(1, { width, height })).toThrow(/must be a whole number from \d to 256/);
});

test.each(Object.keys(BUILT_IN_MAZES))("the built-in %s passes the check", (name) => {
  expect(readMaze(writeMaze(BUILT_IN_MAZES[name])).problems).toEqual([]);
});
