/** Tests catching ghosts in the game Arcade, and how a caught ghost goes home as a pair of eyes. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { PLAYER_FLOOR } from "../../../src/core/maze.ts";
import { keys, scrambledRows, seeds } from "../chase/arbitraries.ts";
import { Grid, manhattan, rounded } from "../chase/oracles/grid.ts";
import { floor, walled } from "../chase/play.ts";
import { SPARE_DOTS, start, tilesCovered } from "./measure.ts";
import { tilesIn } from "./tables.ts";

/** Ghosts come down a corridor, and the player eats the pellet when they are nearly there. */
function ambush(ghosts: string, pellets = "o") {
  const play = start({ rows: walled(`P${pellets}${floor(48)}${ghosts}`, "", SPARE_DOTS), keys: { 390: "right" } });
  return { play, first: play.next("ghost-caught") };
}

test("ghosts on one pellet pay 200, 400, 800 and 1,600, and any more pay 1,600 too", () => {
  const { play } = ambush("12345");
  play.until(() => play.eventsOf("ghost-caught").length === 5);
  expect(play.eventsOf("ghost-caught").map(({ points }) => points)).toEqual([200, 400, 800, 1600, 1600]);
  expect(play.now.score).toBe(50 + 4600);
});

test("a catch freezes all but the eyes for 60 ticks, and every clock with them", () => {
  const { play, first } = ambush(`1${floor(60)}2`);
  const { player, ghosts } = play.now;
  expect(tilesCovered(play, 60, 0)).toBeCloseTo(tilesIn(60, 160), 6);
  expect([play.now.player, play.now.ghosts[1]]).toEqual([player, ghosts[1]]);
  expect(play.step("left").player).not.toEqual(player);
  const pellet = play.events[0].tick;
  expect(play.changes((now) => now.ghosts[1].mode, first.tick + 500)).toEqual([
    [pellet + 360 + 60, "scatter"],
    [420 + 360 + 60, "chase"],
  ]);
});

test("ghosts on one tile are caught one at a time, each with its freeze", () => {
  // Pinky and Clyde start opposite each other, and enter the corridor together.
  const rows = walled(`${"#".repeat(49)} 2`, `Po${floor(48)}`, `${"#".repeat(49)} 4`, "", "1#3#.");
  const play = start({ rows, keys: { 400: "right" } });
  const first = play.next("ghost-caught");
  expect(play.next("ghost-caught")).toMatchObject({ tick: first.tick + 60, x: first.x, points: 400 });
});

test("eyes stay eyes through another pellet and the end of fright, and revive unafraid at home", () => {
  const play = start({ rows: walled(`Po${floor(12)}o${floor(150)}1`, "", "2 ", "", SPARE_DOTS), level: 9 });
  play.until((now) => now.ghosts[0].x < 4 && now.ghosts[0].heading === "left");
  play.step("right");
  play.next("ghost-caught");
  const home = play.until((now) => now.ghosts[0].mode !== "eaten");
  expect(play.eventsOf("pellet")).toHaveLength(2);
  expect(home.ghosts[0]).toMatchObject({ x: 166, y: 1, mode: "chase" });
  expect(home.ghosts[1].mode).toBe("chase");
});

test("on any maze, eyes go home by a shortest path and come out again", () => {
  let journeys = 0;
  const mazes = scrambledRows("#######      oooooo--1", 5);
  fc.assert(
    fc.property(mazes, seeds, keys, (rows, seed, keys) => {
      const play = start({ rows, seed, keys });
      const grid = new Grid(rows);
      const { zones, width } = play.state.maze;
      while (play.now.status === "playing" && play.now.tick < 500 && !play.eventsOf("ghost-caught")[0]) play.step();
      const [caught] = play.eventsOf("ghost-caught");
      if (!caught) return;
      const index = caught.ghost as number;
      const home = grid.ghosts()[index];
      const reset = () => play.events.some(({ type, tick }) => tick > caught.tick && /lost|cleared/.test(type));
      const guarded = (now) => manhattan(rounded(now.player), home) === 0;
      // Eyes cover a tile in 4 ticks, and may be up to half a tile off their tile's center when caught.
      const ticks = 4 * stepsBetween(grid, caught, home) + 3;
      const now = play.until((now) => now.ghosts[index].mode !== "eaten" || guarded(now), ticks);
      if (reset() || guarded(now)) return;
      expect(now.ghosts[index]).toMatchObject(home);
      const isOut = ({ x, y }) => zones[y * width + x] === PLAYER_FLOOR;
      play.until((now) => reset() || isOut(rounded(now.ghosts[index])));
      journeys++;
    }),
    { numRuns: 300 },
  );
  expect(journeys).toBeGreaterThan(30);
});

function stepsBetween(grid: Grid, from, to) {
  const seen = new Map([[`${from.x},${from.y}`, { x: from.x, y: from.y, steps: 0 }]]);
  for (const spot of seen.values()) {
    for (const way of ["up", "down", "left", "right"] as const) {
      const next = grid.next(spot, way);
      const key = `${next.x},${next.y}`;
      if (grid.at(next) !== "#" && !seen.has(key)) seen.set(key, { ...next, steps: spot.steps + 1 });
    }
  }
  return seen.get(`${to.x},${to.y}`)?.steps as number;
}
