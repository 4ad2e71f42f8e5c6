/**
 * Writes and reads the `maze` parameter of a link. It is either the name of a built-in maze, which starts with a
 * letter, or a whole maze packed into text, which starts with a digit. A drawing (`MazeRows`) is only a title and rows
 * of text, while a `Maze` has been checked and can be played.
 */

import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { MAX_MAZE_SIDE } from "../../core/limits.ts";
import type { Maze } from "../../core/maze.ts";
import { packText, unpackText } from "../../links/pack.ts";
import { areRows, mazeFromRows } from "../../maze/playable.ts";
import { tidyTitle } from "../../maze/title.ts";
import type { MazeRows } from "../../maze/write.ts";

const VERSION = 1;
const PACKED = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

export function mazeToParam({ title, rows }: MazeRows): string {
  return packText(JSON.stringify({ version: VERSION, title, rows }));
}

/** Throws an InputError if the value is no maze, or one that cannot be played. */
export async function mazeFromParam(value: string): Promise<Maze> {
  if (isName(value)) return builtInMaze(value);
  const { title, rows } = unpack(value);
  return mazeFromRows(rows, title);
}

/** Reads a maze without checking that it can be played, as the editor also opens one that is not finished. */
export async function drawingFromParam(value: string): Promise<MazeRows> {
  return isName(value) ? builtInMaze(value) : unpack(value);
}

function isName(value: string): boolean {
  return /^[a-z]/i.test(value);
}

async function builtInMaze(name: string): Promise<Maze> {
  const { findBuiltInMaze, BUILT_IN_MAZES } = await import("../../maze/built-in/index.ts");
  const maze = findBuiltInMaze(name);
  if (maze) return maze;
  const known = Object.keys(BUILT_IN_MAZES).join(", ");
  throw new InputError(
    "unknown-maze",
    `There is no built-in maze called "${name.slice(0, 40)}"; the mazes are ${known}.`,
  );
}

function unpack(value: string): MazeRows {
  const parsed = v.safeParse(PACKED, unpackText(value));
  if (parsed.success) {
    const { version, title, rows } = parsed.output;
    if (version > VERSION) throw new InputError("newer-version", "This maze needs a newer release of Ghostlight.");
    if (typeof title === "string" && areRows(rows)) return { title: tidyTitle(title), rows };
  }
  const limit = `${MAX_MAZE_SIDE} × ${MAX_MAZE_SIDE}`;
  throw new InputError("no-grid", `This link holds no maze, or one larger than the limit of ${limit} tiles.`);
}
