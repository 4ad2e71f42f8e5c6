import { describe, expect, it } from "vitest";
import { MoveQueue } from "../../../../src/web/games/capture/MoveQueue.ts";

const CORRIDOR = ["left", "right", "stop"];
const JUNCTION = ["up", "left", "right", "stop"];

function drive(queue, legal, isSteady) {
  const move = queue.choose(legal, isSteady);
  if (move) queue.recordMove(move);
  return move;
}

describe("at a steady pace", () => {
  it("stays until steered, keeps going, turns at the first opening and stops at a wall", () => {
    const queue = new MoveQueue();
    expect(drive(queue, CORRIDOR, true)).toBe("stop");
    queue.press("right", true);
    expect(drive(queue, CORRIDOR, true)).toBe("right");
    queue.press("up", true);
    const path = [CORRIDOR, CORRIDOR, JUNCTION, ["down", "stop"]].map((legal) => drive(queue, legal, true));
    expect(path).toEqual(["right", "right", "up", "stop"]);
  });

  it("takes the latest press, and forgets all once reset", () => {
    const queue = new MoveQueue();
    for (const move of ["up", "left"]) queue.press(move, true);
    expect(drive(queue, JUNCTION, true)).toBe("left");
    queue.reset();
    expect(drive(queue, JUNCTION, true)).toBe("stop");
  });
});

describe("turn by turn", () => {
  it("makes one move for a press, in order, and keeps no more than two", () => {
    const queue = new MoveQueue();
    for (const move of ["up", "left", "right"]) queue.press(move, false);
    expect([1, 2, 3].map(() => drive(queue, JUNCTION, false))).toEqual(["up", "left", null]);
  });

  it("drops presses that turn out to be into a wall, so that they hold up no later one", () => {
    const queue = new MoveQueue();
    for (const move of ["up", "up"]) queue.press(move, false);
    expect(drive(queue, CORRIDOR, false)).toBeNull();
    queue.press("left", false);
    expect([CORRIDOR, JUNCTION].map((legal) => drive(queue, legal, false))).toEqual(["left", null]);
  });
});
