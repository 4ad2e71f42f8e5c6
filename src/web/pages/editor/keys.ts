/** The editor's keyboard. */
import { directionOf, readHeading, STEP_X, STEP_Y } from "../../../core/directions.ts";
import { keepInView } from "./camera.ts";
import { draft, redo, setRows, undo } from "./draft.ts";
import { isActor, tilesBetween } from "./edits.ts";
import { BRUSHES, brush, cursor, dab, moveCursor, nearestTile, type Tool, tool } from "./tools.ts";

const LEAP_TILES = 10;
const SIGN_OF_KEY: Readonly<Record<string, string>> = { w: "#", p: "P", g: "G", delete: " ", backspace: " " };

/** Handles a key that is pressed on the board, and returns whether it had a use. */
export function pressOnBoard(event: KeyboardEvent): boolean {
  const heading = event.key.startsWith("Arrow") ? readHeading(event.key.slice("Arrow".length)) : null;
  if (heading) {
    const direction = directionOf(heading);
    const from = cursor.value;
    const tiles = event.ctrlKey || event.altKey ? LEAP_TILES : 1;
    const to = nearestTile({ x: from.x + tiles * STEP_X[direction], y: from.y + tiles * STEP_Y[direction] });
    const sign = tool.value;
    if (event.shiftKey && sign !== "move" && !isActor(sign)) {
      setRows(brush(draft.value.rows, [from, ...tilesBetween(from, to)], sign));
    }
    moveCursor(to);
    keepInView(to);
    return true;
  }
  // Many keyboards type # with AltGr, which some systems report as Ctrl and Alt.
  if (event.metaKey || (event.ctrlKey && !event.altKey)) return false;
  const key = event.key.toLowerCase();
  if (key === " " || key === "enter") {
    if (tool.value !== "move") setRows(dab(draft.value.rows, cursor.value, tool.value));
    return true;
  }
  const sign = SIGN_OF_KEY[key] ?? key;
  if (!/^[#.oPG1-9 -]$/.test(sign)) return false;
  if (sign in BRUSHES) tool.value = sign as Tool;
  setRows(brush(draft.value.rows, [cursor.value], sign));
  return true;
}

/** Handles undo and redo anywhere on the page but in a text field or a dialog, which have their own. */
export function pressOnPage(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || (event.target as Element).closest("input, textarea, dialog")) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "z" && !event.shiftKey) undo();
  else redo();
}
