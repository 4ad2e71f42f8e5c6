/** Tests the rules of the real-time game Four Ghosts. The pen is the ghosts' house. */
import { describe, expect, test } from "vitest";
import { CLASSIC_CAST } from "../../../src/games/four-ghosts/cast.ts";
import { fourGhosts, fourGhostsWith } from "../../../src/games/four-ghosts/index.ts";
import { Grid } from "../chase/oracles/grid.ts";
import { floor, Play, scoresOf, walled } from "../chase/play.ts";

const start = (setup = {}) => new Play(fourGhosts, setup);

describe("the maze", () => {
  const grid = new Grid(fourGhosts.ownMaze.rows);

  test("is 28 × 31 and mirrored, with 240 dots, 4 pellets and no dead end", () => {
    expect([grid.width, grid.height, grid.find(".").length, grid.find("o").length]).toEqual([28, 31, 240, 4]);
    const walls = grid.rows.map((row) => row.replace(/[^#-]/g, " "));
    expect(walls.map((row) => [...row].reverse().join(""))).toEqual(walls);
    const ways = grid.find(" .oP").map((spot) => grid.onward(spot, null, ["up", "down", "left", "right"], "#-").length);
    expect(Math.min(...ways)).toBe(2);
  });

  test("has the tunnel on row 14, and the pen under a corridor", () => {
    expect(grid.rows.flatMap((row, y) => (row[0] === "#" ? [] : y))).toEqual([14]);
    expect(grid.rows.slice(11, 17).map((row) => row.slice(10, 18))).toEqual([
      "        ",
      "###--###",
      "#      #",
      "#1 23 4#",
      "#      #",
      "########",
    ]);
  });

  test("starts everyone in place, with a plain dot on each pellet's tile", () => {
    const { player, ghosts, dots, pellets } = fourGhosts.observe(start().state);
    expect([player, dots.length, pellets]).toEqual([{ x: 13, y: 23, heading: "left" }, 244, []]);
    expect(ghosts).toEqual(
      Object.entries({ blinky: 11, pinky: 13, inky: 14, clyde: 16 }).map(([name, x]) => ({
        name,
        x,
        y: 14,
        heading: "up",
        mode: "pen",
      })),
    );
  });

  test("spares an idle player until tick 241", () => {
    expect(start().next("life-lost").tick).toBeGreaterThanOrEqual(241);
  });
});

describe("movement", () => {
  test("is an eighth of a tile for the player and a tenth for a ghost", () => {
    const { player, ghosts } = start().step();
    expect([player.x, ghosts[0].x]).toEqual([12.875, 11.1]);
  });

  test("lets the player reverse between centers", () => {
    expect(start({ keys: { 3: "right" } }).to(4).player).toEqual({ x: 12.75, y: 23, heading: "right" });
  });

  test("keeps x from −0.5 up to width − 0.5 in the tunnel", () => {
    const play = start({ rows: ["#####", "P    ", "#####"], keys: { 5: "right" } });
    expect([play.to(4).player.x, play.to(5).player.x, play.to(6).player.x]).toEqual([-0.5, 4.375, -0.5]);
  });

  test("takes a life strictly within half a tile", () => {
    // The player stands still, and the ghost is exactly half a tile away after tick 15.
    expect(start({ rows: walled("P 1#.") }).next("life-lost").tick).toBe(16);
  });

  test("takes a life across the tunnel's seam", () => {
    // After tick 3 the player is at −0.375 and the ghost at 4.2, which is −0.8.
    const play = start({ rows: ["#####", "P###1", "#####"] });
    expect(play.next("life-lost")).toMatchObject({ tick: 3, x: -0.375 });
  });
});

describe("leaving the pen", () => {
  const releases = (play: Play, ghost: number) => {
    const since = play.now.tick;
    return play.changes((now) => now.ghosts[ghost].mode, since + 240).map(([tick, mode]) => [tick - since, mode]);
  };
  // One more ghost, walled in, makes this another game's pen.
  const foreign = fourGhosts.ownMaze.rows.with(0, "5".padEnd(28, "#"));

  test.each([
    [0, 1, 51],
    [1, 60, 90],
    [2, 120, 160],
    [3, 180, 240],
  ])("ghost %i first moves on tick %i and is free on tick %i", (ghost, moves, free) => {
    const expected = [
      [moves, "leaving"],
      [free, "chase"],
    ];
    const play = start();
    expect(releases(play, ghost)).toEqual(expected);
    play.next("life-lost");
    expect(releases(play, ghost), "in the next life").toEqual(expected);
    expect(releases(start({ rows: foreign }), ghost), "by a shortest path").toEqual(expected);
  });

  test("a ghost outside a pen is free at once, and the cast repeats", () => {
    const { ghosts } = start({ rows: walled("P.#1 2 3 4 5 6") }).now;
    expect(ghosts.map(({ name, mode }) => `${name} ${mode}`)).toEqual(
      ["blinky", "pinky", "inky", "clyde", "blinky", "pinky"].map((name) => `${name} chase`),
    );
  });
});

describe("targets", () => {
  const targets = (rows: string[], key = "left") => {
    const play = start({ rows, keys: { 0: key } });
    play.step();
    return play.decisions.map(({ aim }) => [aim.target?.x, aim.target?.y]);
  };
  const room = walled("1 2 3 4", "", floor(20), `${floor(9)}P${floor(10)}`, floor(20));

  test.each([
    ["left", [6, 4], [15, 7]],
    ["right", [14, 4], [21, 7]],
    ["up", [10, 0], [19, 3]],
    ["down", [10, 8], [19, 11]],
  ])("with the player at (10,4) facing %s and Blinky at (1,1)", (key, pinky, inky) => {
    expect(targets(room, key).slice(0, 3)).toEqual([[10, 4], pinky, inky]);
  });

  test("in a cast with no Blinky, Inky takes Pinky's target", () => {
    const play = new Play(fourGhostsWith([CLASSIC_CAST[2]]), { rows: room });
    play.step();
    expect(play.decisions[0].aim.target).toEqual({ x: 6, y: 4 });
  });

  test("looking ahead stops at the edge, or on a tunnel row at the player's own column", () => {
    expect(targets(["########", "#1 2 3 #", "########", "# P    #", "########"])[1]).toEqual([0, 3]);
    expect(targets(["########", "#1 2 3 #", "########", "  P     ", "########"])[1]).toEqual([2, 3]);
  });

  test("Clyde chases from 9 tiles away, and from 8 heads for the corner", () => {
    const clydeFrom = (distance: number) => targets(walled("P#1 2 3", "", `${floor(distance - 2)}4 `))[3];
    expect([clydeFrom(9), clydeFrom(8)]).toEqual([
      [1, 1],
      [0, 4],
    ]);
  });

  test("scores are Manhattan distances", () => {
    const play = start({ rows: walled("  1  ", "", "P") });
    play.step();
    expect(scoresOf(play.decisions[0])).toEqual({ left: 3, right: 5 });
  });
});
