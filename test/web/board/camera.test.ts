import { expect, test } from "vitest";
import { focusFor } from "../../../src/web/board/camera.ts";

const VIEW = { width: 28, height: 15 };

test("a close-up is centered between points that fit in it", () => {
  expect(
    focusFor(VIEW, [
      { x: 4, y: 10 },
      { x: 10, y: 18 },
    ]),
  ).toEqual({ x: 7, y: 14 });
});

test("when they do not fit, it keeps the first 2.5 tiles inside its edge, and leans to the others", () => {
  expect(
    focusFor(VIEW, [
      { x: 4, y: 2 },
      { x: 4, y: 30 },
    ]),
  ).toEqual({ x: 4, y: 7 });
});
