/**
 * Hunt's actions, which of them are legal, and their text and JSON forms. The player moves, waits or busts, which is to
 * try to catch an unseen ghost on a nearby tile.
 */
import { type Heading, headingsIn, readHeading } from "../../core/directions.ts";
import { InputError } from "../../core/errors.ts";
import { manhattan, type Point, pointOf, type Tile } from "../../core/tiles.ts";
import { cellAt, type Field, NO_CELL } from "./field.ts";

/** The farthest that a bust reaches, in tiles of Manhattan distance. */
const MAX_BUST_DISTANCE = 4;

export type HuntMove = { readonly type: "move"; readonly heading: Heading };
export type Bust = { readonly type: "bust" } & Readonly<Point>;
export type HuntAction = HuntMove | { readonly type: "wait" } | Bust;

export const WAIT: HuntAction = Object.freeze({ type: "wait" });

const AXIS_OFFSETS = Array.from({ length: 2 * MAX_BUST_DISTANCE + 1 }, (_, index) => index - MAX_BUST_DISTANCE);
/** The offsets from the player to each tile that a bust can reach, in reading order. */
export const BUST_OFFSETS: readonly Point[] = AXIS_OFFSETS.flatMap((y) => AXIS_OFFSETS.map((x) => ({ x, y }))).filter(
  ({ x, y }) => manhattan(x, y) <= MAX_BUST_DISTANCE,
);

/**
 * Lists the legal actions on a tile: the moves, then waiting, then the busts in reading order. `field` holds the tiles
 * that a ghost can be on, and `cellAt` gives NO_CELL for any other.
 */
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
  if (manhattan(x - from.x, y - from.y) > MAX_BUST_DISTANCE) {
    refuse(`(${x}, ${y}) is more than ${MAX_BUST_DISTANCE} tiles away.`);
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

function moveOf(heading: Heading | null): HuntMove | null {
  return heading && { type: "move", heading };
}
