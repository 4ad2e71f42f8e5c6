import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { launcherFor } from "../../dist/lib/cli/guests/launchers.js";
import { Guest } from "../../dist/lib/guests/guest.js";
import { PYTHON_VERSION } from "../../src/guests/code.ts";
import { ghostlight, scratchFile } from "../support/cli.ts";
import { codeOf } from "../support/guests.ts";
import { BEHAVIOURS, expectedOutcomes, FIRST_LINE, runBehaviours, SECONDS, sourceOf } from "./behaviours.ts";
import { NODE_HABITS_OUTCOME, runNodeHabits } from "./node-habits.ts";

const hasPython = spawnSync(process.env.GHOSTLIGHT_PYTHON ?? "python3", ["--version"]).status === 0;

describe.each([
  ["the sandbox", {}],
  ["the machine's interpreter", { unconfined: true }],
])("in %s", (_, hosting) => {
  test.for([
    ["js", "calls"],
    ["js", "play"],
    ["python", "calls"],
    ["python", "play"],
  ])("%s gives the same faults to the service %s", async ([language, service], { skip }) => {
    const isOwnPython = hosting.unconfined === true && language === "python";
    skip(isOwnPython && !hasPython);
    const skipped = isOwnPython && process.platform !== "linux" ? ["fills memory"] : [];
    const outcomes = await runBehaviours(Guest, launcherFor(hosting), language, service, skipped);
    expect(outcomes).toEqual(expectedOutcomes(service, skipped));
  });

  test("code that was written for Node finds its console, its files and its globals", async () => {
    expect(await runNodeHabits(Guest, launcherFor(hosting))).toEqual(NODE_HABITS_OUTCOME);
  });
});

test("a guest that referees its own games gives the same faults, and plays on after each", () => {
  const codes = { threw: "threw", recursion: "threw", timeout: "timeout", flood: "timeout", exited: "exited" };
  // The user's own file has no limit on its memory. A test of `run` covers what happens when the machine's runs out.
  for (const [index, { name, code, namesLine = true }] of BEHAVIOURS.entries()) {
    if (code === "memory") continue;
    const source = sourceOf("js").replace("misbehave(tick)", `misbehave(${index})`);
    const flags = ["--games", "2", "--move-time", `${code === "timeout" || code === "flood" ? SECONDS : 20}`, "--json"];
    const { stdout } = ghostlight("run", "classroom", "--bot", scratchFile("bot.mjs", source), ...flags);
    const error = { code: codes[code], ...(namesLine && { line: FIRST_LINE + index }) };
    expect([name, JSON.parse(stdout).results]).toMatchObject([name, [{ error }, { error }]]);
  }
});

test.each(["setImmediate", "queueMicrotask"])("a hang that a bot leaves to %s is a timeout of that game", (later) => {
  const source = `export default () => ({ act() {\n${later}(() => { for (;;); });\nreturn "stop"; } });`;
  const { stdout } = ghostlight("run", "classroom", "--bot", scratchFile("bot.mjs", source), "--json");
  expect(JSON.parse(stdout).results).toMatchObject([{ error: { code: "timeout", line: 2 } }]);
});

test("the sandbox has the Python that the app, the handouts and the manual name", async () => {
  const guest = new Guest(launcherFor({}), {
    code: codeOf({ "a.py": "" }),
    service: "calls",
    settings: { mostLoggedCalls: 1 },
    loadSeconds: 60,
  });
  await guest.start().finally(() => guest.close());
  expect(guest.interpreter).toMatch(`Python ${PYTHON_VERSION}.`);
  for (const page of ["projects/checking.md", "docs/sandbox.md"])
    expect(readFileSync(page, "utf8")).toContain(`Python ${PYTHON_VERSION}`);
});
