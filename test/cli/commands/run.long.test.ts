import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../../src/catalog.ts";
import { runBot } from "../../../src/index.ts";
import { ghostlight, scratchFile } from "../../support/cli.ts";

const CORRIDOR = scratchFile("corridor.txt", "######\n# P..#\n######\n");
const GO_RIGHT = 'export default () => ({ act: () => "right" });';

function run(...args) {
  const { status, stdout, stderr } = ghostlight("run", ...args, "--json");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

describe.each(GAMES)("$id", ({ id }) => {
  test("game k has seed S + k whichever job plays it, and the first is saved as a replay", () => {
    const replay = scratchFile("game.json", "");
    const report = run(
      id,
      "--games",
      "12",
      "--seed",
      "31",
      "--jobs",
      "2",
      "--max-ticks",
      "900",
      "--save-replay",
      replay,
    );
    const results = Array.from({ length: 12 }, (_, k) => runBot(id, "random", { seed: 31 + k, maxTicks: 900 }));
    const mean = (field) => results.reduce((sum, result) => sum + result[field], 0) / 12;
    const wins = results.filter(({ ended }) => ended === "won").length;
    expect(report).toMatchObject({
      game: id,
      games: 12,
      wins,
      meanScore: mean("score"),
      meanTicks: mean("ticks"),
      results,
    });
    const saved = JSON.parse(readFileSync(replay, "utf8"));
    expect(saved).toMatchObject({ seed: 31, ticks: results[0].ticks, result: { score: results[0].score } });
  });
});

test("a long batch prints the same bytes on one job and on three", () => {
  const output = (jobs) => ghostlight("run", "classroom", "--games", "5000", "--json", "--jobs", jobs).stdout;
  const alone = output("1");
  expect(JSON.parse(alone).results).toHaveLength(5000);
  expect(output("3")).toBe(alone);
});

test("options reach the game, in any letter case", () => {
  const options = { ghosts: "directional", ghostCount: 1 };
  const { results } = run("Classroom", "--bot", "Random", "--ghosts", "Directional", "--ghost-count", "1");
  expect(results).toEqual([runBot("classroom", "random", { options })]);
});

test("several bots play the same seeds, and are compared with the first", () => {
  const stop = scratchFile("stop.mjs", 'export default () => ({ act: () => "stop" });');
  const flags = ["classroom", "--maze", CORRIDOR, "--games", "2", "--max-ticks", "5"];
  const bots = ["--bot", scratchFile("right.mjs", GO_RIGHT), "--bot", stop];
  expect(run(...flags, ...bots)).toMatchObject({
    wins: 2,
    meanScore: 518,
    others: [
      { bot: stop, cutShort: 2, meanScore: -5, scoreDifference: { mean: -523 }, results: [{ seed: 1 }, { seed: 2 }] },
    ],
  });
  const { stdout } = ghostlight("run", ...flags, ...bots);
  expect(stdout).toMatch(/right.mjs +2 +0 +0 +0 +100.0% \[34.2, 100.0\] +518.0 ± 0.0 +2.0\n/);
  expect(stdout).toContain("stop.mjs scores 523.0 ± 0.0 less than");
});

test("a spoiled game counts as a loss in the means, and keeps its own score", () => {
  const quitter = scratchFile(
    "quit.mjs",
    'export default () => ({ act: ({ tick }) => (tick ? null.oops : "right") });',
  );
  const bots = ["--bot", scratchFile("right.mjs", GO_RIGHT), "--bot", quitter];
  const { others } = JSON.parse(ghostlight("run", "classroom", "--maze", CORRIDOR, ...bots, "--json").stdout);
  // One dot and one move make 9 points, and losing costs 500.
  expect(others).toMatchObject([{ meanScore: -491, scoreDifference: { mean: -491 - 518 }, results: [{ score: 9 }] }]);
});

test.each([
  ["classroom", -500],
  ["ghost-buster", 0],
  ["hunt", -300],
  ["arcade", 0],
])("a bot that cannot start counts for the least in %s", (game, meanScore) => {
  const file = scratchFile("bot.mjs", "export default () => null.oops;");
  expect(JSON.parse(ghostlight("run", game, "--bot", file, "--json").stdout)).toMatchObject({
    botErrors: 1,
    meanScore,
  });
});

test("a bot that cannot be loaded forfeits, and the others play", () => {
  const files = [GO_RIGHT, "export default (", GO_RIGHT].map((source) => scratchFile("bot.mjs", source));
  const flags = ["--maze", CORRIDOR, "--games", "3", "--json", ...files.flatMap((file) => ["--bot", file])];
  const { status, stdout, stderr } = ghostlight("run", "classroom", ...flags);
  expect(status).toBe(1);
  const broken = { botErrors: 3, meanScore: -500, results: Array(3).fill({ error: { code: "cannot-load" } }) };
  expect(JSON.parse(stdout)).toMatchObject({ wins: 3, others: [broken, { wins: 3 }] });
  expect(stderr).toMatch(/^\S*bot.mjs:1: The bot cannot be loaded: .* It forfeits its games.\n$/);
});

test("a setting that is given twice is not dropped in silence", () => {
  const { stdout, stderr } = ghostlight("run", "classroom", "--seed", "1", "--seed", "2", "--json");
  expect(JSON.parse(stdout).results[0].seed).toBe(2);
  expect(stderr).toContain('--seed takes one value, and is given "1" and "2"');
});

test("a program may write infinities as Python does", () => {
  const answer = '{"action": "right", "values": {"right": Infinity, "left": -Infinity, "\\"NaN": NaN}}';
  const command = `while read line; do cat "${scratchFile("answer.txt", `${answer}\n`)}"; done`;
  expect(run("classroom", "--maze", CORRIDOR, "--bot-command", command).wins).toBe(1);
});

test("CSV has a row a game, and a name that looks like a formula stays text", () => {
  const { stdout } = ghostlight(
    "run",
    "classroom",
    "--games",
    "2",
    "--max-ticks",
    "0",
    "--csv",
    "--bot-command",
    '=a,"b"',
  );
  const name = `"'=a,""b"""`;
  expect(stdout).toBe(`seed,ended,score,ticks,bot,error\n1,cut-short,0,0,${name},\n2,cut-short,0,0,${name},\n`);
});

test.each([
  ["bot.js", GO_RIGHT],
  ["bot.js", '\uFEFFmodule.exports = () => ({\r\n  act: async () => "right" });\r\n'],
  [
    "my bot.ts",
    'import { createGame } from "ghostlight";\nenum Way { On = "right" }\nexport default () => ({ act: (): string => createGame && Way.On });',
  ],
])("a bot plays from %s: %#", (name, source) => {
  const { results } = run("classroom", "--maze", CORRIDOR, "--bot", scratchFile(name, source));
  expect(results).toEqual([{ seed: 1, ended: "won", score: 518, ticks: 2 }]);
});

test("a bot's file may be named in capitals", () => {
  expect(ghostlight("run", "dot-muncher", "--bot", scratchFile("BOT.JS", GO_RIGHT), "--max-ticks", "5").status).toBe(0);
});

test.each([
  [["pong"], 'no game called "pong"'],
  [["arcade", "--turbo", "3"], "unknown option '--turbo'"],
  [["arcade", "--maze", "rafters", "--maze", "trapdoor"], "once for each"],
  [["arcade", "--games", "0"], "whole number from 1"],
  [["arcade", "--json", "--csv"], "cannot be used with"],
  [["arcade", "--move-time", "3s"], "number of seconds"],
  [["arcade", "--seed", "9007199254740991", "--games", "2"], "last game's seed"],
  [["arcade", "--bot", "genius"], "random, greedy, expert"],
  [["arcade", "--bot", "README.md"], "--bot-command"],
  [["arcade", "--bot", "missing.js"], "Cannot read missing.js"],
  [["arcade", "--maze", "missing.txt"], "missing.txt"],
  [["dot-muncher", "--level", "2"], 'no option "level"'],
  [["ghost-buster", "--sensors", "color,sonar"], "sensors"],
  [["arcade", "--bot", scratchFile("bot.mjs", "export const act = 1;")], "default export"],
  [
    ["arcade", "--bot", scratchFile("bot.mjs", "\n\nexport default () => ({ act: });")],
    "bot.mjs:3: The bot cannot be loaded",
  ],
])("wrong usage gets one line and status 2: %j", (args, words) => {
  const { status, stdout, stderr } = ghostlight("run", ...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(words);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});
