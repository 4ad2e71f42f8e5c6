import { describe, expect, it } from "vitest";
import { ghostBusterCoach } from "../../src/coach/ghost-buster.ts";
import { playBetterLine } from "../../src/coach/lines.ts";
import { figuresOf } from "./enumeration.ts";
import { botGame, reviewOf, stagedGame } from "./play.ts";

function play(actions: string[], options = {}, seed = 1) {
  const inputs = actions.map((action, tick) => `${tick}:${action}`).join();
  return stagedGame("ghost-buster", inputs, actions.length, { options, seed });
}

/** A sandbox of one row, with these weights. */
const row = (weights, rules = {}, options = {}) => ({
  ...options,
  sandbox: { width: weights.length, height: 1, prior: [weights], ...rules },
});
const kindsOf = (timeline) => reviewOf(timeline).moments.map(({ kind }) => kind);

describe("the figures", () => {
  it.each([
    ["noisy", ["color", "direction"], ["sense 6 3", "sense 2 2 color", "bust 8 1"]],
    ["noisy", ["direction"], ["sense 0 0", "bust 5 5", "sense 9 4"]],
    ["exact", ["color"], ["sense 6 3", "sense 10 5", "bust 0 0"]],
  ])("agree with an enumeration, for %s sensors of %s", (noise, sensors, actions) => {
    const timeline = play(actions, { noise, sensors });
    const { turns } = reviewOf(timeline);
    expect(turns.map(({ tick, action }) => [tick, action])).toEqual(actions.map((action, at) => [at + 1, action]));
    for (const { tick, action: _action, ...figures } of turns) {
      const wanted = Object.entries(figuresOf(timeline, tick)).map(([name, value]) => [name, expect.closeTo(value, 9)]);
      expect(figures).toEqual(Object.fromEntries(wanted));
    }
  });

  // An exact reading tells two equally likely cells apart, which is one bit. After a drift they are alike again.
  it("hold in a sandbox in which time passes", () => {
    const { turns, shareOfBestBits } = reviewOf(
      play(["sense 0 0", "drift", "sense 1 0"], row([1, 1], {}, { noise: "exact" })),
    );
    expect(turns[0]).toMatchObject({ expectedBits: 1, bestBits: 1, gainedBits: 1 });
    expect(turns[1]).toEqual({ tick: 2, action: "drift" });
    // One drift in four leaves the cell, and the entropy of 1/4 and 3/4 is 0.811.
    expect(turns[2].expectedBits).toBeCloseTo(0.811, 3);
    expect(shareOfBestBits).toBe(1);
  });
});

describe("mistakes", () => {
  const exactColor = { noise: "exact", sensors: ["color"] };
  const farEnd = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1];

  it("reading a cell that can teach nothing, and not one that can teach a little", () => {
    expect(kindsOf(play(["sense 1 0"], row(farEnd, {}, exactColor)))).toEqual(["empty-reading"]);
    expect(kindsOf(play(["sense 0 0"], row([0, 0, 0, 0, 0, 6, 4], {}, exactColor)))).toEqual(["empty-reading"]);
    expect(kindsOf(play(["sense 2 0"], row(farEnd, {}, exactColor)))).toEqual(["weak-reading"]);
  });

  it("a weak reading, and not one that is next to the best", () => {
    expect(kindsOf(play(["sense 0 0"]))).toEqual(["weak-reading"]);
    expect(kindsOf(play(["sense 5 3"]))).toEqual([]);
  });

  it("reading on at 95%, and not at 85%", () => {
    expect(kindsOf(play(["sense 0 0"], row([95, 5])))).toEqual(["needless-reading"]);
    expect(kindsOf(play(["sense 0 0"], row([85, 15])))).toEqual([]);
  });

  it("reading with the last credit, and not with the last but one", () => {
    expect(kindsOf(play(["sense 0 0"], row([1, 1], { credit: 1, busts: 1 })))).toEqual(["last-credit"]);
    expect(kindsOf(play(["sense 0 0"], row([1, 1], { credit: 2, busts: 1 })))).toEqual([]);
  });

  it("busting at 25% with credit in hand, and not with none to spare", () => {
    const [moment] = reviewOf(play(["bust 0 0"], row([1, 1, 1, 1]))).moments;
    expect(moment).toMatchObject({ tick: 1, kind: "early-bust", better: expect.stringMatching(/^0:sense \d 0$/) });
    expect(kindsOf(play(["bust 0 0"], row([1, 1, 1, 1], { credit: 2 })))).toEqual([]);
  });

  it("busting a cell at 20% beside one at 80%, and not at 48% beside 52%", () => {
    expect(reviewOf(play(["bust 0 0"], row([20, 80]))).moments).toMatchObject([
      { kind: "wrong-bust", better: "0:bust 1 0" },
    ]);
    expect(kindsOf(play(["bust 0 0"], row([48, 52])))).toEqual([]);
  });

  it("are the same whether the bust hit or missed", () => {
    const games = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((seed) => play(["bust 0 0"], row([1, 1, 1, 1]), seed));
    expect(new Set(games.map(({ state }) => state.status))).toEqual(new Set(["won", "playing"]));
    for (const game of games) expect(reviewOf(game).moments).toEqual(reviewOf(games[0]).moments);
  });

  it("are all counted, though only three of one kind are shown", () => {
    const { moments, mistakes } = reviewOf(play(Array(6).fill("sense 1 0"), row(farEnd, {}, exactColor)));
    expect([moments.length, mistakes]).toEqual([3, { "empty-reading": 6 }]);
  });
});

it("opens by telling skill from luck", () => {
  const summaries = (action, rules) => {
    const games = Array.from({ length: 40 }, (_, seed) => play([action], row(rules, { busts: 1, credit: 1 }), seed));
    return Object.fromEntries(games.map((game) => [game.state.status, reviewOf(game).summary]));
  };
  expect(summaries("bust 1 0", [20, 80])).toEqual({
    won: "You played well, and earned the win.",
    lost: "You played well and were unlucky.",
  });
  expect(summaries("bust 0 0", [20, 80])).toEqual({
    won: "You won, but luck did some of the work.",
    lost: "Your choices cost you more than luck did.",
  });
});

it("gives better lines that have the figures in their sentences, and pass as a second try", () => {
  const moments = [];
  for (let seed = 1; seed <= 12; seed++) {
    const timeline = botGame("ghost-buster", seed % 2 ? "random" : "greedy", seed);
    for (const moment of reviewOf(timeline).moments) {
      moments.push(moment);
      const better = stagedGame("ghost-buster", moment.better, moment.until, { seed });
      const { action, expectedBits, chance } = reviewOf(better).turns.at(-1);
      const cell = `(${action.split(" ").slice(1).join(", ")})`;
      if (chance === undefined) expect(moment.message).toContain(`${cell} offered ${expectedBits.toFixed(2)} bits`);
      else expect(moment.message).toContain(`A bust on ${cell} had`);
      expect(ghostBusterCoach.judge(moment, timeline.branchAt(moment.from))).toBeNull();
      expect(ghostBusterCoach.judge(moment, playBetterLine(timeline, moment)).isBetter).toBe(true);
      expect(ghostBusterCoach.judge(moment, timeline.branchAt(moment.tick)).isBetter).toBe(false);
    }
  }
  expect(moments.length).toBeGreaterThan(20);
});
