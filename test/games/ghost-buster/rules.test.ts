/**
 * Tests the rules of Ghost Buster, in which the player takes sensor readings and then busts (guesses) the cell of a
 * hidden ghost. The sandbox is the mode in which the player sets the rules.
 */
import { describe, expect, it } from "vitest";
import { checkSetup } from "../../../src/core/setup.ts";
import { ghostBuster as game } from "../../../src/games/ghost-buster/index.ts";
import { openReplay, readReplay, recordReplay, writeReplay } from "../../../src/replay/format.ts";
import { Timeline } from "../../../src/replay/timeline.ts";
import { CELLS, largestGap, posterior, truth } from "./oracle.ts";

/** The ghost is put on (8, 1), unless the options paint a prior. */
function start(options = {}) {
  const state = game.start(checkSetup(game, { options }));
  if (!options.sandbox?.prior) state.ghost = 21;
  return state;
}

function play(state, ...actions) {
  for (const action of actions) game.step(state, game.readAction(action));
  return game.snapshot(state);
}

describe("play", () => {
  it("starts with 15 credits, 2 busts and 1/104 everywhere", () => {
    const first = game.snapshot(start());
    expect(first).toMatchObject({ tick: 0, status: "playing", score: 15, busts: 2, action: null, reading: null });
    expect(first.belief).toEqual(Array(8).fill(Array(13).fill(1 / 104)));
  });

  it("hides the ghost on any cell", () => {
    const seen = new Set(Array.from({ length: 1500 }, (_, seed) => game.start(checkSetup(game, { seed })).ghost));
    expect(seen.size).toBe(104);
  });

  it("charges one credit for a reading, with one sensor or both", () => {
    const state = start({ noise: "exact" });
    expect(play(state, "sense 6 3")).toMatchObject({ score: 14, reading: { color: "yellow", direction: "NE" } });
    expect(play(state, "sense 8 1 direction").reading).toEqual({ direction: "here" });
    expect(state.score).toBe(13);
    expect(play(start({ noise: "exact", sensors: ["Color"] }), "sense 8 1").reading).toEqual({ color: "red" });
  });

  it("reads every cell truly when exact", () => {
    for (const cell of CELLS) {
      const { reading } = play(start({ noise: "exact" }), `sense ${cell.x} ${cell.y}`);
      expect(reading).toEqual(truth(cell, { x: 8, y: 1 }));
    }
  });

  it("samples afresh at the same cell, and keeps the one true posterior", () => {
    const state = start();
    const { belief } = play(state, ...Array(12).fill("sense 6 3"), "bust 0 0");
    expect(new Set(state.evidence.map((entry) => `${entry.color} ${entry.direction}`)).size).toBeGreaterThan(3);
    expect(largestGap(belief.flat(), posterior("noisy", state.evidence))).toBeLessThan(1e-12);
  });

  it("wins on a hit, at no cost, even with the last credit and bust", () => {
    expect(play(start(), "bust 8 1")).toMatchObject({ status: "won", score: 15 });
    expect(play(start(), ...Array(13).fill("sense 0 0"), "bust 0 0", "bust 8 1")).toMatchObject({
      status: "won",
      score: 1,
    });
  });

  it("takes a bust and a credit for a miss, and refuses the same cell at no cost", () => {
    const state = start();
    const missed = play(state, "bust 3 4");
    expect(missed).toMatchObject({ status: "playing", score: 14, busts: 1 });
    expect([missed.belief[4][3], missed.belief[0][0]]).toEqual([0, 1 / 103]);
    expect(() => play(state, "bust 3 4")).toThrow("(3, 4) was already busted");
    expect(game.snapshot(state)).toEqual(missed);
    expect(game.legalActions(state)).toHaveLength(207);
  });

  it.each([
    ["busts", ["bust 0 0", "bust 1 0"], 13],
    ["credit, by a reading", Array(15).fill("sense 0 0"), 0],
    ["credit, by a miss", [...Array(14).fill("sense 0 0"), "bust 0 0"], 0],
  ])("loses on running out of %s", (_, actions, score) => {
    expect(play(start(), ...actions.slice(0, -1)).status).toBe("playing");
    expect(play(start(), ...actions, "bust 8 1")).toMatchObject({ status: "lost", score, tick: actions.length });
  });

  it.each([
    ["sense 13 0", "off the grid"],
    ["bust 0 -1", "off the grid"],
    ["drift", "only in the sandbox"],
    ["sense 0 0 direction", "no direction sensor"],
  ])("refuses %s", (action, message) => {
    expect(() => play(start({ sensors: ["color"] }), action)).toThrow(message);
  });

  it.each(["sense 1", "bust 1 2 color", "sense 1.5 2", "drift 1", "up", { type: "bust", x: "1", y: 2 }])(
    "does not take %j for an action",
    (value) => expect(game.readAction(value)).toBeNull(),
  );

  it("shows a bot nothing that depends on the ghost's cell but the readings", () => {
    const elsewhere = Object.assign(start(), { ghost: 77 });
    const here = start();
    for (const state of [here, elsewhere]) play(state, "bust 0 0");
    expect(game.observe(elsewhere)).toEqual(game.observe(here));
  });
});

