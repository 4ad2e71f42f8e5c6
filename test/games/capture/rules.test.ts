/**
 * Tests the rules of the team game Capture. A seat is the number of one of the four runners (figures). A runner is a
 * guard in its own half and a raider in the other, and it banks (scores) dots by bringing them home.
 */
import { describe, expect, test } from "vitest";
import { InputError } from "../../../src/core/errors.ts";
import { checkSetup } from "../../../src/core/setup.ts";
import { capture } from "../../../src/games/capture/index.ts";
import { play, startOn } from "./play.ts";

// Red owns the columns 0 to 5. With 12 dots, the goal is 4.
const LANE = [
  "############", //
  "#3..1 ..o2 #",
  "#....  ...4#",
  "#.##########",
  "############",
];

const runner = (state, seat) => capture.snapshot(state).runners[seat];
const dotsOf = (state) => capture.observe(state).dots.map(({ x, y }) => [x, y]);
const spillsIn = (events) => events.filter(({ type }) => type === "spill").map(({ x, y }) => [x, y]);

describe("moving", () => {
  test("seats take turns from `first`, which the seed draws by default", () => {
    const state = startOn(LANE, { first: 1 });
    const due = [1, 2, 3, 4, 5].map(() => {
      const { seat } = capture.observe(state);
      capture.step(state, "stop");
      return seat;
    });
    expect(due).toEqual([1, 2, 3, 0, 1]);
    const firsts = [...Array(20).keys()].map((seed) => capture.start(checkSetup(capture, { seed })).seat);
    expect(new Set(firsts)).toEqual(new Set([0, 1]));
  });

  test("a move into a wall is refused, and changes nothing", () => {
    const state = startOn(LANE);
    const before = capture.fingerprint(state);
    expect(() => capture.step(state, "up")).toThrow(InputError);
    expect(capture.fingerprint(state)).toEqual(before);
  });

  test("teammates share a tile, and eat nothing of their own", () => {
    const state = startOn(LANE);
    expect(play(state, "l", "l", "rr")).toEqual([]);
    expect([runner(state, 0), runner(state, 2)]).toMatchObject(Array(2).fill({ x: 3, y: 1, carrying: 0 }));
    expect(capture.observe(state)).toMatchObject({ dotsLeft: 12, pellets: [{ x: 8, y: 1 }] });
  });

  test("with an odd width, the middle column is blue's", () => {
    const state = startOn(["#########", "#.31 24.#", "#########"]);
    play(state, "r");
    expect(runner(state, 0)).toMatchObject({ x: 4, raider: true });
  });
});

test("dots score only when they are carried home", () => {
  const state = startOn(LANE);
  play(state, "rrrl");
  expect([runner(state, 0), state.score]).toMatchObject([{ x: 6, raider: true, carrying: 2 }, 0]);
  expect(play(state, "l")).toEqual([{ type: "bank", x: 5, y: 1, points: 2, seat: 0 }]);
  expect(runner(state, 0)).toMatchObject({ raider: false, carrying: 0 });
  expect(capture.observe(state, 0)).toMatchObject({ score: 2, banked: { red: 2, blue: 0 }, dotsLeft: 10 });
  expect(capture.observe(state, 1).score).toBe(-2);
});

describe("a pellet", () => {
  test("scares both opponents for 40 of their own moves, and is not carried", () => {
    const state = startOn(LANE);
    play(state, "rrr");
    capture.step(state, "right");
    expect(capture.snapshot(state).runners.map(({ scaredMoves }) => scaredMoves)).toEqual([0, 40, 0, 40]);
    expect(runner(state, 0).carrying).toBe(2);
    play(state, "s".repeat(39));
    expect(runner(state, 1).scaredMoves).toBe(1);
  });

  test.each([
    [39, "guard", 1],
    [40, "raider", 0],
  ])("after %i moves, a guard that steps on the raider sends the %s back", (waited, _, seat) => {
    const state = startOn(LANE);
    const events = play(state, "rrrr", `sss${"s".repeat(waited)}l`);
    expect(events.filter(({ type }) => type === "catch")).toMatchObject([{ x: 8, y: 1, seat }]);
  });

  test("lets a raider send a guard back unafraid, for no points", () => {
    const state = startOn(LANE);
    play(state, "rrrrd", "d");
    play(state, "r");
    expect(capture.snapshot(state)).toMatchObject({
      score: 0,
      runners: [{ x: 9, y: 2, carrying: 4 }, { x: 9, y: 1, scaredMoves: 0 }, {}, { scaredMoves: 37 }],
    });
  });

  test("does not save a scared raider from a guard", () => {
    const state = startOn(LANE);
    play(state, "rrrr", "dllllu", "ssssssrrr");
    expect(runner(state, 1)).toMatchObject({ x: 5, y: 1, raider: true, scaredMoves: 34 });
    play(state, "", "", "r");
    expect(runner(state, 1)).toMatchObject({ x: 9, y: 1, scaredMoves: 0 });
  });
});

