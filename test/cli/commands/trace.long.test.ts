import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { GAMES } from "../../../src/catalog.ts";
import { runBot } from "../../../src/index.ts";
import { BIN, ghostlight, scratchFile } from "../../support/cli.ts";

const CORRIDOR = scratchFile("corridor.txt", "######\n# P..#\n######\n");

const linesOf = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function trace(...args) {
  const { status, stdout, stderr } = ghostlight("trace", ...args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return linesOf(stdout);
}

test("a decision is shown on the tick when it is made, and on no other", () => {
  const lines = trace("dot-muncher", "--ticks", "11");
  expect(lines.map(({ tick }) => tick)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  expect(lines.filter(({ ghosts }) => ghosts.some((ghost) => "decision" in ghost))).toEqual([lines[10]]);
  expect(lines[10]).toMatchObject({ status: "playing", score: 10, lives: 3, dotsLeft: 188, player: { x: 8, y: 15 } });
  const [red, , , orange] = lines[10].ghosts;
  expect(red.decision).toEqual({
    from: { x: 9, y: 9 },
    target: { x: 8, y: 15 },
    scores: { left: 36, right: 40 },
    chose: "left",
  });
  expect(orange.decision).toMatchObject({ target: null, probabilities: { left: 0.5, right: 0.5 } });
});

test.each(GAMES)("$id: a bot's trace ends where its game does", ({ id }) => {
  const { score, ticks } = runBot(id, "random", { seed: 5, maxTicks: 150 });
  const lines = trace(id, "--ticks", "150", "--seed", "5", "--bot", "random");
  expect(lines).toHaveLength(ticks + 1);
  expect(lines.at(-1)).toMatchObject({ tick: ticks, score });
});

test("an input acts after its tick, in any order and letter case, and the trace stops with the game", () => {
  const lines = trace(
    "classroom",
    "--maze",
    CORRIDOR,
    "--ticks",
    "99",
    "--inputs",
    "3:right, 1:left,1 : RIGHT,9:left,",
  );
  expect(lines.map(({ player }) => player.x)).toEqual([2, 2, 3, 3, 4]);
  expect(lines.at(-1).status).toBe("won");
});

test("an input is taken in place of the bot's action", () => {
  const bot = scratchFile("bot.mjs", 'export default () => ({ act: () => "right" });');
  const lines = trace("classroom", "--maze", CORRIDOR, "--ticks", "99", "--inputs", "0:left", "--bot", bot);
  expect(lines.map(({ player }) => player.x)).toEqual([2, 1, 2, 3, 4]);
});

test("a game that cannot idle follows its inputs to their end, or else the expert", () => {
  const lines = trace("ghost-buster", "--ticks", "9", "--inputs", "0:sense 6 3");
  expect(lines).toMatchObject([{ tick: 0 }, { tick: 1, score: 14, busts: 2, action: { type: "sense", x: 6, y: 3 } }]);
  expect(trace("ghost-buster", "--ticks", "99").at(-1).tick).toBe(runBot("ghost-buster", "expert").ticks);
});

test("a bot that hangs ends the trace at its tick, with status 1", () => {
  const bot = scratchFile(
    "bot.mjs",
    "export default () => ({ act({ tick, legal }) { while (tick > 8); return legal[0]; } });",
  );
  const { status, stdout, stderr } = ghostlight(
    "trace",
    "dot-muncher",
    "--ticks",
    "99",
    "--bot",
    bot,
    "--move-time",
    "0.5",
  );
  expect(status).toBe(1);
  expect(linesOf(stdout)).toHaveLength(16);
  expect(stderr).toContain("Seed 1, tick 15: The bot gave no answer");
});

test.each([
  [["arcade"], "--ticks"],
  [["arcade", "--ticks", "5", "--inputs", "0:left,up"], '"up" in --inputs'],
  [["arcade", "--ticks", "5", "--inputs", "0:north"], '"0:north" in --inputs'],
  [["classroom", "--maze", CORRIDOR, "--ticks", "5", "--inputs", "1:up"], '"1:up" is refused'],
  [["classroom", "--maze", CORRIDOR, "--ticks", "5", "--inputs", "0:up", "--bot", "random"], '"0:up" is refused'],
  [["ghost-buster", "--ticks", "5", "--inputs", "1:sense 1 1"], "none for tick 0"],
])("wrong usage gets one line and status 2: %j", (args, words) => {
  const { status, stderr } = ghostlight("trace", ...args);
  expect(status).toBe(2);
  expect(stderr).toContain(words);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});

test.each([
  ["trace", "classroom", "--maze", CORRIDOR, "--ticks", "1000000000"],
  ["run", "classroom", "--games", "1000000000", "--csv"],
])("a closed pipe ends %s quietly", async (...args) => {
  const child = spawn(process.execPath, [BIN, ...args]);
  const stderr = text(child.stderr);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await once(child, "close")).toEqual([0, null]);
  expect(await stderr).toBe("");
});
