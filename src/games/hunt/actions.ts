/**
 * Hunt's actions, which of them are legal, and their text and JSON forms. The player moves, waits or busts, which is to
 * try to catch an unseen ghost on a nearby tile.
 */
import { type Heading, headingsIn, readHeading } from "../../core/directions.ts";
import { InputError } from "../../core/errors.ts";
import { manhattan, type Point, pointOf, type Tile } from "../../core/tiles.ts";
import { cellAt, type Field, NO_CELL } from "./field.ts";

const BUST_REACH = 4;

export type Move = { readonly type: "move"; readonly heading: Heading };
export type Bust = { readonly type: "bust" } & Readonly<Point>;
export type HuntAction = Move | { readonly type: "wait" } | Bust;

export const WAIT: HuntAction = Object.freeze({ type: "wait" });

const SPAN = Array.from({ length: 2 * BUST_REACH + 1 }, (_, index) => index - BUST_REACH);
/** The offsets from the player to each tile that a bust can reach, in reading order. */
export const BUST_OFFSETS: readonly Point[] = SPAN.flatMap((y) => SPAN.map((x) => ({ x, y }))).filter(
  ({ x, y }) => manhattan(x, y) <= BUST_REACH,
);

/** The moves, then waiting, then the busts in reading order. */
export function actionsFrom(field: Field, tile: Tile): HuntAction[] {
  const actions: HuntAction[] = headingsIn(field.maze.exits[tile]).map((heading) => ({ type: "move", heading }));
  actions.push(WAIT);
  const from = pointOf(field.maze, tile);
  for (const offset of BUST_OFFSETS) {
    const x = from.x + offset.x;
    const y = from.y + offset.y;
    if (cellAt(field, x, y) !== NO_CELL) actions.push({ type: "bust", x, y });
  }
  return actions;
}

export function checkAction(field: Field, tile: Tile, action: HuntAction): void {
  const refuse = (message: string): never => {
    throw new InputError("illegal-action", message);
  };
  if (action.type === "move" && !headingsIn(field.maze.exits[tile]).includes(action.heading)) {
    refuse(`The way ${action.heading} is blocked.`);
  }
  if (action.type !== "bust") return;
  const { x, y } = action;
  const from = pointOf(field.maze, tile);
  if (cellAt(field, x, y) === NO_CELL) refuse(`No ghost can be on (${x}, ${y}).`);
  if (manhattan(x - from.x, y - from.y) > BUST_REACH) {
    refuse(`(${x}, ${y}) is more than ${BUST_REACH} tiles away.`);
  }
}

export function writeAction(action: HuntAction): string {
  if (action.type === "bust") return `bust ${action.x} ${action.y}`;
  return action.type === "move" ? action.heading : "wait";
}

export function readAction(value: unknown): HuntAction | null {
  if (typeof value === "string") return readText(value.trim().toLowerCase());
  if (typeof value !== "object" || value === null) return null;
  const { type, heading, x, y } = value as Record<string, unknown>;
  if (type === "move") return moveOf(readHeading(heading));
  if (type === "bust" && Number.isInteger(x) && Number.isInteger(y)) return { type, x: x as number, y: y as number };
  return type === "wait" ? WAIT : null;
}

function readText(text: string): HuntAction | null {
  const bust = /^bust\s+(\d+)\s+(\d+)$/.exec(text);
  if (bust) return { type: "bust", x: Number(bust[1]), y: Number(bust[2]) };
  return text === "wait" ? WAIT : moveOf(readHeading(text));
}

function moveOf(heading: Heading | null): Move | null {
  return heading && { type: "move", heading };
}
