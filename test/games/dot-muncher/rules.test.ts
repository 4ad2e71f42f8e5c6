/** Tests the rules of the real-time game Dot Muncher: its maze, its ticks and its ghosts' choices. */
import { describe, expect, test } from "vitest";
import { dotMuncher } from "../../../src/games/dot-muncher/index.ts";
import { Grid } from "../chase/oracles/grid.ts";
import { floor, Play, scoresOf, walled } from "../chase/play.ts";

const start = (setup = {}) => new Play(dotMuncher, setup);

describe("the maze", () => {
  const grid = new Grid(dotMuncher.ownMaze.rows);

  test("holds 189 things worth 2,050, one of them under the player", () => {
    const { dots, pellets, dotsLeft } = dotMuncher.observe(start().state);
    expect([grid.width, grid.height, dots.length, pellets.length, dotsLeft]).toEqual([20, 21, 185, 4, 189]);
    expect(dots.length * 10 + pellets.length * 50).toBe(2050);
    expect(dots).toEqual(
      expect.arrayContaining([
        { x: 9, y: 15 },
        { x: 8, y: 15 },
      ]),
    );
    expect(pellets.map(({ x, y }) => [Math.min(x, 19 - x) <= 2, Math.min(y, 20 - y) <= 2, x < 10, y < 10])).toEqual([
      [true, true, true, true],
      [true, true, false, true],
      [true, true, true, false],
      [true, true, false, false],
    ]);
  });

  test("has one side tunnel, open inner corners and the box", () => {
    expect(grid.rows.filter((row) => row[0] !== "#" && row[19] !== "#")).toHaveLength(1);
    expect([1, 19].flatMap((y) => [1, 18].map((x) => grid.at({ x, y })))).not.toContain("#");
    expect([8, 9, 10].map((y) => grid.rows[y].slice(7, 13))).toEqual(["######", "-3124-", "######"]);
  });

  test("starts everyone in place", () => {
    const { player, ghosts, lives } = start().now;
    expect([player, lives]).toEqual([{ x: 9, y: 15, heading: "left" }, 3]);
    expect(ghosts).toEqual(
      Object.entries({ red: 9, pink: 10, teal: 8, orange: 11 }).map(([name, x]) => ({
        name,
        x,
        y: 9,
        heading: "up",
        mode: "chase",
      })),
    );
  });
});

describe("a tick", () => {
  test("moves the player on every eighth, and the ghosts on every tenth", () => {
    expect(start().changes((now) => now.player.x, 24)).toEqual([
      [8, 8],
      [16, 7],
      [24, 6],
    ]);
    expect(start().changes((now) => now.ghosts[0].x, 30)).toEqual([
      [10, 8],
      [20, 7],
      [30, 6],
    ]);
  });

  test("leaves the dot under the start until the player comes back", () => {
    expect(start({ keys: { 8: "right" } }).changes((now) => now.score, 16)).toEqual([
      [8, 10],
      [16, 20],
    ]);
    expect(start({ rows: walled("P.") }).to(80).score).toBe(0);
  });

  test("pays 10 for a dot and 50 for a pellet", () => {
    expect(start({ rows: walled("o.P") }).changes((now) => now.score, 30)).toEqual([
      [8, 10],
      [16, 60],
    ]);
  });
});

describe("a ghost's choice", () => {
  test("is 36 against 40 for red and 61 against 85 for pink on tick 10", () => {
    const play = start();
    play.to(10);
    const [red, pink] = play.decisions;
    expect([red.tick, red.aim.target, scoresOf(red), red.chose]).toEqual([
      10,
      { x: 8, y: 15 },
      { left: 36, right: 40 },
      "left",
    ]);
    expect([pink.aim.target, scoresOf(pink), pink.chose]).toEqual([{ x: 4, y: 15 }, { left: 61, right: 85 }, "left"]);
  });

  test("takes pink's target off the board", () => {
    const play = start({ rows: walled("P.#1#2 ") });
    play.to(10);
    expect(play.decisions[0].aim.target).toEqual({ x: -3, y: 1 });
  });

  test("switches teal between the player and (1,19) every 90 ticks", () => {
    const play = start();
    const targetsCorner = () => dotMuncher.stage.aims(play.state)[2].target?.y === 19;
    expect(play.changes(targetsCorner, 270)).toEqual([
      [90, true],
      [180, false],
      [270, true],
    ]);
    expect(dotMuncher.stage.aims(play.state)[2].target).toEqual({ x: 1, y: 19 });
  });

  test("leaves orange to an even chance", () => {
    const lefts = Array.from({ length: 1000 }, (_, seed) => start({ seed }).to(10).ghosts[3].heading === "left");
    // Four standard errors either side of 500.
    expect(Math.abs(lefts.filter(Boolean).length - 500)).toBeLessThan(64);
  });

  test("scores a step through the tunnel where it comes out", () => {
    const play = start({ rows: ["#########", "1        ", "#########", "P########"] });
    play.to(10);
    expect([scoresOf(play.decisions[0]), play.decisions[0].chose]).toEqual([{ left: 68, right: 5 }, "right"]);
  });
});

