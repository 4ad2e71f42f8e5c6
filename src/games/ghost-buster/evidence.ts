import type { Point } from "../../core/tiles.ts";
import { type Belief, predict, type Update, update } from "../../inference/belief.ts";
import { type Reading, readingLikelihood, type Sensors } from "../../inference/readings.ts";
import { nameReading } from "../../inference/wording.ts";
import { type Board, driftsFrom, nameCell } from "./board.ts";

export type ReadingAt = Readonly<Point & Pick<Reading, "color" | "direction">>;
export type BustAt = Readonly<Point & { bust: "hit" | "miss" }>;
/** Something seen at a cell. Its JSON is an entry of a file for `ghostlight infer`. */
export type Clue = ReadingAt | BustAt;
/** What a turn adds to the player's knowledge: a clue, or that the ghost has drifted. */
export type Evidence = Clue | { readonly drift: true };

/** The chance of a clue if the ghost is on a cell. */
export function clueLikelihood(sensors: Sensors, clue: Clue, cell: Point): number {
  const dx = cell.x - clue.x;
  const dy = cell.y - clue.y;
  if (!("bust" in clue)) return readingLikelihood(sensors, clue, dx, dy);
  const wouldHit = dx === 0 && dy === 0;
  return wouldHit === (clue.bust === "hit") ? 1 : 0;
}

/** The belief after one more piece of evidence, or null if it leaves the ghost nowhere to be. */
export function absorb(board: Board, belief: Belief, evidence: Evidence): Belief | null {
  if ("drift" in evidence) return predict(belief, (tile) => driftsFrom(board, tile));
  return weigh(board, belief, evidence)?.posterior ?? null;
}

export function weigh({ sensors, cells }: Board, belief: Belief, clue: Clue): Update | null {
  return update(belief, (tile) => clueLikelihood(sensors, clue, cells[tile]));
}

/** "orange, north-east at (6, 3)" */
export function nameClue(clue: Clue): string {
  return `${"bust" in clue ? `a ${clue.bust}` : nameReading(clue)} at ${nameCell(clue)}`;
}
