/** Where one tile lies from another, in words, for boards that show no coordinates. */
import type { Point } from "./tiles.ts";

/** Returns words such as ["2 left", "1 up"]. */
export function offsetWords(from: Point, to: Point): string[] {
  const along = (steps: number, back: string, on: string): string[] =>
    steps === 0 ? [] : [`${Math.abs(steps)} ${steps < 0 ? back : on}`];
  return [...along(to.x - from.x, "left", "right"), ...along(to.y - from.y, "up", "down")];
}

/** Returns text such as "2 left, 1 up". */
export function nameOffset(from: Point, to: Point): string {
  return offsetWords(from, to).join(", ") || "your tile";
}
