import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BIN, ghostlight, scratchFile } from "../support/cli.ts";

const CHATTY_BOT = 'export default () => ({ act({ legal }) { console.log("thinking"); return legal[0]; } });';

test.skipIf(!existsSync("/dev/full")).each(["run classroom --csv", "maze show arcade", "trace classroom --ticks 3"])(
  "a full disk gets one sentence and status 2: %s",
  (command) => {
    const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
    expect(spawnSync(process.execPath, [BIN, ...command.split(" ")], { stdio, encoding: "utf8" })).toMatchObject({
      status: 2,
      stderr: "Cannot write to standard output: no space left on device.\n",
    });
  },
);

test.each([
  ["--bot", scratchFile("bot.mjs", CHATTY_BOT)],
  ["--bot-command", `while read line; do echo thinking >&2; echo '"stop"'; done`],
])("an endless run ends when nobody reads what its bot prints: %s", async (flag, bot) => {
  const child = spawn(process.execPath, [BIN, "run", "classroom", flag, bot, "--games", "100000000"]);
  onTestFinished(() => void child.kill());
  await once(child.stderr, "data");
  child.stderr.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test.each([
  ["--maze", "maze.txt", "#####\n#P..#\n#####\n"],
  ["--bot", "bot.mjs", CHATTY_BOT],
  ["--bot-command", "my bot.py", "print()"],
])("--save-replay does not write over the file of %s", (flag, name, text) => {
  const file = scratchFile(name, text);
  const value = flag === "--bot-command" ? `python3 "${file}"` : file;
  const outcome = ghostlight("run", "classroom", flag, value, "--save-replay", `${dirname(file)}/./${basename(file)}`);
  expect(outcome).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("would write over") });
  expect(readFileSync(file, "utf8")).toBe(text);
});

test.each([
  ["missing/game.json", "10", "no such file"],
  [scratchFile("long.json", ""), "500000", "too large"],
])("a replay that cannot be saved does not cost the results (%#)", (path, ticks, why) => {
  const maze = scratchFile("maze.txt", "######\n#P #.#\n######\n");
  const flags = ["--maze", maze, "--max-ticks", ticks, "--save-replay", path, "--json"];
  const { status, stdout, stderr } = ghostlight("run", "classroom", ...flags);
  expect(status).toBe(2);
  expect(JSON.parse(stdout).results).toMatchObject([{ ended: "cut-short", ticks: Number(ticks) }]);
  expect(stderr).toContain(`Cannot write ${path}`);
  expect(stderr).toContain(why);
});

test("a replay is refused as its limit is passed, not when the game ends", async () => {
  const maze = scratchFile("maze.txt", "######\n#P #.#\n######\n");
  const flags = ["--maze", maze, "--max-ticks", "1000000000000", "--save-replay", scratchFile("long.json", "")];
  const child = spawn(process.execPath, [BIN, "run", "classroom", ...flags]);
  onTestFinished(() => void child.kill());
  let said = "";
  while (!said.includes("Cannot write")) said += await once(child.stderr, "data");
  expect([said, child.exitCode]).toEqual([expect.stringContaining("the limit is 4 MB"), null]);
});
