/**
 * Bayes' rule for Ghost Buster: how a sensor's reading, a bust (a guess at the ghost's cell) or a drift (a random step)
 * of the ghost changes the belief about where it is. A cell is an x and a y, and its tile is its index in the belief.
 */
import { type Point, pointOf, tileAt } from "../../core/tiles.ts";
import { type Belief, type BeliefUpdate, predict, update } from "../../inference/belief.ts";
import { type Reading, readingLikelihood, type Sensors } from "../../inference/readings.ts";
import { ARROWS, COLORS } from "../../inference/sensors.ts";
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
export function applyEvidence(board: Board, belief: Belief, evidence: Evidence): Belief | null {
  if ("drift" in evidence) return predict(belief, (tile) => driftsFrom(board, tile));
  return applyClue(board, belief, evidence)?.posterior ?? null;
}

/** Applies Bayes' rule for one clue, which must be on the board. */
export function applyClue(board: Board, belief: Belief, clue: Clue): BeliefUpdate | null {
  const table = likelihoodTableOf(board);
  const { gridIndexes } = table;
  const byOffset = table.byOffset(clue);
  const shift = (byOffset.length >> 1) - gridIndexes[tileAt(board, clue.x, clue.y)];
  return update(belief, (tile) => byOffset[gridIndexes[tile] + shift]);
}

/** A clue's likelihood depends only on what was seen and on the ghost's offset, so each is worked out once. */
class LikelihoodTable {
  /**
   * Each cell's index in a grid twice the size of the board, so that subtracting two cells' indexes locates the offset
   * between them.
   */
  readonly gridIndexes: Int32Array;
  private readonly board: Board;
  /** The tables that have been worked out, indexed by `kindOf`. */
  private readonly known: (Float64Array | undefined)[] = [];

  constructor(board: Board) {
    this.board = board;
    this.gridIndexes = Int32Array.from(board.cells, ({ x, y }) => y * (2 * board.width - 1) + x);
  }

  /** The chance of the clue for each offset of the ghost, in the double-size grid. Its middle is the offset (0, 0). */
  byOffset(clue: Clue): Float64Array {
    const kind = kindOf(clue);
    this.known[kind] ??= this.workOut(clue);
    return this.known[kind];
  }

  private workOut(clue: Clue): Float64Array {
    const { width, height, sensors } = this.board;
    const grid = { width: 2 * width - 1, height: 2 * height - 1 };
    const inTheMiddle = { ...clue, x: width - 1, y: height - 1 };
    const chances = new Float64Array(grid.width * grid.height);
    return chances.map((_, gridIndex) => clueLikelihood(sensors, inTheMiddle, pointOf(grid, gridIndex)));
  }
}

const likelihoodTables = new WeakMap<Board, LikelihoodTable>();

function likelihoodTableOf(board: Board): LikelihoodTable {
  const known = likelihoodTables.get(board);
  if (known) return known;
  const table = new LikelihoodTable(board);
  likelihoodTables.set(board, table);
  return table;
}

/** A small number, which two clues share if they differ only in their place. */
function kindOf(clue: Clue): number {
  if ("bust" in clue) return clue.bust === "hit" ? 0 : 1;
  const color = clue.color ? 1 + COLORS.indexOf(clue.color) : 0;
  const arrow = clue.direction ? 1 + ARROWS.indexOf(clue.direction) : 0;
  return 2 + color * (1 + ARROWS.length) + arrow;
}

/** Returns text such as "orange, north-east at (6, 3)". */
export function nameClue(clue: Clue): string {
  return `${"bust" in clue ? `a ${clue.bust}` : nameReading(clue)} at ${nameCell(clue)}`;
}
