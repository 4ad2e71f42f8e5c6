/** The editor's brushes, mirrors and cursor. */
import { computed, signal } from "@preact/signals";
import { clamp, type Point } from "../../../core/tiles.ts";
import { hasTeams, isMeantForTeams } from "../../../maze/teams.ts";
import { draft } from "./draft.ts";
import { type Mirrors, mirrorsFor, nextGhostSign, paint, placeStart, type Rows, sizeOf } from "./edits.ts";

/** Each brush's name, by the sign that it paints. */
export const BRUSHES = { "#": "Wall", ".": "Dot", " ": "Floor", o: "Pellet", "-": "Door", P: "Player", G: "Ghost" };
export type Tool = keyof typeof BRUSHES | "move";

export const tool = signal<Tool>("#");
export const isForTeams = computed(() => isMeantForTeams(draft.value.rows));
export const chosenMirrors = signal(mirrorsFor(draft.value.rows));
/** The mirrors in force. A maze for two teams is kept fair by a half turn, which also makes it resize in the middle. */
export const mirrors = computed((): Mirrors => {
  const { across, down, turn } = chosenMirrors.value;
  return isForTeams.value ? { across: turn, down: turn, turn } : { across, down };
});

/** Chooses the mirrors that the maze already obeys. Call it when another maze is opened. */
export function resetMirrors(): void {
  chosenMirrors.value = mirrorsFor(draft.value.rows);
}

const wantedCursor = signal<Point>({ x: 1, y: 1 });
/** The tile that keys paint. The mouse moves it too. */
export const cursor = computed(() => nearestTile(wantedCursor.value));

export function moveCursor(to: Point): void {
  if (to.x !== wantedCursor.value.x || to.y !== wantedCursor.value.y) wantedCursor.value = to;
}

export function nearestTile({ x, y }: Point): Point {
  const { width, height } = sizeOf(draft.value.rows);
  return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
}

export function brushFor(sign: string): keyof typeof BRUSHES {
  return /\d/.test(sign) ? "G" : (sign as keyof typeof BRUSHES);
}

export function brush(rows: Rows, points: readonly Point[], sign: string): Rows {
  if (isForTeams.value && sign === "G") return placeStart(rows, points[0], mirrors.value);
  // Start 1 is the player of a maze for teams, so a P takes its place.
  if (sign === "P" && hasTeams(rows)) {
    const withoutStart1 = rows.map((row) => row.replace("1", " "));
    return paint(withoutStart1, points, sign, mirrors.value);
  }
  return paint(rows, points, sign === "G" ? nextGhostSign(rows) : sign, mirrors.value);
}

/** Paints one tile, or clears it if it already holds that sign, so that a slip is mended without changing tools. */
export function dab(rows: Rows, at: Point, sign: string): Rows {
  const isNeeded = sign === "P" || (sign === "G" && isForTeams.value);
  const clears = !isNeeded && brushFor(rows[at.y][at.x]) === sign;
  return brush(rows, [at], clears ? " " : sign);
}