describe("the sandbox", () => {
  it("samples and weighs by an edited table", () => {
    const backwards = [
      [0, 0, 0, 1],
      [0, 0, 1, 0],
      [0, 1, 0, 0],
      [1, 0, 0, 0],
    ];
    const { reading, belief } = play(start({ sensors: ["color"], sandbox: { colorTable: backwards } }), "sense 8 1");
    expect([reading, belief[1][8]]).toEqual([{ color: "green" }, 1]);
  });

  it("spreads the belief as time passes, and lets a missed cell be busted again", () => {
    const state = start({
      sandbox: {
        width: 3,
        height: 2,
        prior: [
          [1, 0, 0],
          [0, 0, 0],
        ],
      },
    });
    const { belief, score } = play(state, "bust 1 0", "drift");
    expect(largestGap(belief.flat(), [0.5, 0.25, 0, 0.25, 0, 0])).toBeLessThan(1e-15);
    expect(score).toBe(14);
    expect(game.legalActions(state)).toContainEqual({ type: "bust", x: 1, y: 0 });
  });

  it("replays and rewinds", () => {
    const options = {
      sandbox: {
        width: 2,
        height: 2,
        credit: 40,
        busts: 3,
        prior: [
          [1, 2],
          [3, 0],
        ],
      },
    };
    const timeline = new Timeline(game, checkSetup(game, { seed: 9, options }));
    const lines = ["sense 0 0 color", "drift", "sense 1 1", "drift"].map((action) => {
      timeline.play(game.readAction(action));
      return game.snapshot(timeline.state);
    });
    const again = openReplay(game, readReplay(writeReplay(recordReplay(timeline))));
    expect([1, 2, 3, 4].map((tick) => game.snapshot(again.stateAt(tick)))).toEqual(lines);
  });

  it.each([
    [{ sensors: ["color", "sonar"] }, "color, direction or both"],
    [{ sensors: [] }, "color, direction or both"],
    [{ noise: "loud" }, "exact or noisy"],
    [{ sandbox: { width: 21 } }, '"sandbox.width": it must be a whole number from 1 to 20'],
    [{ sandbox: { colorTable: Array(4).fill([0.5, 0.2, 0.1, 0.09]) } }, '"sandbox.colorTable.0": a row must sum to 1'],
    [{ sandbox: { prior: [[1]] } }, "the size of the grid"],
    [{ sandbox: { width: 1, height: 1, prior: [[0]] } }, "at least one cell"],
  ])("refuses the options %j", (options, message) => {
    expect(() => start(options)).toThrow(message);
  });
});
