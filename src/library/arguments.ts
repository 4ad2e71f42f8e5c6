/** Checks the arguments that JavaScript callers pass to the public library, so that the engine can trust its types. */
import * as v from "valibot";
import { InputError } from "../core/errors.ts";
import type { Maze } from "../core/maze.ts";

/** `wanted` finishes the sentence "<name> must be …". */
export function checkArgument(name: string, value: unknown, schema: v.GenericSchema, wanted: string): void {
  if (!v.is(schema, value)) throw new InputError("bad-argument", `${name} must be ${wanted}.`);
}

/** Refuses anything but a real `Maze`. One that went through JSON has lost its typed arrays. */
export function checkMaze(maze: Maze): Maze {
  const tables = v.object({ zones: v.instance(Uint8Array), neighbors: v.instance(Int32Array) });
  const wanted = "one from parseMaze, generateMaze or builtInMaze; to store or send one, use writeMaze, not JSON";
  checkArgument("The maze", maze, tables, wanted);
  return maze;
}

export function checkText(text: string): string {
  checkArgument("The text", text, v.string(), 'a string; read a file with the encoding "utf8"');
  return text;
}
