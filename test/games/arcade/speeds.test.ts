/** Tests how fast the player and the ghosts of the game Arcade move on each level. */
import { describe, expect, test } from "vitest";
import { dots, floor, walled } from "../chase/play.ts";
import { SPARE_DOTS, start, tilesCovered } from "./measure.ts";
import { LEVELS, tilesIn } from "./tables.ts";

/** The player in one corridor, and Blinky in the middle of another. */
const tracks = (corridor: string, spare = SPARE_DOTS) => walled(corridor, "", `${floor(120)}1${floor(120)}`, "", spare);

describe.each(LEVELS)("on level $level", (figures) => {
  const { level, frightTicks, sprintDots } = figures;

  test("the player, a ghost and a ghost in a tunnel cover their tiles in 600 ticks", () => {
    const rows = tracks(`${floor(100)}P`);
    expect(tilesCovered(start({ rows, level }), 600)).toBeCloseTo(tilesIn(600, figures.player), 6);
    expect(tilesCovered(start({ rows, level }), 600, 0)).toBeCloseTo(tilesIn(600, figures.ghost), 6);
    const tunnel = ["#####", "  1  ", "#####", "#P###", "#####"];
    expect(tilesCovered(start({ rows: tunnel, level }), 600, 0)).toBeCloseTo(tilesIn(600, figures.inTunnel), 6);
  });

  test("a pellet reverses the ghosts, and frightens them for its time at its speeds", () => {
    const afterPellet = () => {
      const play = start({ rows: tracks(`${floor(100)}oP`), level });
      play.next("pellet");
      return play;
    };
    const play = afterPellet();
    const { tick, ghosts } = play.now;
    expect(ghosts[0].heading).toBe("right");
    expect(play.until((now) => now.ghosts[0].mode === "scatter").tick - tick).toBe(frightTicks);
    expect(play.now.ghosts[0].heading, "no reversal as fright ends").toBe("right");
    expect(tilesCovered(play, 100, 0)).toBeCloseTo(tilesIn(100, figures.ghost), 6);
    if (frightTicks === 0) return;
    expect(tilesCovered(afterPellet(), 59, 0)).toBeCloseTo(tilesIn(59, figures.frightened), 6);
    expect(tilesCovered(afterPellet(), 59), "less 3 ticks for the pellet").toBeCloseTo(
      tilesIn(56, figures.playerInFright),
      6,
    );
  });

  test("Blinky gains 5 at his count and chases through scatter, and gains 10 at half of it", () => {
    const afterEatingDownTo = (dotsLeft: number) => {
      const play = start({ rows: tracks(".P", dots(dotsLeft)), level });
      play.next("dot");
      return [Math.round(tilesCovered(play, 64, 0) * 10) - figures.ghost, play.now.ghosts[0].mode];
    };
    expect([sprintDots + 1, sprintDots, sprintDots / 2 + 1, sprintDots / 2].map(afterEatingDownTo)).toEqual([
      [0, "scatter"],
      [5, "chase"],
      [5, "chase"],
      [10, "chase"],
    ]);
  });
});

test("a dot stalls the player for 1 tick, and a pellet for 3", () => {
  const play = start({ rows: tracks(`${floor(20)}o  .P`), level: 17 });
  const moving = play.changes((now) => now.player.x, 60).map(([tick]) => tick);
  const still = Array.from({ length: 60 }, (_, tick) => tick + 1).filter((tick) => !moving.includes(tick));
  const [dot, pellet] = play.events.map(({ tick }) => tick);
  expect(still).toEqual([dot + 1, pellet + 1, pellet + 2, pellet + 3]);
});

describe("cornering", () => {
  const rows = walled("    P", "## ", "## ", "## ");
  const pressingAfter = (tick: number) => start({ rows, keys: { [tick]: "down" } });

  test("starts a turn early, on the diagonal", () => {
    // After tick 13 the player is 3 pixels short of the center, in the junction's tile.
    const play = pressingAfter(0);
    expect([13, 14, 16, 17].map((tick) => play.to(tick).player).map(({ x, y }) => [x, y])).toEqual([
      [3.375, 1],
      [3.25, 1.125],
      [3, 1.375],
      [3, 1.5],
    ]);
  });

  test("gains as many pixels as the turn was early, and still takes one that is a little late", () => {
    expect([13, 16, 19].map((tick) => pressingAfter(tick).to(32).player.y * 8)).toEqual([27, 24, 21]);
  });

  test("can start 4 pixels early, and no sooner", () => {
    const play = start({ rows: walled("P    ", "## "), keys: { 0: "right", 1: "down" } });
    expect([play.to(12).player, play.to(13).player.heading]).toEqual([{ x: 2.5, y: 1, heading: "right" }, "down"]);
  });
});

test("the slow stretch runs from a tunnel's mouth to its first junction, across or down", () => {
  const across = ["P########", "### # ###", "    1    ", "#########"];
  const down = [...across[0]].map((_, x) => across.map((row) => row[x]).join(""));
  for (const [rows, axis] of [
    [across, "x"],
    [down, "y"],
  ] as const) {
    const play = start({ rows });
    const slow = new Set<number>();
    while (play.now.tick < 3000) {
      const place = Math.round(play.now.ghosts[0][axis]) + 0;
      if (Math.round(tilesCovered(play, 1, 0) * 640) === 40) slow.add(place);
    }
    expect([...slow].sort()).toEqual([0, 1, 2, 6, 7, 8]);
  }
});
