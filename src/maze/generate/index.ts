/**
 * Generates a random maze for the chase games, as `ghostlight maze generate` does. design.ts plans the streets
 * (corridors) on a lattice, whose lines lie at the tile columns `xs` and the tile rows `ys`. This file paints them as
 * tiles, with the pen (the ghosts' house), the pellets and the player.
 *
 * The signs are # for a wall, . for a dot, o for a pellet, - for the pen's door, P for the player, and 1 to 4 for the
 * ghosts.
 */
import type { Maze } from "../../core/maze.ts";
import { Random } from "../../core/random.ts";
import type { Size } from "../../core/tiles.ts";
import { buildMaze } from "../build.ts";
import { designMaze, type MazeDesign, PEN_COLUMNS, PEN_ROWS } from "./design.ts";
import { checkSize } from "./lattice.ts";

/** The smallest maze has just room for a pen and the corridor around it. */
export const MIN_GENERATED_SIZE: Size = { width: 9, height: 7 };
export const USUAL_GENERATED: Size = { width: 28, height: 31 };

const JUNCTIONS_PER_PELLET = 6;

/** Paints a rectangle, corners included, and its mirror image. */
type Brush = (sign: string, left: number, top: number, right?: number, bottom?: number) => void;

/** A mirrored maze with a pen, tunnels, pellets and no dead end. The same seed and size give the same maze. */
export function generateMaze(seed: number, size: Size = USUAL_GENERATED): Maze {
  checkSize(size, MIN_GENERATED_SIZE);
  // One seed gives a separate stream of random numbers for each purpose, and "maze" names the purpose.
  const design = designMaze(size, Random.seeded(seed, "maze"));
  const grid = Array.from({ length: size.height }, () => Array<string>(size.width).fill("#"));
  const paint: Brush = (sign, left, top, right = left, bottom = top) => {
    for (const row of grid.slice(top, bottom + 1)) {
      row.fill(sign, left, right + 1);
      row.fill(sign, size.width - 1 - right, size.width - left);
    }
  };
  const center = (size.width - 1) >> 1;
  paintStreets(design, paint);
  paintPen(design, center, grid, paint);
  paintPellets(design, grid, paint);
  paint(" ", center, design.ys[design.playerRow]);
  grid[design.ys[design.playerRow]][center] = "P";
  return buildMaze(
    grid.map((row) => row.join("")),
    `Maze ${seed}`,
  );
}

function paintStreets({ plan, xs, ys, tunnelRows }: MazeDesign, paint: Brush): void {
  for (const { column, row, isHorizontal, open } of plan.streets) {
    if (open) paint(".", xs[column], ys[row], xs[column + Number(isHorizontal)], ys[row + Number(!isHorizontal)]);
  }
  for (const row of tunnelRows) {
    // A tunnel with no side street at its mouth has no dots as far as the next junction.
    const walled = !plan.verticalAt(0, row - 1).open && !plan.verticalAt(0, row).open;
    paint(" ", 0, ys[row], walled ? xs[1] - 1 : 0);
  }
}

function paintPen({ xs, ys, pen }: MazeDesign, center: number, grid: string[][], paint: Brush): void {
  const left = xs[pen.column];
  const right = xs[pen.column + PEN_COLUMNS];
  const top = ys[pen.row];
  const bottom = ys[pen.row + PEN_ROWS];
  // The corridor around the pen is bare, unless the maze is so narrow that this is most of it.
  if (pen.column > 0) paint(" ", left, top, right, bottom);
  paint("#", left + 1, top + 1, right - 1, bottom - 1);
  paint(" ", left + 2, top + 2, right - 2, bottom - 2);
  paint("-", center, top + 1);
  // The ghosts stand side by side. Where the pen has a single middle column and enough room, that column stays free.
  const mirroredCenter = left + right - center;
  const leavesMiddleFree = mirroredCenter === center && right - left >= 8;
  const ghostColumns = leavesMiddleFree
    ? [center - 2, center - 1, center + 1, center + 2]
    : [center - 1, center, mirroredCenter, mirroredCenter + 1];
  [...new Set(ghostColumns)].forEach((x, index) => {
    grid[(top + bottom) >> 1][x] = String(index + 1);
  });
}

/** Paints a pellet near each corner, and more at even intervals in a large maze. */
function paintPellets({ xs, ys }: MazeDesign, grid: string[][], paint: Brush): void {
  const top = ys[0] + 1;
  const bottom = ys[ys.length - 1] - 1;
  // The rows of pellets cut the maze into this many horizontal bands.
  const bands = Math.max(1, Math.floor(ys.length / JUNCTIONS_PER_PELLET - 0.5));
  // The brush mirrors each pellet, so only the left half is visited, and always its first column.
  const endColumn = Math.max(1, (xs.length - JUNCTIONS_PER_PELLET) / 2);
  for (let column = 0; column < endColumn; column += JUNCTIONS_PER_PELLET) {
    for (let band = 0; band <= bands; band++) {
      let y = ys[Math.round((band * (ys.length - 1)) / bands)];
      if (band === 0) y = top;
      else if (band === bands) y = bottom;
      if (grid[y][xs[column]] === ".") paint("o", xs[column], y);
    }
  }
}
