import { describe, expect, it } from "vitest";
import { reviewDeath } from "../../src/coach/chase/deaths.ts";
import { chaseCoach } from "../../src/coach/chase/index.ts";
import { playBetterLine } from "../../src/coach/lines.ts";
import { recordReplay } from "../../src/replay/replay.ts";
import { checkChaseClaims, variedChase } from "./claims.ts";
import { reviewOf, stagedGame } from "./play.ts";

// In Dot Muncher the player sets out to the left and steps every 8 ticks. Red, who is 1, steps toward it every 10.
const muncher = (rows, inputs, ticks) => stagedGame("dot-muncher", inputs, ticks, { rows });

function firstLife(rows, inputs = "") {
  const timeline = muncher(rows, inputs, 400);
  return timeline.branchAt(timeline.marks.find(({ type }) => type === "life-lost").tick);
}
const mistakesIn = (timeline) => checkChaseClaims(timeline).mistakes;

const LOOP = ["############", "#1....P....#", "#.########.#", "#..........#", "############", "#.##########"];

describe("a lost life", () => {
  // After tick 20 the player is at x = 4 and red at 3. The step on tick 24 is fatal, and 22 more fit into 3 s after it.
  it("says the whole way out, and not its first move alone", () => {
    const [moment] = checkChaseClaims(firstLife(LOOP)).moments;
    expect(moment).toMatchObject({ kind: "last-way-out", cause: null, tick: 23, deathTick: 24, safeUntil: 204 });
    expect(moment.message).toBe(
      "Red caught you. Even at the last instant you had a way out: go right 6 tiles, down 2, left 9, up 2, then right 4. " +
        "That whole way keeps you alive for at least 3 s more.",
    );
    expect(moment.brief).toBe("Red caught you. Even at the last instant you had a way out. First turn back.");
    expect(moment.better).toBe("23:right,71:down,87:left,159:up,175:right");
    expect(muncher(LOOP, "23:right", 204).marks.map(({ type }) => type)).toContain("life-lost");
  });

  it("is no mistake in a dead end, and Why did I die? says so", () => {
    const timeline = firstLife(["########", "#.1..P.#", "########"]);
    expect(reviewOf(timeline)).toMatchObject({ moments: [], summary: expect.stringContaining("no way out") });
    expect(reviewDeath(timeline, timeline.length).kind).toBe("no-way-out");
  });

  it("is the same moment in the review and in Why did I die?", () => {
    const timeline = firstLife(LOOP);
    expect(reviewOf(timeline).moments).toEqual([reviewDeath(timeline, 24)]);
  });

  it("is put down to standing still, unless the player has only just stopped", () => {
    const ring = (top) => [
      "##############",
      top,
      "#.##########.#",
      "#............#",
      "##############",
      "#.############",
    ];
    expect(mistakesIn(firstLife(ring("#.P.......1..#")))).toEqual({ "standing-still": 1 });
    expect(mistakesIn(firstLife(ring("#....P1......#")))).toEqual({ "last-way-out": 1 });
  });

  it("names a pellet that was the only way out, and not one that merely lay on the way", () => {
    expect(mistakesIn(firstLife(["############", "#.1...P.o..#", "############"]))).toEqual({ "missed-pellet": 1 });
    expect(mistakesIn(firstLife(LOOP.with(1, "#1....P...o#").with(2, "#.######.#.#")))).toEqual({ "last-way-out": 1 });
  });

  it("names a tunnel that the way out goes through, and not one that it leaves alone", () => {
    const tunnel = ["############", ".1....P.....", "############", "#.##########"];
    expect(mistakesIn(firstLife(tunnel))).toEqual({ "missed-tunnel": 1 });
    const farTunnel = [
      "################",
      "#1....P........#",
      "#.############.#",
      "................",
      "################",
      "#.##############",
    ];
    expect(mistakesIn(firstLife(farTunnel))).toEqual({ "last-way-out": 1 });
  });

  it("names both minds of a pincer, and sees none in two ghosts that come from one side", () => {
    const rows = (top) => [
      "##################",
      top,
      "##########.#######",
      "######.........###",
      "######.#######.###",
      "######.........###",
      "##################",
      "#.################",
    ];
    const { moments, mistakes } = checkChaseClaims(firstLife(rows("#1.........P2....#")));
    expect(mistakes).toEqual({ pincer: 1 });
    expect(moments[0].ghosts.toSorted()).toEqual([0, 1]);
    expect(moments[0].message).toMatch(/Red aims straight at you/);
    expect(moments[0].message).toMatch(/Pink aims 4 tiles ahead of you/);
    expect(mistakesIn(firstLife(rows("#21........P.....#")))).toEqual({ "last-way-out": 1 });
  });
});

