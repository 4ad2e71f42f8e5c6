/** Chooses which part of a board to show when the whole does not fit. */
import { clamp, type Point, type Size } from "../../core/tiles.ts";

/** The board's tile at the top left of a view that keeps `focus` in its middle, as far as the board's edges allow. */
export function cornerOfView(board: Size, view: Size, focus: Point): Point {
  const along = (at: number, boardSpan: number, viewSpan: number): number =>
    boardSpan < viewSpan ? (boardSpan - viewSpan) / 2 : clamp(at + 0.5 - viewSpan / 2, 0, boardSpan - viewSpan);
  return { x: along(focus.x, board.width, view.width), y: along(focus.y, board.height, view.height) };
}

/** The key point of a close-up stays this many tiles inside the view, which leaves room for labels around it. */
const MARGIN = 2.5;

/** Where to center a view so that it shows all the points, as far as it can while it keeps the key point in view. */
export function focusFor(view: Size, points: readonly Point[], key: Point = points[0]): Point {
  function along(axis: "x" | "y", viewSpan: number): number {
    const places = points.map((point) => point[axis]);
    const middle = (Math.min(...places) + Math.max(...places)) / 2;
    const reach = Math.max(0, viewSpan / 2 - MARGIN);
    return clamp(middle, key[axis] - reach, key[axis] + reach);
  }
  return { x: along("x", view.width), y: along("y", view.height) };
}