describe("a caught raider", () => {
  test.each([
    ["the guard's step", "rrr", "ssll"],
    ["its own step", "srrr", "ll"],
  ])("goes back to its start on %s, and nobody scores", (_, red, blue) => {
    const state = startOn(LANE);
    play(state, red, blue);
    expect(capture.snapshot(state)).toMatchObject({
      score: 0,
      dotsLeft: 12,
      runners: [{ x: 4, y: 1, carrying: 0 }, { x: 7, y: 1 }, {}, {}],
    });
  });

  test("spills to the left, in its own column and to the right, each from below to above", () => {
    const state = startOn([
      "####################",
      "#3                 #",
      "#        1........ #",
      "#                42#",
      "####################",
    ]);
    // It is caught on (16, 2) with 7 dots. The dot on (17, 2) is still there, and seat 3 stands on (17, 3).
    const events = play(state, "rrrrrrr", "ssssssull");
    expect(spillsIn(events)).toEqual([
      [15, 3],
      [15, 2],
      [15, 1],
      [16, 3],
      [16, 1],
      [17, 1],
      [14, 3],
    ]);
  });

  test("spills through walls but not over the line, and loses what finds no room", () => {
    const state = startOn(["############", "#3   1...24#", "#.####### ##", "############"]);
    play(state, "rrr");
    // Blue steps onto (8, 1), which leaves (9, 1) free. Four tiles are then free for three dots.
    expect(spillsIn(play(state, "", "l"))).toEqual([
      [7, 1],
      [9, 2],
      [9, 1],
    ]);

    const cramped = startOn(["############", "#3   1...24#", "#.##########", "############"]);
    play(cramped, "rrr", "sssl", "", "ssl");
    expect(dotsOf(cramped)).toEqual([
      [6, 1],
      [7, 1],
      [10, 1],
      [1, 2],
    ]);

    // The bottom row takes no dots, so of four only those for (6, 0) and (7, 0) are left.
    const open = startOn(["#3   1..####", "#.#####..24#"]);
    play(open, "rrdr", "sssl");
    expect([dotsOf(open), capture.observe(open).dotsLeft]).toEqual([
      [
        [6, 0],
        [7, 0],
        [1, 1],
      ],
      3,
    ]);
  });
});

describe("the end", () => {
  test("comes when a team has banked half the dots less 2", () => {
    const state = startOn(LANE);
    play(state, "rrrdll");
    expect(capture.observe(state, 0)).toMatchObject({ goal: 4, score: 3, status: "playing" });
    play(state, "rrrlll");
    expect([0, 1, 2, 3].map((seat) => capture.observe(state, seat).status)).toEqual(["won", "lost", "won", "lost"]);
    expect(state.tick).toBe(45);
  });

  test("needs at least one dot", () => {
    expect(capture.observe(startOn(["########", "#.3124.#", "########"])).goal).toBe(1);
  });

  test.each([
    ["rrl", "won"],
    ["rrr", "drawn"],
  ])("comes after `length` ticks, where after %s red has %s", (moves, status) => {
    const state = startOn(LANE, { length: 12 });
    play(state, moves);
    expect(state).toMatchObject({ tick: 12, status });
  });
});

describe("sensing", () => {
  const HALL = ["################", "#3 1    2    4.#", "#.             #", "################"];
  const seenBy = (state, seat) => capture.observe(state, seat).runners.map(({ x }) => x);

  test("an opponent is seen within 5 of either teammate", () => {
    const state = startOn(HALL);
    expect([seenBy(state, 2), seenBy(state, 3)]).toEqual([
      [3, 8, 1, null],
      [3, 8, null, 13],
    ]);
    play(state, "", "d");
    expect(seenBy(state, 0)).toEqual([3, null, 1, null]);
  });

  test("the sonar is off by −6 to 6, each as often, from the runner that is to move", () => {
    const state = startOn(HALL, { length: 13_000 });
    const columns = [3, 8, 1, 13];
    const counts = new Map();
    while (state.status === "playing") {
      const { seat, runners } = capture.observe(state);
      for (const rival of [(seat + 1) % 4, (seat + 3) % 4]) {
        const error = runners[rival].sonar - Math.abs(columns[rival] - columns[seat]);
        counts.set(error, (counts.get(error) ?? 0) + 1);
      }
      capture.step(state, "stop");
    }
    expect([...counts.keys()].sort((a, b) => a - b)).toEqual([-6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6]);
    // Each count is 2,000 with a standard deviation of 43.
    for (const count of counts.values()) expect(Math.abs(count - 2000)).toBeLessThan(170);
  });
});
