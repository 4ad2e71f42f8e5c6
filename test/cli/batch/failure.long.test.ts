import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { Random } from "../../../src/core/random.ts";
import { BIN, ghostlight, scratchFile } from "../../support/cli.ts";

const CORRIDOR = scratchFile("corridor.txt", "######\n# P..#\n######\n");
const THREE_GAMES = ["run", "classroom", "--maze", CORRIDOR, "--games", "3", "--json"];
const WON = { ended: "won", score: 518, ticks: 2 };
/** A bot is not told its seed, but its first draw gives the second game away. */
const SECOND_DRAW = Random.seeded(2, "bot").next();

function expectOnlySecondSpoiled({ status, stdout, stderr }, error) {
  expect(status).toBe(1);
  expect(JSON.parse(stdout).results).toMatchObject([
    { seed: 1, ...WON },
    { seed: 2, ended: "bot-error", score: 9, ticks: 1, error: { tick: 1, ...error } },
    { seed: 3, ...WON },
  ]);
  expect(stderr).toContain("Seed 2, tick 1: The bot");
}

function program(onSecondGame) {
  const source = `
    let bad;
    require("readline").createInterface(process.stdin).on("line", (line) => {
      const { start, tick } = JSON.parse(line);
      bad ??= start.randomSeed === ${Math.floor(SECOND_DRAW * 2 ** 31)};
      if (bad && tick === 1) { ${onSecondGame} } else process.stdout.write('\\r\\n{"action":"right"}\\r\\n');
    });`;
  return `"${process.execPath}" "${scratchFile("bot.cjs", source)}"`;
}

test.each([
  ["bot.mjs", "null.oops", { code: "threw", message: expect.stringContaining("TypeError"), line: 5 }],
  ["bot.ts", "throw new Error('typed' as string)", { code: "threw", message: "The bot threw Error: typed.", line: 5 }],
  ["bot.mjs", "return Promise.reject(new Error('late'))", { code: "threw", line: 5 }],
  ["bot.mjs", "Promise.reject(new Error('stray'))", { code: "threw", line: 5 }],
  ["bot.mjs", "return 'up'", { code: "illegal-action", message: expect.stringMatching(/"up".*left, right, stop/) }],
  ["bot.mjs", "for (let n = 0; ; n++);", { code: "timeout", message: expect.stringContaining("0.5 s") }],
  ["bot.mjs", "return new Promise(() => {})", { code: "timeout" }],
  ["bot.mjs", "process.exit(0)", { code: "exited", line: 5 }],
])("%s spoils only its own game with: %s", (name, fault, error) => {
  const source = `export default ({ random }) => {
    const bad = random() === ${SECOND_DRAW};
    return { act({ tick }) {
      if (bad && tick === 1) { console.log("last words");
        ${fault}
      }
      return "right";
    } };
  };`;
  const file = scratchFile(name, source);
  const outcome = ghostlight(...THREE_GAMES, "--bot", file, "--move-time", "0.5");
  expectOnlySecondSpoiled(outcome, error);
  expect(outcome.stderr).toContain("last words\n");
  if (error.line) expect(outcome.stderr).toContain(`${name}:${error.line}: Seed 2`);
});

test.each([
  ["console.log('right')", { code: "protocol", message: expect.stringContaining("not JSON") }],
  ["process.stdout.write('x'.repeat(5e6))", { code: "protocol", message: expect.stringContaining("4 MB") }],
  ["console.log('\"up\"')", { code: "illegal-action" }],
  ["process.exit(7)", { code: "exited", message: expect.stringContaining("status 7") }],
  ["for (;;);", { code: "timeout" }],
])("a program spoils only its own game with: %s", (fault, error) => {
  expectOnlySecondSpoiled(ghostlight(...THREE_GAMES, "--bot-command", program(fault), "--move-time", "1"), error);
});

test("a file that runs out of memory spoils only its own game, and leaves no process behind", () => {
  // The sleeper holds standard error open for as long as it lives, and spawnSync waits for that to close.
  const source = `import { spawn } from "node:child_process";
  export default ({ random }) => {
    const bad = random() === ${SECOND_DRAW};
    spawn("sleep", ["600"], { stdio: "inherit" });
    return { act({ tick }) {
      for (const seen = new Map(); bad && tick === 1; ) seen.set(seen.size, [seen.size]);
      return "right";
    } };
  };`;
  const args = [BIN, ...THREE_GAMES, "--bot", scratchFile("bot.mjs", source), "--move-time", "100"];
  const outcome = spawnSync(process.execPath, ["--max-old-space-size=128", ...args], { encoding: "utf8" });
  expectOnlySecondSpoiled(outcome, { message: expect.stringContaining("memory") });
});

test("two answers to one move break the protocol", () => {
  const { stdout } = ghostlight(...THREE_GAMES, "--bot-command", `read line; printf '"right"\\n"left"\\n'; cat`);
  expect(JSON.parse(stdout).results[0].error).toMatchObject({
    code: "protocol",
    message: expect.stringContaining("second line"),
  });
});

test("every endless loop is traced to its line", () => {
  const file = scratchFile("bot.mjs", "export default () => ({ act() {\n\n  for (let n = 0; ; n++);\n} });");
  const { results } = JSON.parse(ghostlight(...THREE_GAMES, "--bot", file, "--move-time", "0.3", "--jobs", "2").stdout);
  expect(results.map(({ error }) => error.line)).toEqual([3, 3, 3]);
});

test("the replay of a spoiled game ends where the bot failed", () => {
  const replay = scratchFile("game.json", "");
  const file = scratchFile(
    "bot.mjs",
    'export default () => ({ act: ({ tick }) => (tick ? process.exit() : "right") });',
  );
  expect(ghostlight(...THREE_GAMES, "--bot", file, "--save-replay", replay).status).toBe(1);
  expect(ghostlight("replay", replay)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("turn 1 with a score of 9"),
  });
});

/** Interrupts a run once its standard error has said "stuck". */
async function interrupted(...args) {
  const child = spawn(process.execPath, [BIN, ...args]);
  const stdout = text(child.stdout);
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    const first = !stderr.includes("stuck");
    stderr += chunk;
    if (first && stderr.includes("stuck")) child.kill("SIGINT");
  });
  const [status] = await once(child, "close");
  return { status, report: JSON.parse(await stdout), stderr };
}

test("Ctrl-C prints the results so far, even with a file bot in an endless loop", async () => {
  const source = `export default ({ random }) => {
    if (random() === ${SECOND_DRAW}) { console.error("stuck"); for (;;); }
    return { act: () => "right" };
  };`;
  const { status, report, stderr } = await interrupted(
    ...THREE_GAMES,
    "--bot",
    scratchFile("bot.mjs", source),
    "--move-time",
    "600",
  );
  expect(status).toBe(130);
  expect(report).toMatchObject({ games: 1, results: [{ seed: 1, ...WON }] });
  expect(stderr).toContain("Stopped after 1 of 3 games.");
});

test("Ctrl-C leaves no process behind, not even a program's own child", async () => {
  // Both hold the run's standard error open for as long as they live, and `interrupted` waits for it to close.
  const hang =
    'require("child_process").spawn("sleep", ["600"], { stdio: "inherit" }); console.error("stuck"); for (;;);';
  const { status, report } = await interrupted(...THREE_GAMES, "--bot-command", program(hang), "--move-time", "600");
  expect(status).toBe(130);
  expect(report.results).toEqual([{ seed: 1, ...WON }]);
});
