import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expert } from "../../src/bots/classroom.ts";
import { playGame } from "../../src/bots/play.ts";
import { random } from "../../src/bots/random.ts";
import { checkSetup } from "../../src/core/setup.ts";
import { classroom } from "../../src/games/classroom/index.ts";
import { parseMaze } from "../../src/maze/read.ts";

const read = (name) => readFileSync(join(process.env.REFERENCE_DATA, "berkeley", name), "utf8");
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function playBatch(bot, mazeName, options, firstSeed, games) {
  const setup = checkSetup(classroom, { maze: parseMaze(read(`${mazeName}.lay`)), options });
  const results = Array.from({ length: games }, (_, k) => playGame(classroom, { ...setup, seed: firstSeed + k }, bot));
  return {
    scores: results.map(({ score }) => score),
    turns: results.map(({ ticks }) => ticks),
    wins: results.map(({ ended }) => Number(ended === "won")),
  };
}

test.each(JSON.parse(read("random-play.json")))("random play on $maze with $ghosts ghosts is Berkeley's", (row) => {
  const games = 100_000;
  const { scores, turns, wins } = playBatch(random, row.maze, { ghosts: row.ghosts }, 1, games);
  const errorsApart = (ours, theirs, spread) =>
    Math.abs(mean(ours) - theirs) / (spread * Math.sqrt(1 / row.games + 1 / games));
  expect(errorsApart(scores, row.score, row.scoreSd)).toBeLessThan(4);
  expect(errorsApart(turns, row.turns, row.turnsSd)).toBeLessThan(4);
  const winRate = Math.max(row.wins, 1) / row.games;
  expect(errorsApart(wins, row.wins / row.games, Math.sqrt(winRate * (1 - winRate)))).toBeLessThan(4);
});

test.each([1, 700_001])("from seed %i the expert wins on smallClassic against one random ghost", (seed) => {
  const { scores, wins } = playBatch(expert, "smallClassic", { ghostCount: 1 }, seed, 200);
  expect(mean(wins)).toBeGreaterThanOrEqual(0.98);
  expect(mean(scores)).toBeGreaterThanOrEqual(1100);
});

test.each([1, 700_001])("from seed %i the expert averages 2,900 on contestClassic", (seed) => {
  const { scores } = playBatch(expert, "contestClassic", { ghosts: "directional", ghostCount: 3 }, seed, 100);
  expect(mean(scores)).toBeGreaterThanOrEqual(2900);
});
