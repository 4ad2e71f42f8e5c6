/** Tests where the ghosts of the game Arcade start, and when they leave the pen, their house. */
import { describe, expect, test } from "vitest";
import { arcade } from "../../../src/games/arcade/index.ts";
import { dots, floor, walled } from "../chase/play.ts";
import { SPARE_DOTS, start, tilesCovered } from "./measure.ts";
import { tilesIn } from "./tables.ts";

/** One corridor, with the player's meal on the left and the pen far off on the right. */
function corridor(meal: string, spare = SPARE_DOTS) {
  const row = `${meal}P${floor(100)}`;
  return walled(row, `${"#".repeat(row.length - 1)}-`, `${"#".repeat(row.length - 4)}4321`, "", spare);
}

/** For Pinky, Inky and Clyde: the ticks that passed and the dots that were eaten before each left. */
function releases(play: ReturnType<typeof start>) {
  const { tick, dotsLeft } = play.now;
  const moments = [1, 2, 3].map((index) => play.until((now) => now.ghosts[index].mode !== "pen"));
  return { ticks: moments.map((now) => now.tick - tick), dots: moments.map((now) => dotsLeft - now.dotsLeft) };
}

/** Runs into the ghosts without eating anything. */
function afterLostLife(rows: string[], level = 1) {
  const play = start({ rows, level, keys: { 0: "right" } });
  play.next("life-lost");
  return play;
}

test("Blinky starts above the door facing left, and the others in the pen", () => {
  expect(start().now.ghosts).toEqual([
    { name: "blinky", x: 13, y: 11, heading: "left", mode: "scatter" },
    { name: "pinky", x: 13, y: 14, heading: "up", mode: "pen" },
    { name: "inky", x: 14, y: 14, heading: "up", mode: "pen" },
    { name: "clyde", x: 16, y: 14, heading: "up", mode: "pen" },
  ]);
});

test("Blinky starts in the pen if the player stands at its door", () => {
  expect(start({ rows: walled("  P.", "##-", "##1") }).now.ghosts[0]).toMatchObject({ x: 3, y: 3 });
});

test("Pinky leaves at once, at 40%", () => {
  expect(tilesCovered(start(), 48, 1)).toBeCloseTo(tilesIn(48, 40), 6);
});

describe("releases", () => {
  test.each([
    [1, [0, 30, 90]],
    [2, [0, 0, 50]],
    [3, [0, 0, 0]],
    [21, [0, 0, 0]],
  ])("on level %i come after %j dots, counted for one ghost at a time", (level, counts) => {
    expect(releases(start({ rows: corridor(dots(100)), level })).dots).toEqual(counts);
  });

  test.each([1, 5])("after a lost life on level %i come at 7, 17 and 32 dots", (level) => {
    expect(releases(afterLostLife(corridor(dots(100)), level)).dots).toEqual([7, 17, 32]);
  });

  test.each([
    [1, 240],
    [4, 240],
    [5, 180],
  ])("on level %i come every %i ticks without a dot", (level, wait) => {
    expect(releases(afterLostLife(corridor(""), level)).ticks).toEqual([wait, 2 * wait, 3 * wait]);
  });

  test("wait four seconds from the latest dot", () => {
    const play = start({ rows: corridor(dots(5)) });
    expect(releases(play).ticks).toEqual([1, play.events[4].tick + 240, play.events[4].tick + 480]);
  });

  test("come on time when a ghost is caught on that very tick", () => {
    // The player eats the pellet, rests at the wall, and then runs Blinky down.
    const rows = walled(`Po${floor(48)}`, `${"#".repeat(49)}-`, `${"#".repeat(46)}1234`, "", SPARE_DOTS);
    const play = start({ rows, keys: { 360: "right", 366: "left", 429: "right" } });
    const due = play.next("pellet").tick + 240;
    expect(play.next("ghost-caught").tick).toBe(due);
    expect(play.now.ghosts[3].mode).toBe("leaving");
  });

  test("go back to each ghost's own count on the next level", () => {
    const play = afterLostLife(corridor(dots(60), ""));
    play.next("level-cleared");
    expect(releases(play).dots).toEqual([0, 0, 50]);
  });
});

test("after a lost life Blinky's sprint waits until Clyde is out", () => {
  const play = afterLostLife(corridor("", dots(20)), 1);
  const speed = () => Math.round(tilesCovered(play, 1, 0) * 640);
  play.to(play.now.tick + 5);
  expect([speed(), play.now.ghosts[0].mode]).toEqual([75, "scatter"]);
  play.until((now) => now.ghosts[3].mode === "leaving");
  expect(speed()).toBe(75);
  play.until((now) => now.ghosts[3].mode !== "leaving");
  expect([speed(), play.now.lives]).toEqual([80, 2]);
});

test("the gauges show the wave clock, the pen's counters and the sprint", () => {
  const play = start();
  play.to(92);
  // The player ate four dots, the last on tick 32, and then met a wall.
  expect(arcade.stage.gauges(play.state)).toEqual([
    { label: "Scatter ends in", text: "5.5 s", fraction: 328 / 420 },
    { label: "Inky waits for dots", text: "4 of 30 dots", fraction: 4 / 30 },
    { label: "With no dot, Inky leaves in", text: "3.0 s", fraction: 180 / 240 },
    { label: "Blinky's sprint", text: "at 20 dots left", fraction: 4 / 224 },
  ]);
});
