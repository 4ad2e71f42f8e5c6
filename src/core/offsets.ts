/** Describes in words where one tile lies from another, for boards that show no coordinates. */
import type { Point } from "./tiles.ts";

/** Returns words such as ["2 left", "1 up"]. */
export function offsetWords(from: Point, to: Point): string[] {
  const wordsForAxis = (steps: number, negativeWord: string, positiveWord: string): string[] =>
    steps === 0 ? [] : [`${Math.abs(steps)} ${steps < 0 ? negativeWord : positiveWord}`];
  return [...wordsForAxis(to.x - from.x, "left", "right"), ...wordsForAxis(to.y - from.y, "up", "down")];
}

/** Returns text such as "2 left, 1 up". */
export function nameOffset(from: Point, to: Point): string {
  return offsetWords(from, to).join(", ") || "your tile";
}
