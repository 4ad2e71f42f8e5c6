/**
 * Turns a maze argument of the command line into a maze. It may be a file, a built-in maze's name or the name of a
 * puzzle from the game Outwit. Errors and warnings about a file name the line and column.
 */
import { existsSync } from "node:fs";
import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import type { Maze } from "../core/maze.ts";
import { buildMaze } from "../maze/build.ts";
import { BUILT_IN_MAZES, findBuiltInMaze } from "../maze/built-in/index.ts";
import { type MazeProblem, mattersTo } from "../maze/problems.ts";
import { parseMaze, readMaze } from "../maze/read.ts";
import { writeMaze } from "../maze/write.ts";
import { findPuzzle } from "../puzzles/campaign.ts";
import { readTextFile } from "./files.ts";
import { terminalSafe, withFileLocation } from "./output.ts";

const MAX_WARNINGS = 5;

/** If a file has the same name as a puzzle, the file is meant. */
function builtInMazeOrPuzzle(name: string): Maze | undefined {
  const puzzle = existsSync(name) ? undefined : findPuzzle(name);
  return puzzle ? buildMaze(puzzle.rows, puzzle.title) : findBuiltInMaze(name);
}

/** The text of a maze file, or of the built-in maze with that name. */
export async function readMazeText(fileOrName: string): Promise<string> {
  const builtIn = builtInMazeOrPuzzle(fileOrName);
  if (builtIn) return writeMaze(builtIn);
  if (/^[\w-]+$/.test(fileOrName) && !existsSync(fileOrName)) {
    const names = Object.keys(BUILT_IN_MAZES).join(", ");
    throw new InputError("unknown-maze", `There is no file or maze called "${fileOrName}"; the mazes are ${names}.`);
  }
  return readTextFile(fileOrName);
}

/**
 * Loads a maze to play or show. A flaw such as an unreachable dot is only a warning here, because mazes for teaching
 * have them on purpose. Given a game, only the flaws that matter to it are reported.
 */
export async function loadMaze(fileOrName: string, game?: Game): Promise<Maze> {
  const builtIn = builtInMazeOrPuzzle(fileOrName);
  if (builtIn) return builtIn;
  const text = await readMazeText(fileOrName);
  const maze = parseFile(fileOrName, text);
  const { problems } = readMaze(text);
  warn(fileOrName, game ? problems.filter((problem) => mattersTo(game, problem)) : problems);
  return maze;
}

function parseFile(file: string, text: string): Maze {
  try {
    return parseMaze(text);
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.code, terminalSafe(withFileLocation(file, error)), error.place)
      : error;
  }
}

function warn(file: string, problems: readonly MazeProblem[]): void {
  for (const { line, column, code, message } of problems.slice(0, MAX_WARNINGS)) {
    console.error(
      terminalSafe(withFileLocation(file, { message: `warning: ${message} (${code})`, place: { line, column } })),
    );
  }
  const more = problems.length - MAX_WARNINGS;
  if (more > 0) console.error(terminalSafe(`${file}: and ${more} more, which "ghostlight maze check" lists.`));
}
