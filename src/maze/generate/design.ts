/**
 * Plans a random maze before it is painted as tiles: where the corridors run, and where the pen (the ghosts' house),
 * the tunnels and the player go. Corridors, here called streets, run along the lines of a lattice, with a block of wall
 * between them. Closing a street joins the blocks on its two sides into a larger piece of wall. A street that is `kept`
 * may not be closed. A tunnel leads out of one side of the maze and in at the other.
 */
import type { Random } from "../../core/random.ts";
import { clamp, type Size } from "../../core/tiles.ts";
import { linesFrom, mirroredPitches, shareOut, shuffled } from "./lattice.ts";
import { StreetPlan } from "./streets.ts";

/** The pen is one piece of this many blocks. */
export const PEN_COLUMNS = 3;
export const PEN_ROWS = 2;

const MAX_PIECE_BLOCKS = 4;
/** The chance of trying to close a street on the rim, so that the outer wall juts into the maze. */
const NOTCH_CHANCE = 0.3;
const ROWS_PER_TUNNEL = 9;

export interface MazeDesign {
  readonly plan: StreetPlan;
  /** The tile column and tile row of each line of the lattice. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** The pen's top left corner. This and the rows below count lines of the lattice, not tiles. */
  readonly pen: { readonly column: number; readonly row: number };
  readonly tunnelRows: readonly number[];
  readonly playerRow: number;
}

export function designMaze({ width, height }: Size, random: Random): MazeDesign {
  // The pitch is the distance between two lines, in tiles. Walls two tiles thick look best, but a small maze has no
  // room for them.
  const pitch = clamp(Math.min(width, height) / 9, 2.2, 2.9);
  // The outermost lines lie just inside the outer wall, so they are 3 tiles less apart than the maze's size.
  const xs = linesFrom(mirroredPitches(width - 3, pitch, random));
  const blockRows = clamp(Math.round((height - 3) / pitch), PEN_ROWS, (height - 3) >> 1);
  const ys = linesFrom(shareOut(height - 3, blockRows, random));
  const plan = new StreetPlan(xs.length - 1, ys.length - 1);
  // The pen is a little above the middle, and the player starts one or two streets below it.
  const pen = { column: (plan.columns - PEN_COLUMNS) / 2, row: Math.floor((plan.rows - PEN_ROWS) * 0.45) };
  const playerRow = Math.min(pen.row + PEN_ROWS + (plan.rows > 7 ? 2 : 1), plan.rows);

  fencePen(plan, pen.column, pen.row);
  plan.horizontalAt(plan.columns >> 1, playerRow).kept = true;
  const tunnelRows = digTunnels(plan, random);
  joinBlocks(plan, random);
  return { plan, xs, ys, pen, tunnelRows, playerRow };
}

/** Closes the streets inside the pen, and keeps those around it open. */
function fencePen(plan: StreetPlan, left: number, top: number): void {
  for (let row = top; row <= top + PEN_ROWS; row++) {
    for (let column = left; column <= left + PEN_COLUMNS; column++) {
      const horizontal = plan.horizontalAt(column, row);
      const vertical = plan.verticalAt(column, row);
      if (column < left + PEN_COLUMNS) {
        if (row === top || row === top + PEN_ROWS) horizontal.kept = true;
        else plan.close(horizontal);
      }
      if (row < top + PEN_ROWS) {
        if (column === left || column === left + PEN_COLUMNS) vertical.kept = true;
        else plan.close(vertical);
      }
    }
  }
}

/** Splits the height into equal bands, and puts a tunnel through both side walls near the middle of each. */
function digTunnels(plan: StreetPlan, random: Random): number[] {
  const count = Math.max(1, Math.round(plan.rows / ROWS_PER_TUNNEL + random.next() * 0.6));
  return Array.from({ length: count }, (_, index) => {
    const bandsFromTop = index + 0.3 + 0.4 * random.next();
    const row = clamp(Math.round((plan.rows * bandsFromTop) / count), 1, plan.rows - 1);
    plan.addTunnel(row);
    plan.horizontalAt(0, row).kept = true;
    // Walls on both sides of the mouth make a tunnel look like one.
    if (plan.columns > 5) {
      for (const beside of [row - 1, row]) plan.tryToClose(plan.verticalAt(0, beside));
    }
    return row;
  });
}

function joinBlocks(plan: StreetPlan, random: Random): void {
  const leftHalf = plan.streets.filter((street) => street.open && street.column <= plan.columns / 2);
  const streets = shuffled(leftHalf, random);
  for (const street of streets) {
    if (plan.isOuter(street) && random.next() < NOTCH_CHANCE) plan.tryToClose(street);
  }
  // Pairs are made first and then larger pieces, which leaves few lone blocks. In the last round, a lone block may
  // still join a piece that is full.
  for (let maxBlocks = 2; maxBlocks <= MAX_PIECE_BLOCKS + 1; maxBlocks++) {
    for (const street of streets) {
      const [firstSize, secondSize] = plan.sizesBeside(street);
      const fits =
        firstSize + secondSize <= maxBlocks && (maxBlocks <= MAX_PIECE_BLOCKS || Math.min(firstSize, secondSize) === 1);
      if (fits && !plan.isOuter(street)) plan.tryToClose(street);
    }
  }
}
