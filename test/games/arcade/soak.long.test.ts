/** Plays the game Arcade for a very long time, to find faults that are rare. */
import { expect, test } from "vitest";
import { auditGame } from "./audit.ts";

test("10 million ticks of Arcade over levels 1 to 21 leave no ghost stuck and nobody in a wall", () => {
  const seen = new Map<string, number>();
  for (let seed = 1; (seen.get("tick") ?? 0) < 10_000_000; seed++) {
    for (let level = 1; level <= 21; level++) {
      auditGame(level, seed * 100 + level, "random", seen);
      auditGame(level, seed * 100 + level, "nearest-dot", seen);
    }
  }
  console.log(Object.fromEntries(seen));
  for (const event of ["ghost-caught", "level-cleared", "life-lost"]) expect(seen.get(event)).toBeGreaterThan(0);
});
