/**
 * The public library's functions that read, write and generate mazes. Each checks its arguments and calls the engine.
 */
import * as v from "valibot";
import type { Maze } from "../core/maze.ts";
import { checkSeed } from "../core/setup.ts";
import type { Size } from "../core/tiles.ts";
import { generateMaze as generate, USUAL_GENERATED } from "../maze/generate/index.ts";
import { generateTeamMaze, USUAL_FOR_TEAMS } from "../maze/generate/teams.ts";
import { type MazeReading, parseMaze as parse, readMaze as read } from "../maze/read.ts";
import { type MazeSummary, summarizeMaze as summarize } from "../maze/summary.ts";
import { type MazeRows, writeMaze as write } from "../maze/write.ts";
import { checkArgument, checkMaze, checkText } from "./arguments.ts";

const MAZE_IN_WORDS = "one from parseMaze, generateMaze or builtInMaze";
const SIZE = v.strictObject({
  width: v.optional(v.number()),
  height: v.optional(v.number()),
  teams: v.optional(v.boolean()),
});

/** The maze in a text, winnable or not. Throws an InputError if it cannot be played at all. */
export function parseMaze(text: string): Maze {
  return parse(checkText(text));
}

/** Reads and checks a maze in Ghostlight's format or as a Berkeley layout. No string makes it throw. */
export function readMaze(text: string): MazeReading {
  return read(checkText(text));
}

/**
 * A mirrored maze with a pen (the ghosts' house), tunnels, pellets and no dead end, or with `teams` a fair one for the
 * game Capture. The same seed and size give the same maze.
 */
export function generateMaze(seed: number, size: Partial<Size> & { readonly teams?: boolean } = {}): Maze {
  checkArgument("The size", size, SIZE, "an object with any of width, height and teams");
  const make = size.teams ? generateTeamMaze : generate;
  const defaultSize = size.teams ? USUAL_FOR_TEAMS : USUAL_GENERATED;
  const { width = defaultSize.width, height = defaultSize.height } = size;
  return make(checkSeed(seed), { width, height });
}

/** The text of a maze file. */
export function writeMaze(maze: MazeRows): string {
  checkArgument("The maze", maze, v.object({ title: v.string(), rows: v.array(v.string()) }), MAZE_IN_WORDS);
  return write(maze);
}

/** A maze as plain JSON data. */
export function summarizeMaze(maze: Maze): MazeSummary {
  return summarize(checkMaze(maze));
}
