import { expect, test } from "vitest";
import { playGame } from "../../src/bots/play.ts";
import { SeatedBot } from "../../src/bots/seated-bot.ts";
import { findBot, findGame } from "../../src/catalog.ts";
import { checkSetup } from "../../src/core/setup.ts";
import { buildMaze } from "../../src/maze/build.ts";

const seedsFrom = (first, count) => Array.from({ length: count }, (_, k) => first + k);

// Four Ghosts leaves nothing to chance, so every seed gives the same game.
test.each([
  ["dot-muncher", 1, 60, 0.95],
  ["dot-muncher", 700_001, 60, 0.95],
  ["four-ghosts", 1, 2, 1],
  ["classroom", 1, 30, 0.9],
])("%s's expert wins from seed %i", (id, first, games, share) => {
  const game = findGame(id);
  const results = seedsFrom(first, games).map((seed) =>
    playGame(game, checkSetup(game, { seed }), findBot(id, "expert")),
  );
  expect(results.filter(({ ended }) => ended === "won").length).toBeGreaterThanOrEqual(share * games);
});

test.each([1, 700_001])("Arcade's expert clears the fifth level from seed %i", (first) => {
  const game = findGame("arcade");
  const levels = seedsFrom(first, 10).map((seed) => {
    const setup = checkSetup(game, { seed });
    const state = game.start(setup);
    const seat = new SeatedBot(game, setup, findBot("arcade", "expert"));
    while (state.status === "playing" && state.level <= 5 && state.tick < 60_000) game.step(state, seat.decide(state));
    return state.level;
  });
  expect(levels.filter((level) => level > 5).length).toBeGreaterThanOrEqual(9);
});

test.each(["classroom", "dot-muncher", "four-ghosts", "arcade"])(
  "%s's expert plays the largest maze, full of ghosts",
  (id) => {
    const rows = Array.from({ length: 256 }, () => Array(256).fill("."));
    rows[128][128] = "P";
    for (let ghost = 0; ghost < 64; ghost++) rows[124 + (ghost >> 3)][134 + (ghost & 7)] = "G";
    const game = findGame(id);
    const options = id === "classroom" ? { ghostCount: 64 } : {};
    const setup = checkSetup(game, { maze: buildMaze(rows.map((row) => row.join(""))), options });
    const { ended, score } = playGame(game, setup, findBot(id, "expert"), id === "classroom" ? 40 : 320);
    expect(ended).toBe("cut-short");
    expect(score).toBeGreaterThan(300);
  },
);
