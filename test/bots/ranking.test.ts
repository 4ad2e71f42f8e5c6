import { expect, test } from "vitest";
import { defaultMaxTicks, playGame } from "../../src/bots/play.ts";
import { compareMerits, meritOf, rankedScore } from "../../src/bots/ranking.ts";
import { findGame, GAMES } from "../../src/catalog.ts";
import { checkSetup } from "../../src/core/setup.ts";
import { maxTicksFrom } from "../../src/library/settings.ts";

test.each(GAMES)("in $title, the best loss ranks below the worst win", (game) => {
  const { options } = checkSetup(game, {});
  const win = meritOf(game, options, { seed: 1, ended: "won", score: -9999, ticks: 9999 });
  for (const ended of ["lost", "bot-error", "cut-short", "drawn"]) {
    expect(compareMerits(meritOf(game, options, { seed: 1, ended, score: 99_999, ticks: 1 }), win)).toBeLessThan(0);
  }
});

test.each([
  ["ghost-buster", "won", 4, 12, 4],
  // The credit that is left over is worth nothing without the ghost.
  ["ghost-buster", "lost", 13, 2, 0],
  // One ghost for 200 points, and all the 300 turns at a point each.
  ["hunt", "lost", 190, 10, -100],
  // Classroom's rules have taken 500 from a loss already, but not from a forfeit.
  ["classroom", "lost", -503, 3, -503],
  ["classroom", "bot-error", -3, 3, -503],
  ["outwit", "lost", -2, 2, -10_000],
  ["arcade", "lost", 2400, 900, 2400],
])("%s, %s with %i after %i ticks, counts as %i", (id, ended, score, ticks, expected) => {
  const game = findGame(id);
  expect(rankedScore(game, checkSetup(game, {}).options, { seed: 1, ended, score, ticks })).toBe(expected);
});

test("the default limit lets a long game of Capture end", () => {
  const capture = findGame("capture");
  const stands = () => ({ act: () => "stop" });
  const setup = checkSetup(capture, { options: { length: 10_004 } });
  expect(playGame(capture, setup, stands)).toMatchObject({ ended: "drawn", ticks: 10_004 });
  expect(defaultMaxTicks(capture, { length: 40 })).toBe(10_000);
  expect(maxTicksFrom(capture, { options: { length: 12_000 } })).toBe(12_000);
});
