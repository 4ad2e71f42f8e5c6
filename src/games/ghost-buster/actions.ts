/**
 * Ghost Buster's actions, and their text and JSON forms. To sense is to take a reading at a cell, to bust is to guess
 * that the ghost is there, and a drift lets the ghost move a step.
 */
import * as v from "valibot";
import { GRID_SENSORS, type GridSensor } from "./options.ts";

export type GhostBusterAction =
  /** A reading uses all of the game's sensors, unless it names the only one to use. */
  | { readonly type: "sense"; readonly x: number; readonly y: number; readonly only?: GridSensor }
  | { readonly type: "bust"; readonly x: number; readonly y: number }
  | { readonly type: "drift" };

const COORDINATE = v.pipe(v.number(), v.safeInteger());
const ACTION = v.variant("type", [
  v.object({ type: v.literal("sense"), x: COORDINATE, y: COORDINATE, only: v.optional(v.picklist(GRID_SENSORS)) }),
  v.object({ type: v.literal("bust"), x: COORDINATE, y: COORDINATE }),
  v.object({ type: v.literal("drift") }),
]);

/** Returns text such as "sense 6 3", "sense 6 3 color", "bust 8 1" or "drift". */
export function writeAction(action: GhostBusterAction): string {
  if (action.type === "drift") return action.type;
  const text = `${action.type} ${action.x} ${action.y}`;
  return action.type === "sense" && action.only ? `${text} ${action.only}` : text;
}

export function readAction(value: unknown): GhostBusterAction | null {
  if (typeof value !== "string") {
    const parsed = v.safeParse(ACTION, value);
    return parsed.success ? parsed.output : null;
  }
  const words = value.trim().toLowerCase().split(/\s+/);
  const [type, x, y, only] = words;
  const action = readAction({ type, x: Number(x), y: Number(y), ...(only && { only }) });
  // Writing it again shows up any word that was ignored.
  return action && writeAction(action) === words.join(" ") ? action : null;
}
