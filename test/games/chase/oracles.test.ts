/** Compares Dot Muncher and Four Ghosts with their oracles: slow, separate implementations of their rules. */
import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dotMuncher } from "../../../src/games/dot-muncher/index.ts";
import { fourGhosts } from "../../../src/games/four-ghosts/index.ts";
import winning from "../../fixtures/winning-inputs.json" with { type: "json" };
import { keys, scrambledRows, seeds } from "./arbitraries.ts";
import { dotMuncherOracle } from "./oracles/dot-muncher.ts";
import { fourGhostsOracle } from "./oracles/four-ghosts.ts";
import { type Keys, keysFrom, Play, scoresOf } from "./play.ts";

describe.each([
  { game: dotMuncher, oracleFor: dotMuncherOracle },
  { game: fourGhosts, oracleFor: fourGhostsOracle },
])("$game.title agrees with a slow, separate reading of its rules", ({ game, oracleFor }) => {
  function compare(rows: string[], seed: number, keys: Keys, ticks: number) {
    const play = new Play(game, { rows, seed, keys });
    const oracle = oracleFor(rows);
    while (play.now.status === "playing" && play.now.tick < ticks) {
      const key = keys[play.now.tick] ?? null;
      play.step();
      const made = play.decisions.splice(0);
      const expected = oracle.step(key, (ghost) => made.find((decision) => decision.ghost === ghost)?.chose);
      deepStrictEqual(play.now, oracle.snapshot());
      deepStrictEqual(
        made.map((made) => ({ from: made.from, target: made.aim.target, scores: scoresOf(made), chose: made.chose })),
        expected,
      );
    }
    return play.now;
  }
  const ownRows = [...game.ownMaze.rows];

  test("through a whole winning game", () => {
    const { seed, inputs, ticks } = winning[game.id];
    expect(compare(ownRows, seed, keysFrom(inputs), ticks).status).toBe("won");
  });

  test("on its own maze, whatever is pressed", () => {
    fc.assert(
      fc.property(seeds, keys, (seed, keys) => void compare(ownRows, seed, keys, 2000)),
      { numRuns: 20 },
    );
  });

  test("on scrambled mazes", () => {
    const mazes = scrambledRows("##########..........     oo13", 3);
    fc.assert(
      fc.property(mazes, seeds, keys, (rows, seed, keys) => void compare(rows, seed, keys, 700)),
      { numRuns: 80 },
    );
  });
});
