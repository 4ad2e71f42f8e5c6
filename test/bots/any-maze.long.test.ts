import fc from "fast-check";
import { expect, test } from "vitest";
import { BOT_NAMES } from "../../src/bots/bot.ts";
import { playGame } from "../../src/bots/play.ts";
import { findBot, GAMES } from "../../src/catalog.ts";
import { checkSetup } from "../../src/core/setup.ts";
import { parseMaze, runBot } from "../../src/index.ts";
import { buildMaze } from "../../src/maze/build.ts";
import { scrambledRows, seeds } from "../games/chase/arbitraries.ts";

test("Arcade's expert clears level after level of a maze with one dot", () => {
  const { score } = runBot("arcade", "expert", { maze: parseMaze("######\n#P . #\n######"), maxTicks: 300 });
  expect(score).toBeGreaterThanOrEqual(30);
});

/** Half of them keep one dot only, as a course's search mazes do. */
const mazes = fc.tuple(scrambledRows("###...    o-G"), fc.boolean()).map(([rows, oneDot]) => {
  let kept = 0;
  return buildMaze(oneDot ? rows.map((row) => row.replace(/[.o]/g, (food) => (kept++ ? " " : food))) : rows);
});

/** Each start is on its own side, and the bottom row joins them up, as Capture demands. */
const teamMazes = scrambledRows("###...    o").map((rows) => {
  const body = rows.map((row) => `#${row.replace("P", " ").repeat(2)}# `);
  return buildMaze([...body, `13${" ".repeat(body[0].length - 4)}42`]);
});

test.each(GAMES.filter(({ ownMaze }) => ownMaze))("every bot of $id plays on any small maze", (game) => {
  const maxTicks = game.pace === "real-time" ? 100 : game.seats ? 40 : 4;
  fc.assert(
    fc.property(game.seats ? teamMazes : mazes, seeds, (maze, seed) => {
      for (const name of BOT_NAMES) {
        const { score } = playGame(game, checkSetup(game, { maze, seed }), findBot(game.id, name), maxTicks);
        expect(Number.isFinite(score)).toBe(true);
      }
    }),
    { numRuns: 40 },
  );
});
