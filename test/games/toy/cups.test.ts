/** Tests the shared code with Cups, a toy game for two players that the rest of the program knows nothing of. */
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { Referee } from "../../../src/bots/referee.ts";
import { Random } from "../../../src/core/random.ts";
import { checkSetup } from "../../../src/core/setup.ts";
import { replayFromParam, replayToParam } from "../../../src/links/replay.ts";
import { openReplay, readReplay, recordReplay, writeReplay } from "../../../src/replay/format.ts";
import { playAtRandom, refusalOf } from "../../replay/play.ts";
import { BIN, scratchFile } from "../../support/cli.ts";
import { expectNothingLeaks, testConformance } from "../conformance.ts";
import { cups, firstCups } from "./cups.ts";

describe("a game of two seats with hidden state", () => testConformance(cups));

test("the conformance suite catches a game that shows a seat what is hidden", () => {
  const leaky = { ...cups, observe: (state, seat) => ({ ...cups.observe(state, seat), balls: [...state.balls] }) };
  expect(() => expectNothingLeaks(leaky)).toThrow();
});

test("each team's bot is asked for its own seat alone, and draws from its own stream", () => {
  const logs = [[], []];
  const spy = (log) => (context) => {
    log.push(context.random());
    return { act: ({ seat, tick }) => log.push([seat, tick]) && "a" };
  };
  new Referee(cups, checkSetup(cups, { seed: 7 }), { maxTicks: 4 }).play(logs.map(spy));
  expect(logs.map((log) => log.slice(1).join(" "))).toEqual(["0,0 0,2", "1,1 1,3"]);
  expect(logs[0][0]).toBe(Random.seeded(7, "bot").next());
  expect(logs[1][0]).not.toBe(logs[0][0]);
});

test("a replay is played by the rules that it was recorded under", () => {
  const [old, recent] = [firstCups, cups].map((rules) => playAtRandom(rules, { seed: 3 }, 10));
  expect(recent.state.score).toBe(5 * old.state.score);
  expect(old.state.score).not.toBe(0);
  for (const timeline of [old, recent]) {
    const replay = recordReplay(timeline);
    for (const read of [readReplay(writeReplay(replay)), replayFromParam(replayToParam(replay))]) {
      expect(openReplay(cups, read).state.score).toBe(timeline.state.score);
    }
  }
  expect(refusalOf(() => openReplay(firstCups, recordReplay(recent)))).toMatch(/^newer-version/);
});

/** The first seat's lead when each seat always names one cup, worked out from the world's draws. */
function leadAfter(seed, guesses) {
  const random = Random.seeded(seed, "world");
  const balls = [random.below(3), random.below(3)];
  const found = [0, 0];
  for (let turn = 0; turn < 10; turn++) {
    const seat = turn % 2;
    if (balls[1 - seat] !== guesses[seat]) continue;
    found[seat]++;
    balls[1 - seat] = random.below(3);
  }
  return 5 * (found[0] - found[1]);
}

test("the command line plays it in a batch from both sides, and confirms its replay", () => {
  const preload = new URL("enter-cups.mjs", import.meta.url).href;
  const run = (...args) => spawnSync(process.execPath, ["--import", preload, BIN, ...args], { encoding: "utf8" });
  const file = scratchFile("cups.json", "");
  const { stdout } = run("run", "cups", "--bot", "expert", "--games", "20", "--json", "--save-replay", file);
  const expected = Array.from({ length: 20 }, (_, index) => {
    const seed = index + 1;
    const score = seed % 2 === 1 ? leadAfter(seed, [1, 0]) : 0 - leadAfter(seed, [0, 1]);
    const winOrLoss = score > 0 ? "won" : "lost";
    return { seed, score, ticks: 10, ended: score === 0 ? "drawn" : winOrLoss };
  });
  expect(new Set(expected.map(({ ended }) => ended)).size).toBe(3);
  expect(JSON.parse(stdout).results).toEqual(expected);
  expect(JSON.parse(run("replay", file, "--json").stdout)).toMatchObject({ ok: true, score: expected[0].score });
});
