/**
 * The changes that the maze editor can make to a maze. Each returns new rows and leaves the old ones alone, so undo
 * only has to keep them.
 *
 * A row has one symbol for each tile: "#" is a wall, " " floor, "." a dot, "o" a pellet, "P" the player, and "G" or a
 * digit a ghost. In a maze for two teams, the digits are where the teams start: 1 and 3 for red, on the left half, and
 * 2 and 4 for blue. "P" may stand for 1 there.
 */
import { PLAYER_FLOOR } from "../../../core/maze.ts";
import { columnOf, manhattan, type Point, rowOf, type Size, tileAt } from "../../../core/tiles.ts";
import { buildMaze } from "../../../maze/build.ts";
import { otherTeam, seatsOfTeam, sideOf, withHalfTurn } from "../../../maze/teams.ts";

export type Rows = readonly string[];

/** The symmetries by which a change is repeated elsewhere in the maze. */
export interface Mirrors {
  /** Whether to mirror left and right. */
  readonly across: boolean;
  /** Whether to mirror top and bottom. */
  readonly down: boolean;
  /** Set to mirror by a half turn about the middle, in place of `across` and `down`. */
  readonly turn?: boolean;
}

const NO_MIRRORS: Mirrors = { across: false, down: false };
const PLAYER_OR_GHOST = /[PG1-9]/;

export function sizeOf(rows: Rows): Size {
  return { width: rows[0].length, height: rows.length };
}

export function isPlayerOrGhost(symbol: string): boolean {
  return PLAYER_OR_GHOST.test(symbol);
}

/** Paints tiles and their mirror images. There is one player, and ghosts are placed one at a time. */
export function paint(rows: Rows, points: readonly Point[], symbol: string, mirrors: Mirrors): Rows {
  const painted = symbol === "P" ? rows.map((row) => row.replaceAll("P", " ")) : [...rows];
  const put = (x: number, y: number): void => {
    painted[y] = painted[y].slice(0, x) + symbol + painted[y].slice(x + 1);
  };
  for (const { x, y } of points) {
    put(x, y);
    if (isPlayerOrGhost(symbol)) continue;
    for (const image of mirrorImagesOf({ x, y }, sizeOf(rows), mirrors)) {
      if (!isPlayerOrGhost(painted[image.y][image.x])) put(image.x, image.y);
    }
  }
  return painted;
}

/** The mirror images of a tile. */
export function mirrorImagesOf({ x, y }: Point, { width, height }: Size, { across, down, turn }: Mirrors): Point[] {
  const far = { x: width - 1 - x, y: height - 1 - y };
  if (turn) return [far];
  const images: Point[] = [];
  if (across) images.push({ x: far.x, y });
  if (down) images.push({ x, y: far.y });
  if (across && down) images.push(far);
  return images;
}

/**
 * In a maze for two teams, moves a start to this tile. Of the two starts of the team whose half it is, that is the one
 * that is missing, or else the nearer one. With `turn`, the other team's matching start goes to the opposite tile.
 */
export function placeStart(rows: Rows, at: Point, { turn }: Mirrors): Rows {
  const size = sizeOf(rows);
  const team = sideOf(size, tileAt(size, at.x, at.y));
  let placed: Rows = rows.map((row) => row.replace("P", "1"));
  const symbols = placed.join("");
  // Starts are counted from 0 here, so start 0 has the digit 1.
  const distanceTo = (start: number): number => {
    const tile = symbols.indexOf(`${start + 1}`);
    return tile < 0 ? -1 : manhattan(columnOf(size, tile) - at.x, rowOf(size, tile) - at.y);
  };
  const moveStart = (start: number, point: Point): void => {
    const without = placed.map((row) => row.replace(`${start + 1}`, " "));
    placed = paint(without, [point], `${start + 1}`, NO_MIRRORS);
  };
  const [first, second] = seatsOfTeam(team);
  const start = distanceTo(first) <= distanceTo(second) ? first : second;
  moveStart(start, at);
  if (turn) {
    const [opposite] = mirrorImagesOf(at, size, { ...NO_MIRRORS, turn });
    const matchingStart = seatsOfTeam(otherTeam(team))[start === first ? 0 : 1];
    moveStart(matchingStart, opposite);
  }
  return placed;
}

/** Makes blue's half from red's. An odd width loses a column. */
export function copyRedHalf(rows: Rows): Rows {
  return withHalfTurn(rows.map((row) => row.slice(0, row.length >> 1).replace("P", "1")));
}

/** The digit that makes a new ghost the last in order. */
export function nextGhostSymbol(rows: Rows): string {
  const symbols = rows.join("");
  return [..."12345678"].find((digit) => !symbols.includes(digit)) ?? "9";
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
  // Rows are added or removed between the first `before` rows and the last `after` rows.
  const kept = Math.min(rows.length, count);
  const after = mirrored ? kept >> 1 : Math.min(1, kept - 1);
  const before = kept - after;
  // A new row repeats its neighbor's walls if it is at a mirror. Any other is floor, with a wall at each end.
  const wallAndFloor = `#${" ".repeat(rows[0].length)}`.slice(0, rows[0].length - 1);
  const filler = mirrored ? rows[before - 1].replace(/[PG1-9o]/g, " ") : `${wallAndFloor}#`;
  return [...rows.slice(0, before), ...Array<string>(count - kept).fill(filler), ...rows.slice(rows.length - after)];
}

function transpose(rows: Rows): Rows {
  return Array.from(rows[0], (_, x) => rows.map((row) => row[x]).join(""));
}

/** Lays a dot on all the bare floor that the player can reach. The rows have a player, or two teams. */
export function fillWithDots(rows: Rows): Rows {
  const { zones, width } = buildMaze(rows);
  const isReachable = (x: number, y: number): boolean => zones[y * width + x] === PLAYER_FLOOR;
  return rows.map((row, y) => row.replace(/ /g, (_, x: number) => (isReachable(x, y) ? "." : " ")));
}

/** The mirrors to start with: only those that the maze already obeys, so that a stroke never spoils its other side. */
export function mirrorsFor(rows: Rows): Required<Mirrors> {
  const flipped = rows.map((row) => [...row].reverse().join(""));
  return { across: areAlike(rows, flipped), down: false, turn: areAlike(rows, flipped.toReversed()) };
}

/** Whether two grids match. Players and ghosts are never mirrored, so each matches any tile but a wall. */
function areAlike(a: Rows, b: Rows): boolean {
  const others = b.join("");
  return [...a.join("")].every((symbol, tile) => {
    const pair = symbol + others[tile];
    return symbol === others[tile] || (/[PG1-9]/.test(pair) && !pair.includes("#"));
  });
}
