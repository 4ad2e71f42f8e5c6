import { clamp, type Point, type Size } from "../../core/tiles.ts";

/** The board's tile at the top left of a view that keeps `focus` in its middle, as far as the board's edges allow. */
export function cornerOfView(board: Size, view: Size, focus: Point): Point {
  const along = (at: number, whole: number, seen: number): number =>
    whole < seen ? (whole - seen) / 2 : clamp(at + 0.5 - seen / 2, 0, whole - seen);
  return { x: along(focus.x, board.width, view.width), y: along(focus.y, board.height, view.height) };
}
