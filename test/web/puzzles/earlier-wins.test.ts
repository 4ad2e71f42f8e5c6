import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { streakOn } from "../../../src/web/puzzles/streak.ts";
import { storage } from "../browser-globals.ts";

// The fixture is what a release exported after two daily puzzles and a skipped walk-through. It is never recorded again.
test("version 1 of the puzzles' wins keeps its streak, and a skipped walk-through stays away", async () => {
  const { items } = JSON.parse(readFileSync("test/fixtures/stored-puzzles-v1.json", "utf8"));
  for (const [name, text] of Object.entries(items)) storage.items.set(`ghostlight:${name}`, text);
  const { puzzleWins } = await import("../../../src/web/storage/items/puzzles.ts");
  const steps = await import("../../../src/web/storage/items/walk-throughs.ts");
  expect(puzzleWins.value).toEqual(JSON.parse(items["puzzle-wins"]).data);
  expect(streakOn({ date: "2027-01-03", utcOffset: 0 }, puzzleWins.value)).toBe(2);
  expect(steps.ghostBusterWalkThroughStep.value).toBe(null);
  expect(steps.huntWalkThroughStep.value).toBe(0);
});
