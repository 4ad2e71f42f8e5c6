/** Tests where the ghosts of the game Arcade aim, and which way they turn. */
import { expect, test } from "vitest";
import { arcade } from "../../../src/games/arcade/index.ts";
import { floor, walled } from "../chase/play.ts";
import { auditGame } from "./audit.ts";
import { SPARE_DOTS, start } from "./measure.ts";

test("every speed, target and choice of whole games agrees with a separate reading of the rules", () => {
  const seen = new Map<string, number>();
  for (const level of [1, 2, 5, 9, 17, 21]) {
    for (const seed of [1, 2])
      for (const style of ["random", "nearest-dot"] as const) auditGame(level, seed, style, seen);
  }
  const hunts = ["blinky", "pinky", "inky", "clyde"].flatMap((name) => [`${name} chase`, `${name} scatter`]);
  expect([...seen.keys()]).toEqual(expect.arrayContaining([...hunts, "frightened", "no-turn zone", "ghost-caught"]));
});

/** In the first chase, with everyone walled in where they start. The player is at (20,2). */
function aims(key: "up" | "down", clydeX = 1) {
  const rows = walled(
    `1#2#3${"#".repeat(14)} `,
    `${"#".repeat(clydeX - 1)}4`.padEnd(19, "#").concat("P"),
    "",
    SPARE_DOTS,
  );
  const play = start({ rows, keys: { 420: key } });
  play.to(421);
  return arcade.stage.aims(play.state);
}

test("facing up, the overflow moves Pinky's target 4 to the left and Inky's pivot 2, and both say so", () => {
  const [, pinky, inky] = aims("up", 7);
  expect([pinky.target, inky.target]).toEqual([
    { x: 16, y: -2 },
    { x: 35, y: -1 },
  ]);
  expect(pinky.marks).toContainEqual({ kind: "line", from: { x: 20, y: -2 }, to: { x: 16, y: -2 } });
  expect([pinky.reason, inky.reason]).toEqual([
    expect.stringMatching(/4 to the left.*overflows/),
    expect.stringMatching(/2 to the left.*overflows/),
  ]);
});

test("Clyde chases from exactly 8 tiles, and from 7 heads for his corner", () => {
  expect([aims("down", 12)[3].target, aims("down", 13)[3].target]).toEqual([
    { x: 20, y: 2 },
    { x: 0, y: 6 },
  ]);
});

test("on another maze the corners follow its size", () => {
  const { state } = start({ rows: walled("1#2#3#4#P", "", SPARE_DOTS) });
  expect(arcade.stage.aims(state).map(({ target }) => target)).toEqual([
    { x: 129, y: -3 },
    { x: 2, y: -3 },
    { x: 131, y: 5 },
    { x: 0, y: 5 },
  ]);
});

test("a ghost chooses for a tile as it passes the center of the one before", () => {
  const play = start({ rows: walled("P", "", `${floor(9)}1`, "", SPARE_DOTS) });
  play.to(30);
  // At 75% it passes a center on ticks 9, 18 and 26. Its first two choices, for its own tile and the next, come at once.
  expect(play.decisions.map(({ tick, from }) => [tick, from.x])).toEqual([
    [1, 10],
    [2, 9],
    [9, 8],
    [18, 7],
    [26, 6],
  ]);
});
