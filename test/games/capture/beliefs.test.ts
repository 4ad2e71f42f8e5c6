/**
 * Tests a team's beliefs about its hidden opponents in the game Capture. A runner (figure) is a guard in its own half
 * and a raider in the other, and its seat is its number.
 */
import { describe, expect, test } from "vitest";
import { forwardModel } from "../../../src/bots/forward-model.ts";
import { Random } from "../../../src/core/random.ts";
import { checkSetup } from "../../../src/core/setup.ts";
import { beliefOf } from "../../../src/games/capture/beliefs.ts";
import { capture } from "../../../src/games/capture/index.ts";
import { compareBeliefs } from "./oracle.ts";
import { ALLEY, eagerPlay, play, setupOn, startOn } from "./play.ts";

test("beliefs are those of a filter that plays out every possible world", () => {
  const games = [1, 2, 3, 4].map((seed) => {
    const setup = setupOn(ALLEY, { length: 240 }, seed);
    return compareBeliefs(capture.start(setup), seed % 2, eagerPlay(setup, seed > 2));
  });
  expect(Math.max(...games.map(({ gap }) => gap))).toBeLessThan(1e-9);
  expect(Math.max(...games.map(({ mostWorlds }) => mostWorlds))).toBeGreaterThan(30);
  expect(new Set(games.flatMap(({ events }) => [...events]))).toEqual(
    new Set(["dot", "pellet", "bank", "catch", "spill"]),
  );
});

test("a raider that runs into a guard learns nothing from the tile on which it was caught", () => {
  const state = startOn(["######################", "#31.       2     4  .#", "######################"]);
  // From (10, 1) it cannot see as far as (16, 1), where seat 3 may be. Its next step is its last.
  play(state, "rrrrrrrr");
  capture.step(state, "right");
  expect(capture.observe(state, 0).runners.map(({ x }) => x)).toEqual([2, null, 1, null]);
  const [guard, other] = [1, 3].map((seat) => capture.beliefs.ofSeat(state, 0)[seat][1]);
  expect([guard[11], other[16] > 0]).toEqual([1, true]);
});

test("the true tile never has chance 0, however unlike a wanderer the opponent moves", () => {
  for (const seed of [1, 2]) {
    const setup = checkSetup(capture, { seed });
    const state = capture.start(setup);
    const choose = eagerPlay(setup);
    let least = 1;
    while (state.status === "playing") {
      capture.step(state, choose(state));
      for (const [seat, { tile }] of state.runners.entries())
        least = Math.min(least, beliefOf(state, 1 - (seat % 2), seat)[tile]);
    }
    expect(least).toBeGreaterThan(0);
  }
});

test("against an opponent that wanders, a tile with chance p holds it that often", () => {
  const bins = [0.03, 0.1, 0.2, 0.4, 1].map((top) => ({ top, promised: 0, found: 0 }));
  for (let seed = 1; seed <= 300; seed++) {
    const random = Random.seeded(seed, "bot");
    const state = startOn(ALLEY, { length: 8 + (seed % 100) }, seed);
    while (state.status === "playing") capture.step(state, random.pick(capture.legalActions(state)));
    for (const [seat, runner] of state.runners.entries()) {
      for (const [tile, chance] of beliefOf(state, 1 - (seat % 2), seat).entries()) {
        const bin = bins.find(({ top }) => chance <= top);
        bin.promised += chance;
        bin.found += Number(tile === runner.tile);
      }
    }
  }
  for (const { promised, found } of bins) {
    expect(promised).toBeGreaterThan(20);
    expect(Math.abs(found - promised)).toBeLessThan(3.5 * Math.sqrt(promised));
  }
});

test("beliefs are worked out only when asked for, and are the same whenever that is", () => {
  const setup = checkSetup(capture, { seed: 5, options: { length: 300 } });
  const asked = capture.start(setup);
  const quiet = capture.start(setup);
  const choose = eagerPlay(setup);
  const past = [];
  while (asked.status === "playing") {
    const move = choose(quiet);
    past.push([capture.clone(asked), beliefOf(asked, 0, 1)]);
    for (const state of [asked, quiet]) capture.step(state, move);
  }
  for (let moment = quiet.trail; moment; moment = moment.before) expect(moment.beliefs).toBeNull();
  expect(beliefOf(quiet, 0, 1)).toEqual(beliefOf(asked, 0, 1));
  for (const tick of [290, 130, 7]) expect(beliefOf(past[tick][0], 0, 1)).toEqual(past[tick][1]);
});

describe("suppose", () => {
  const state = startOn(ALLEY);
  play(state, "ssssss");
  const model = forwardModel(capture, state, Random.seeded(1, "bot"));

  test("puts an opponent where it is told, in a model of its own", () => {
    const before = model.beliefs();
    const supposed = model.suppose([null, { x: 12, y: 2 }]);
    expect(supposed.snapshot().runners.slice(0, 2)).toMatchObject([
      { x: 1, y: 1 },
      { x: 12, y: 2 },
    ]);
    expect(supposed.successor("stop").legal.toSorted()).toEqual(["down", "left", "stop", "up"]);
    expect(model.beliefs()).toEqual(before);
  });

  test("draws the others from the beliefs", () => {
    const chances = model.beliefs()[3];
    const shares = chances.map((row) => row.map(() => 0));
    for (let draw = 0; draw < 2000; draw++) {
      const { x, y } = model.suppose([null, { x: 12, y: 2 }]).snapshot().runners[3];
      shares[y][x] += 1 / 2000;
    }
    expect(Math.max(...chances.flat())).toBeLessThan(0.5);
    expect(Math.max(...shares.flat().map((share, tile) => Math.abs(share - chances.flat()[tile])))).toBeLessThan(0.04);
  });

  test.each([
    [{ x: 11, y: 3 }, /no runner can get there/],
    [{ x: 34, y: 1 }, /no runner can get there/],
    [{ x: 12, y: 1.5 }, /no runner can get there/],
    [{ x: 12, y: -1 }, /no runner can get there/],
    [{ x: 4, y: 1 }, /it is a guard/],
    ["there", /must be a list by seat/],
  ])("refuses %j", (place, message) => {
    expect(() => model.suppose([null, place])).toThrow(message);
  });
});
