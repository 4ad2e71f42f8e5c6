/**
 * Handles the keyboard in the maze editor: arrows move the cursor, other keys paint, and Ctrl+Z and Ctrl+Y undo and
 * redo. A symbol is the character that stands for a kind of tile, such as "#" for a wall. The current tool is the
 * symbol that is painted, or "move", which pans the view. The `draft` is the maze that is being edited, as rows of
 * text.
 */
import { directionOf, readHeading, STEP_X, STEP_Y } from "../../../core/directions.ts";
import { keepInView } from "./camera.ts";
import { draft, redo, setRows, undo } from "./draft.ts";
import { isPlayerOrGhost, tilesBetween } from "./edits.ts";
import { applyBrush, BRUSHES, clampToMaze, cursor, moveCursor, type Tool, toggleTile, tool } from "./tools.ts";

/** How far an arrow moves the cursor while Ctrl or Alt is held. */
const LEAP_TILES = 10;
/** The keys that paint another symbol than their own: a wall, the player, a ghost and bare floor. */
const SYMBOL_BY_KEY: Readonly<Record<string, string>> = { w: "#", p: "P", g: "G", delete: " ", backspace: " " };

/** Handles a key that is pressed on the board, and returns whether it had a use. */
export function handleBoardKey(event: KeyboardEvent): boolean {
  const heading = event.key.startsWith("Arrow") ? readHeading(event.key.slice("Arrow".length)) : null;
  if (heading) {
    const direction = directionOf(heading);
    const from = cursor.value;
    const tiles = event.ctrlKey || event.altKey ? LEAP_TILES : 1;
    const to = clampToMaze({ x: from.x + tiles * STEP_X[direction], y: from.y + tiles * STEP_Y[direction] });
    const symbol = tool.value;
    if (event.shiftKey && symbol !== "move" && !isPlayerOrGhost(symbol)) {
      setRows(applyBrush(draft.value.rows, [from, ...tilesBetween(from, to)], symbol));
    }
    moveCursor(to);
    keepInView(to);
    return true;
  }
  // Many keyboards type # with AltGr, which some systems report as Ctrl and Alt.
  if (event.metaKey || (event.ctrlKey && !event.altKey)) return false;
  const key = event.key.toLowerCase();
  if (key === " " || key === "enter") {
    if (tool.value !== "move") setRows(toggleTile(draft.value.rows, cursor.value, tool.value));
    return true;
  }
  const symbol = SYMBOL_BY_KEY[key] ?? key;
  if (!/^[#.oPG1-9 -]$/.test(symbol)) return false;
  // A symbol that has a tool of its own (a brush) also selects that tool.
  if (symbol in BRUSHES) tool.value = symbol as Tool;
  setRows(applyBrush(draft.value.rows, [cursor.value], symbol));
  return true;
}

/** Handles undo and redo anywhere on the page but in a text field or a dialog, which have their own. */
export function handlePageKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || (event.target as Element).closest("input, textarea, dialog")) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "z" && !event.shiftKey) undo();
  else redo();
}