describe("fright", () => {
  // The pellet is eaten on tick 8, and the ghost has a corridor of its own.
  const apart = (corridor: string) => walled(corridor, "", `${floor(100)}1${floor(100)}`);

  test("lasts 588 ticks: 42 ghost steps 14 ticks apart, and 73 for the player", () => {
    const rows = apart(`${floor(100)}oP`);
    expect(start({ rows }).changes((now) => now.ghosts[0].mode, 700)).toEqual([
      [8, "frightened"],
      [596, "chase"],
    ]);
    const ghostSteps = start({ rows }).changes((now) => now.ghosts[0].x, 610);
    expect(ghostSteps.map(([tick]) => tick)).toEqual([
      ...Array.from({ length: 42 }, (_, step) => 22 + 14 * step),
      600,
      610,
    ]);
    expect(
      start({ rows })
        .changes((now) => now.player.x, 596)
        .filter(([tick]) => tick > 8),
    ).toHaveLength(73);
  });

  test("blinks for the last 12 steps", () => {
    const play = start({ rows: apart("oP") });
    const blinks = play.changes(() => play.scene.ghosts[0].flashing, 700);
    expect(blinks).toEqual(Array.from({ length: 12 }, (_, step) => [596 - 14 * (12 - step), step % 2 === 0]));
  });

  test("starts afresh with a second pellet, and still ends", () => {
    const modes = start({ rows: apart("o    oP") }).changes((now) => now.ghosts[0].mode, 1500);
    expect(modes).toEqual([
      [8, "frightened"],
      [48 + 588, "chase"],
    ]);
  });

  test("opens the way back on the first step only", () => {
    const play = start({ rows: apart("o P") });
    play.to(44);
    expect(play.decisions.map((made) => [made.tick, Object.keys(scoresOf(made)).length])).toEqual([
      [10, 2],
      [30, 2],
      [44, 1],
    ]);
  });

  test.each([
    [10, 10, { x: 18, y: 19 }],
    [11, 10, { x: 1, y: 19 }],
    [10, 11, { x: 18, y: 1 }],
    [11, 11, { x: 1, y: 1 }],
  ])("sends all four away from a player at (%i,%i)", (x, y, corner) => {
    const inner = Array.from({ length: 19 }, (_, row) => (row + 1 === y ? `${"#".repeat(x - 1)}oP` : ""));
    const play = start({ rows: walled(...inner.with(0, "1234".padEnd(18))) });
    play.to(22);
    expect(play.decisions.map(({ aim }) => aim.target)).toEqual([corner, corner, corner, corner]);
  });

  test("pays a flat 200 for each ghost, which goes back to its start facing up and stays blue", () => {
    const play = start({ rows: walled(`12${floor(7)}o   P`) });
    const first = play.next("ghost-caught");
    const index = first.ghost as number;
    expect(play.now.ghosts[index]).toMatchObject({ x: index + 1, y: 1, heading: "up", mode: "frightened" });
    expect([first.points, play.next("ghost-caught").points]).toEqual([200, 200]);
    expect(play.now.score).toBe(50 + 200 * play.eventsOf("ghost-caught").length);
  });
});

test("a lost life sends everyone back, clears the queued turn and keeps the rest", () => {
  const play = start({ rows: walled("1    ..P."), keys: { 20: "down" } });
  const { tick } = play.next("life-lost");
  // The player is at x = 4 after tick 32, and so is the ghost after tick 30.
  expect(tick).toBe(32);
  expect(play.now).toMatchObject({ score: 20, dotsLeft: 2, lives: 2, player: { x: 8, y: 1, heading: "left" } });
  expect([play.now.ghosts[0], play.scene.queued]).toMatchObject([{ x: 1, y: 1, heading: "right" }, null]);
  expect(play.changes((now) => now.player.x, 40)).toEqual([[40, 7]]);
});
