/** Changes to a grid. Each returns new rows and leaves the old ones alone, so undo only has to keep them. */
import { FIELD } from "../../../core/maze.ts";
import { columnOf, manhattan, type Point, rowOf, type Size, tileAt } from "../../../core/tiles.ts";
import { buildMaze } from "../../../maze/build.ts";
import { sideOf, withHalfTurn } from "../../../maze/teams.ts";

export type Rows = readonly string[];

export interface Mirrors {
  readonly across: boolean;
  readonly down: boolean;
  /** Set to mirror by a half turn about the middle, in place of `across` and `down`. */
  readonly turn?: boolean;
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
  const painted = sign === "P" ? rows.map((row) => row.replaceAll("P", " ")) : [...rows];
  const put = (x: number, y: number): void => {
    painted[y] = painted[y].slice(0, x) + sign + painted[y].slice(x + 1);
  };
  for (const { x, y } of points) {
    put(x, y);
    if (isActor(sign)) continue;
    for (const image of imagesOf({ x, y }, sizeOf(rows), mirrors)) {
      if (!isActor(painted[image.y][image.x])) put(image.x, image.y);
    }
  }
  return painted;
}

/** The mirror images of a tile. */
export function imagesOf({ x, y }: Point, { width, height }: Size, { across, down, turn }: Mirrors): Point[] {
  const far = { x: width - 1 - x, y: height - 1 - y };
  if (turn) return [far];
  const images: Point[] = [];
  if (across) images.push({ x: far.x, y });
  if (down) images.push({ x, y: far.y });
  if (across && down) images.push(far);
  return images;
}

/** Puts a start of that half's team on a tile: the one that is missing, or else the nearer of the two. */
export function placeStart(rows: Rows, at: Point, { turn }: Mirrors): Rows {
  const size = sizeOf(rows);
  const team = sideOf(size, tileAt(size, at.x, at.y));
  let placed: Rows = rows.map((row) => row.replace("P", "1"));
  const cells = placed.join("");
  const distance = (seat: number): number => {
    const tile = cells.indexOf(`${seat + 1}`);
    return tile < 0 ? -1 : manhattan(columnOf(size, tile) - at.x, rowOf(size, tile) - at.y);
  };
  const seat = distance(team) <= distance(team + 2) ? team : team + 2;
  const moveTo = (point: Point, moved: number): void => {
    const without = placed.map((row) => row.replace(`${moved + 1}`, " "));
    placed = paint(without, [point], `${moved + 1}`, NO_MIRRORS);
  };
  moveTo(at, seat);
  if (turn) moveTo(imagesOf(at, size, { ...NO_MIRRORS, turn })[0], seat ^ 1);
  return placed;
}

/** Makes blue's half from red's. An odd width loses a column. */
export function copyRedHalf(rows: Rows): Rows {
  return withHalfTurn(rows.map((row) => row.slice(0, row.length >> 1).replace("P", "1")));
}

/** The digit that makes a new ghost the last in order. */
export function nextGhostSign(rows: Rows): string {
  const cells = rows.join("");
  return [..."12345678"].find((digit) => !cells.includes(digit)) ?? "9";
}

/** The tiles after `from` up to `to`, each beside the one before, so that a quick stroke leaves no gaps. */
export function tilesBetween(from: Point, to: Point): Point[] {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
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

/** Resizes a maze. Along a mirrored side it changes in the middle, and along any other just inside the far edge. */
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

/** Lays a dot on all the bare floor that the player can reach. The rows have a player, or two teams. */
export function fillWithDots(rows: Rows): Rows {
  const { zones, width } = buildMaze(rows);
  return rows.map((row, y) => row.replace(/ /g, (_, x: number) => (zones[y * width + x] === FIELD ? "." : " ")));
}

/** The mirrors to start with: only those that the maze already obeys, so that a stroke never spoils its other side. */
export function mirrorsFor(rows: Rows): Required<Mirrors> {
  const flipped = rows.map((row) => [...row].reverse().join(""));
  return { across: areAlike(rows, flipped), down: false, turn: areAlike(rows, flipped.toReversed()) };
}

/** Whether two grids match. Starts are placed one at a time, so a start matches any open tile. */
function areAlike(a: Rows, b: Rows): boolean {
  const others = b.join("");
  return [...a.join("")].every((sign, tile) => {
    const pair = sign + others[tile];
    return sign === others[tile] || (/[PG1-9]/.test(pair) && !pair.includes("#"));
  });
}