// Classroom has turns, so a walk can be written as a word: "llr" is left, left, right.
const MOVES = { l: "left", r: "right", u: "up", d: "down", s: "stop" };
function walk(rows, word) {
  const inputs = [...word].map((letter, tick) => `${tick}:${MOVES[letter]}`).join();
  return stagedGame("classroom", inputs, word.length, { rows });
}

/** The player eats the pellet on tick 16, by when red has taken one step from its column. */
function pelletEaten(ghostColumn) {
  const row = [..."#o.P".padEnd(74, "."), "#"].with(ghostColumn, "1").join("");
  return muncher(["#".repeat(75), row, "#".repeat(75)], "", 220);
}

/** The player passes a dot in a niche on turn 1, walks on along a corridor, waits, and comes back for it. */
function nichePassed(length, waits = 0) {
  const wall = "#".repeat(length + 5);
  const rows = [wall, "##.".padEnd(wall.length, "#"), `#P.${".".repeat(length)} #`, wall];
  return walk(rows, `r${"r".repeat(length)}${"s".repeat(waits)}${"l".repeat(length)}u`);
}

describe("a pellet", () => {
  it("is wasted with no ghost near", () => {
    const { moments, mistakes } = checkChaseClaims(pelletEaten(70));
    expect(mistakes).toEqual({ "wasted-pellet": 1 });
    expect(moments[0]).toMatchObject({ tick: 16, places: [{ x: 1, y: 1 }] });
  });

  it("is not wasted with a ghost 10 steps away", () => {
    expect(mistakesIn(pelletEaten(12))).toEqual({});
  });
});

describe("dots", () => {
  it("are stranded when fetching them takes a long empty trip", () => {
    const { moments, mistakes } = checkChaseClaims(nichePassed(35));
    expect(mistakes).toEqual({ "stranded-dots": 1 });
    expect(moments[0]).toMatchObject({ tick: 1, places: [{ x: 2, y: 1 }] });
    expect(moments[0].message).toContain("an empty trip of 36 steps");
  });

  it("are not stranded when the trip back is short, however long they lay", () => {
    expect(mistakesIn(nichePassed(10, 60))).toEqual({});
  });
});

describe("praise", () => {
  it("goes to a narrow escape, and not to one with room to spare", () => {
    const narrow = muncher(LOOP, "23:right,71:down,87:left,159:up,175:right", 204);
    expect(reviewOf(narrow).praise).toMatchObject({
      kind: "narrow-escape",
      message: expect.stringContaining("Red came within 1 step"),
    });
    const early = muncher(LOOP, "0:right,39:down,55:left,127:up,143:right", 204);
    expect(reviewOf(early).praise.kind).toBe("good-run");
  });

  it("goes to a pellet that caught a ghost", () => {
    const timeline = muncher(["##########", "#.1...oP.#", "##########"], "", 60);
    expect(reviewOf(timeline).praise).toMatchObject({ kind: "good-pellet", tick: 8 });
  });
});

describe("a second try", () => {
  const cases = {
    "last-way-out": () => firstLife(LOOP),
    "stranded-dots": () => nichePassed(35),
    "wasted-pellet": () => pelletEaten(70),
  };

  /** The first judgment, as the line is played a tick at a time. */
  function judged(line, moment) {
    for (let tick = moment.from + 1; tick <= line.length; tick++) {
      const judgment = chaseCoach.judge(moment, line.branchAt(tick));
      if (judgment) return judgment.isBetter;
    }
    return null;
  }

  it.each(Object.keys(cases))("at %s is better on the coach's line, and no better on the old one", (kind) => {
    const timeline = cases[kind]();
    const [moment] = reviewOf(timeline).moments;
    expect(moment.kind).toBe(kind);
    expect([judged(playBetterLine(timeline, moment), moment), judged(timeline, moment)]).toEqual([true, false]);
  });
});

describe.each(["dot-muncher", "four-ghosts", "arcade", "classroom"])("%s", (id) => {
  it("says only what its better lines do, and leaves the game as it was", () => {
    let moments = 0;
    for (let seed = 1; seed <= 3; seed++) {
      const timeline = variedChase(id, seed);
      const before = recordReplay(timeline);
      moments += checkChaseClaims(timeline).moments.length;
      expect(recordReplay(timeline)).toEqual(before);
    }
    expect(moments).toBeGreaterThan(0);
  });

  it("reviews a game that has not begun", () => {
    expect(reviewOf(stagedGame(id, "", 0))).toMatchObject({
      game: id,
      moments: [],
      praise: null,
      graph: { ticks: [] },
    });
  });
});
