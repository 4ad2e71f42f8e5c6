import { computed, signal } from "@preact/signals";
import { clamp, type Point } from "../../../core/tiles.ts";
import { draft } from "./draft.ts";
import { type Mirrors, nextGhostSign, paint, type Rows, sizeOf } from "./edits.ts";

/** Each brush goes by the sign that it paints. */
export const BRUSHES = { "#": "Wall", ".": "Dot", " ": "Floor", o: "Pellet", "-": "Door", P: "Player", G: "Ghost" };
export type Tool = keyof typeof BRUSHES | "move";

export const tool = signal<Tool>("#");
export const mirrors = signal<Mirrors>({ across: true, down: false });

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
  return paint(rows, points, sign === "G" ? nextGhostSign(rows) : sign, mirrors.value);
}

/** A dab on what the brush paints takes it away again, so a slip is mended without changing tools. */
export function dab(rows: Rows, at: Point, sign: string): Rows {
  return brush(rows, [at], sign !== "P" && brushFor(rows[at.y][at.x]) === sign ? " " : sign);
}
