/** Changes to a grid. Each returns new rows and leaves the old ones alone, so undo only has to keep them. */
import { FIELD } from "../../../core/maze.ts";
import type { Point, Size } from "../../../core/tiles.ts";
import { buildMaze } from "../../../maze/build.ts";

export type Rows = readonly string[];

export interface Mirrors {
  readonly across: boolean;
  readonly down: boolean;
}

const NO_MIRRORS: Mirrors = { across: false, down: false };
const ACTOR = /[PG1-9]/;

export function sizeOf(rows: Rows): Size {
  return { width: rows[0].length, height: rows.length };
}

export function isActor(sign: string): boolean {
  return ACTOR.test(sign);
}

/** Paints tiles and their mirror images. There is one player, and ghosts are placed one at a time. */
export function paint(rows: Rows, points: readonly Point[], sign: string, mirrors: Mirrors): Rows {
  const { width, height } = sizeOf(rows);
  const painted = sign === "P" ? rows.map((row) => row.replaceAll("P", " ")) : [...rows];
  const put = (x: number, y: number): void => {
    painted[y] = painted[y].slice(0, x) + sign + painted[y].slice(x + 1);
  };
  for (const { x, y } of points) {
    put(x, y);
    if (isActor(sign)) continue;
    for (const imageY of mirrors.down ? [y, height - 1 - y] : [y]) {
      for (const imageX of mirrors.across ? [x, width - 1 - x] : [x]) {
        if (!isActor(painted[imageY][imageX])) put(imageX, imageY);
      }
    }
  }
  return painted;
}

/** The digit that makes a new ghost the last in order. */
export function nextGhostSign(rows: Rows): string {
  const cells = rows.join("");
  return [..."12345678"].find((digit) => !cells.includes(digit)) ?? "9";
}

/** The tiles after `from` up to `to`, each beside the one before, so that a quick stroke leaves no gaps. */
export function tilesBetween(from: Point, to: Point): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.abs(dx) + Math.abs(dy);
  return Array.from({ length: steps }, (_, index) => {
    const across = Math.round((Math.abs(dx) * (index + 1)) / steps);
    return { x: from.x + Math.sign(dx) * across, y: from.y + Math.sign(dy) * (index + 1 - across) };
  });
}

export function emptyRoom({ width, height }: Size): Rows {
  const room = resize(["###", "# #", "###"], { width, height }, NO_MIRRORS);
  return paint(room, [{ x: width >> 1, y: height - 2 }], "P", NO_MIRRORS);
}

/** Along a mirrored side the maze stretches or shrinks in the middle. Along any other it changes inside the far edge. */
export function resize(rows: Rows, { width, height }: Size, mirrors: Mirrors): Rows {
  const wide = resizeRows(transpose(rows), width, mirrors.across);
  return resizeRows(transpose(wide), height, mirrors.down);
}

function resizeRows(rows: Rows, count: number, mirrored: boolean): Rows {
  const kept = Math.min(rows.length, count);
  const after = mirrored ? kept >> 1 : Math.min(1, kept - 1);
  const before = kept - after;
  const bare = `#${" ".repeat(rows[0].length)}`.slice(0, rows[0].length - 1);
  const filler = mirrored ? rows[before - 1].replace(/[PG1-9o]/g, " ") : `${bare}#`;
  return [...rows.slice(0, before), ...Array<string>(count - kept).fill(filler), ...rows.slice(rows.length - after)];
}

function transpose(rows: Rows): Rows {
  return Array.from(rows[0], (_, x) => rows.map((row) => row[x]).join(""));
}

/** Lays a dot on all the bare floor that the player can reach. The rows have a player. */
export function fillWithDots(rows: Rows): Rows {
  const { zones, width } = buildMaze(rows);
  return rows.map((row, y) => row.replace(/ /g, (_, x: number) => (zones[y * width + x] === FIELD ? "." : " ")));
}
