/** Decides where the streets run, and where the pen, the tunnels and the player go. */
import type { Random } from "../../core/random.ts";
import { clamp, type Size } from "../../core/tiles.ts";
import { linesFrom, mirroredPitches, shareOut, shuffled } from "./lattice.ts";
import { StreetPlan } from "./streets.ts";

/** The pen is one piece of this many blocks. */
export const PEN_COLUMNS = 3;
export const PEN_ROWS = 2;

const LARGEST_PIECE = 4;
const NOTCH_CHANCE = 0.3;
const ROWS_PER_TUNNEL = 9;

export interface Design {
  readonly plan: StreetPlan;
  /** The tile column and tile row of each line of the lattice. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** The pen's top left corner. This and the rows below count lines of the lattice, not tiles. */
  readonly pen: { readonly column: number; readonly row: number };
  readonly tunnelRows: readonly number[];
  readonly playerRow: number;
}

export function designMaze({ width, height }: Size, random: Random): Design {
  // Walls two tiles thick look best, but a small maze has no room for them.
  const pitch = clamp(Math.min(width, height) / 9, 2.2, 2.9);
  const xs = linesFrom(mirroredPitches(width - 3, pitch, random));
  const ys = linesFrom(
    shareOut(height - 3, clamp(Math.round((height - 3) / pitch), PEN_ROWS, (height - 3) >> 1), random),
  );
  const plan = new StreetPlan(xs.length - 1, ys.length - 1);
  const pen = { column: (plan.columns - PEN_COLUMNS) / 2, row: Math.floor((plan.rows - PEN_ROWS) * 0.45) };
  const playerRow = Math.min(pen.row + PEN_ROWS + (plan.rows > 7 ? 2 : 1), plan.rows);

  fencePen(plan, pen.column, pen.row);
  plan.at(plan.columns >> 1, playerRow, true).kept = true;
  const tunnelRows = digTunnels(plan, random);
  joinBlocks(plan, random);
  return { plan, xs, ys, pen, tunnelRows, playerRow };
}

function fencePen(plan: StreetPlan, left: number, top: number): void {
  for (let row = top; row <= top + PEN_ROWS; row++) {
    for (let column = left; column <= left + PEN_COLUMNS; column++) {
      const across = plan.at(column, row, true);
      const down = plan.at(column, row, false);
      if (column < left + PEN_COLUMNS) {
        if (row === top || row === top + PEN_ROWS) across.kept = true;
        else plan.close(across);
      }
      if (row < top + PEN_ROWS) {
        if (column === left || column === left + PEN_COLUMNS) down.kept = true;
        else plan.close(down);
      }
    }
  }
}

function digTunnels(plan: StreetPlan, random: Random): number[] {
  const count = Math.max(1, Math.round(plan.rows / ROWS_PER_TUNNEL + random.next() * 0.6));
  return Array.from({ length: count }, (_, index) => {
    const row = clamp(Math.round((plan.rows * (index + 0.3 + 0.4 * random.next())) / count), 1, plan.rows - 1);
    plan.addTunnel(row);
    plan.at(0, row, true).kept = true;
    // Walls on both sides of the mouth make a tunnel look like one.
    for (const beside of [row - 1, row]) if (plan.columns > 5) plan.tryToClose(plan.at(0, beside, false));
    return row;
  });
}

function joinBlocks(plan: StreetPlan, random: Random): void {
  const leftHalf = plan.streets.filter((street) => street.open && street.column <= plan.columns / 2);
  const streets = shuffled(leftHalf, random);
  for (const street of streets) {
    if (plan.isOuter(street) && random.next() < NOTCH_CHANCE) plan.tryToClose(street);
  }
  // Pairs first and then larger pieces, which leaves few lone blocks.
  for (let largest = 2; largest <= LARGEST_PIECE + 1; largest++) {
    for (const street of streets) {
      const [a, b] = plan.sizesBeside(street);
      const fits = a + b <= largest && (largest <= LARGEST_PIECE || Math.min(a, b) === 1);
      if (fits && !plan.isOuter(street)) plan.tryToClose(street);
    }
  }
}
