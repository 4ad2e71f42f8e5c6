import { execFileSync, spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { ghostlight } from "../support/cli.ts";

const script = (name) => execFileSync(process.execPath, [`examples/${name}`], { encoding: "utf8" });

function summary(game, ...flags) {
  const { status, stdout, stderr } = ghostlight("run", game, "--json", ...flags);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

test("explain.mjs reads out the first choices of Dot Muncher", () => {
  expect(script("explain.mjs")).toMatch(
    /left 36, right 40, goes left\n.*left 61, right 85.*ends on tick 10 with 10 points/s,
  );
});

test("bayes.mjs agrees with the game and with the textbook", () => {
  expect(script("bayes.mjs")).toMatch(/Bits left: ([\d.]+) by hand, \1 in the game.*0\.818.*0\.883/s);
});

test("q-learning.mjs learns to win", () => {
  const wins = [...script("q-learning.mjs").matchAll(/won (\d+)/g)].map(([, count]) => Number(count));
  expect(wins[0]).toBeLessThan(300);
  expect(wins.at(-1)).toBeGreaterThan(450);
});

test.each([
  ["classroom", "examples/nearest-dot.mjs"],
  ["classroom", "examples/expectimax.mjs"],
  ["ghost-buster", "examples/best-guess.ts"],
])("in %s, %s beats the random bot", (game, file) => {
  const { winRateInterval, others } = summary(game, "--games", "30", "--bot", "random", "--bot", file);
  expect(others[0].winRateInterval[0]).toBeGreaterThan(winRateInterval[1]);
});

test("team.mjs beats the random team from either side", () => {
  const flags = ["--games", "2", "--maze", "capture-small", "--opponent", "random"];
  expect(summary("capture", "--bot", "examples/team.mjs", ...flags).wins).toBe(2);
});

const hasPython = spawnSync("python3", ["--version"]).status === 0;

test.skipIf(!hasPython).each(["classroom", "arcade"])("bot.py beats the random bot in %s", (game) => {
  const { others } = summary(
    game,
    "--games",
    "2",
    "--max-ticks",
    "2000",
    "--bot",
    "random",
    "--bot-command",
    "python3 examples/bot.py",
  );
  expect(others[0].scoreDifference.mean).toBeGreaterThan(500);
});
