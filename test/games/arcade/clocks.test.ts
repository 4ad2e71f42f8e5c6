/**
 * Tests the clocks of the game Arcade: the waves, in which ghosts scatter and chase by turns, and the fright after a
 * pellet.
 */
import { describe, expect, test } from "vitest";
import { floor, walled } from "../chase/play.ts";
import { SPARE_DOTS, start } from "./measure.ts";

const apart = (corridor: string) => walled(corridor, "", `${floor(120)}1${floor(120)}`, "", SPARE_DOTS);
const mode = (now) => now.ghosts[0].mode;

describe("waves", () => {
  test.each([
    [1, [420, 1620, 2040, 3240, 3540, 4740, 5040]],
    [2, [420, 1620, 2040, 3240, 3540, 65520, 65521]],
    [4, [420, 1620, 2040, 3240, 3540, 65520, 65521]],
    [5, [300, 1500, 1800, 3000, 3300, 65520, 65521]],
    [21, [300, 1500, 1800, 3000, 3300, 65520, 65521]],
  ])("on level %i change on ticks %j, and never again", (level, ticks) => {
    const changes = start({ rows: apart("P"), level }).changes(mode, 70_000);
    expect(changes).toEqual(ticks.map((tick, index) => [tick, index % 2 === 0 ? "chase" : "scatter"]));
  });

  test("reverse the ghosts at each change", () => {
    const turns = start({ rows: apart("P") }).changes((now) => now.ghosts[0].heading, 1700);
    expect(turns).toEqual([
      [420, "right"],
      [1620, "left"],
    ]);
  });

  test("reverse a ghost that stands exactly on a junction", () => {
    // On level 6 Blinky sprints at 100%, which is exactly 5 tiles in 32 ticks.
    const rows = walled("Po", "", `${floor(9)}1`, "#### ", "", ".".repeat(40));
    const play = start({ rows, level: 6, keys: { 29: "right" } });
    expect(play.to(32).ghosts[0]).toMatchObject({ x: 5, y: 3, heading: "left" });
    expect(play.next("pellet").tick).toBe(33);
    expect(play.now.ghosts[0].heading).toBe("right");
  });

  test("stop during fright", () => {
    const changes = start({ rows: apart("oP") }).changes(mode, 1000);
    expect(changes).toEqual([
      [5, "frightened"],
      [365, "scatter"],
      [780, "chase"],
    ]);
  });

  test.each([
    ["life", "life-lost", walled(`P${floor(80)}1`, "", `2${floor(9)}`)],
    ["level", "level-cleared", walled(`.${floor(80)}P`, "", `1#2${floor(9)}`)],
  ] as const)("restart with each %s", (_, event, rows) => {
    const play = start({ rows });
    const { tick } = play.next(event);
    expect(play.changes((now) => now.ghosts[1].mode, tick + 430)).toEqual([[tick + 420, "chase"]]);
  });
});

describe("fright", () => {
  test.each([
    [1, 360 - 140, 5],
    [4, 180 - 140, 5],
    [5, 0, 5],
    [9, 0, 3],
  ])("on level %i first flashes %i ticks in, and %i times, changing every 14 ticks", (level, first, flashes) => {
    const play = start({ rows: apart("oP"), level });
    const changes = play.changes(() => play.scene.ghosts[0].flashing, 400);
    const sincePellet = changes.map(([tick]) => tick - play.events[0].tick);
    expect(sincePellet).toHaveLength(2 * flashes);
    expect(sincePellet.slice(0, -1)).toEqual(Array.from({ length: 2 * flashes - 1 }, (_, turn) => first + 14 * turn));
  });

  test("restarts once with a second pellet", () => {
    const play = start({ rows: apart("o    oP") });
    const changes = play.changes(mode, 700);
    expect(changes).toEqual([
      [5, "frightened"],
      [play.events[1].tick + 360, "scatter"],
    ]);
  });
});
