/**
 * Holds the maze editor's current tool, its cursor and the mirrors by which a stroke is repeated, and applies a brush.
 *
 * The draft is the maze that is being edited. Its rows have one symbol for each tile, and ghosts are numbered with
 * digits. In a maze for two teams, the digits 1 to 4 are the tiles on which the teams start, and the ghost's brush
 * moves those.
 */
import { computed, signal } from "@preact/signals";
import { clamp, type Point } from "../../../core/tiles.ts";
import { hasTeams, isMeantForTeams } from "../../../maze/teams.ts";
import { draft } from "./draft.ts";
import { type Mirrors, mirrorsFor, nextGhostSymbol, paint, placeStart, type Rows, sizeOf } from "./edits.ts";

/** Each brush's name, by the symbol that it paints. A door leads into the ghosts' house. */
export const BRUSHES = { "#": "Wall", ".": "Dot", " ": "Floor", o: "Pellet", "-": "Door", P: "Player", G: "Ghost" };
/** A brush, or "move", which pans the view. */
export type Tool = keyof typeof BRUSHES | "move";

export const tool = signal<Tool>("#");
export const isForTeams = computed(() => isMeantForTeams(draft.value.rows));
/** The mirrors that are switched on: left to right (`across`), top to bottom (`down`), and by a half turn. */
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
export const cursor = computed(() => clampToMaze(wantedCursor.value));

export function moveCursor(to: Point): void {
  if (to.x !== wantedCursor.value.x || to.y !== wantedCursor.value.y) wantedCursor.value = to;
}

export function clampToMaze({ x, y }: Point): Point {
  const { width, height } = sizeOf(draft.value.rows);
  return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
}

/** The brush that paints a symbol. */
export function brushFor(symbol: string): keyof typeof BRUSHES {
  return /\d/.test(symbol) ? "G" : (symbol as keyof typeof BRUSHES);
}

export function applyBrush(rows: Rows, points: readonly Point[], symbol: string): Rows {
  if (isForTeams.value && symbol === "G") return placeStart(rows, points[0], mirrors.value);
  // Start 1 is the player of a maze for teams, so a P takes its place.
  if (symbol === "P" && hasTeams(rows)) {
    const withoutStart1 = rows.map((row) => row.replace("1", " "));
    return paint(withoutStart1, points, symbol, mirrors.value);
  }
  return paint(rows, points, symbol === "G" ? nextGhostSymbol(rows) : symbol, mirrors.value);
}

/** Paints one tile, or clears it if it already holds that symbol, so that a slip is mended without changing tools. */
export function toggleTile(rows: Rows, at: Point, symbol: string): Rows {
  // A maze cannot do without its player or a team's start, so those are never cleared.
  const isRequired = symbol === "P" || (symbol === "G" && isForTeams.value);
  const clears = !isRequired && brushFor(rows[at.y][at.x]) === symbol;
  return applyBrush(rows, [at], clears ? " " : symbol);
}
