/** Chooses which part of a board to show when the whole does not fit. All positions and sizes are in tiles. */

import { clamp, type Point, type Size } from "../../core/tiles.ts";

/** The board's tile at the top left of a view that keeps `focus` in its middle, as far as the board's edges allow. */
export function cornerOfView(board: Size, view: Size, focus: Point): Point {
  const along = (at: number, boardSpan: number, viewSpan: number): number => {
    // A board that is smaller than the view is centered in it.
    if (boardSpan < viewSpan) return (boardSpan - viewSpan) / 2;
    return clamp(at + 0.5 - viewSpan / 2, 0, boardSpan - viewSpan);
  };
  return { x: along(focus.x, board.width, view.width), y: along(focus.y, board.height, view.height) };
}

/** The most important point stays this far inside the view, which leaves room for labels around it. */
const MARGIN_TILES = 2.5;

/** Where to center a view so that it shows as many of the points as it can. The point `key` always stays in view. */
export function focusFor(view: Size, points: readonly Point[], key: Point = points[0]): Point {
  function along(axis: "x" | "y", viewSpan: number): number {
    const coordinates = points.map((point) => point[axis]);
    const middle = (Math.min(...coordinates) + Math.max(...coordinates)) / 2;
    const maxOffset = Math.max(0, viewSpan / 2 - MARGIN_TILES);
    return clamp(middle, key[axis] - maxOffset, key[axis] + maxOffset);
  }
  return { x: along("x", view.width), y: along("y", view.height) };
}
