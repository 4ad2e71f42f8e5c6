/**
 * Reads the text of a maze file, in our own format or that of UC Berkeley's Pacman projects. `readMaze` lists every
 * problem with its line and column, and `parseMaze` refuses only a maze that cannot be played.
 */
import type { MazeNeed } from "../core/abilities.ts";
import { InputError } from "../core/errors.ts";
import type { Maze } from "../core/maze.ts";
import { buildMaze } from "./build.ts";
import { checkRows } from "./check.ts";
import { type GridRow, readGrid } from "./grid.ts";
import { checkStarts } from "./playable.ts";
import { type Finding, isError, type MazeProblem } from "./problems.ts";

export interface MazeReading {
  /** Null if there is no clear grid or no single player. A maze that cannot be won is still a maze. */
  readonly maze: Maze | null;
  /** The problems come in the order of the file. */
  readonly problems: readonly MazeProblem[];
}

/** Reads and checks a maze. `needs` lists what a game asks of it, such as two teams. No text makes this throw. */
export function readMaze(text: string, needs?: readonly MazeNeed[]): MazeReading {
  const { title, rows, problems } = readGrid(text);
  if (rows.length === 0) return { maze: null, problems };
  const { maze, findings } = checkRows(
    rows.map((row) => row.cells),
    title,
    needs,
  );
  const all = [...problems, ...findings.map((finding) => locate(finding, rows))];
  return {
    maze: problems.some(isError) ? null : maze,
    problems: all.sort((a, b) => a.line - b.line || a.column - b.column),
  };
}

/** The maze in a text, winnable or not. Throws an InputError if it cannot be played at all. */
export function parseMaze(text: string): Maze {
  const { title, rows, problems } = readGrid(text);
  const cells = rows.map((row) => row.cells);
  // `checkStarts` wants one player or two teams, and not too many ghosts.
  const fault = problems.find(isError) ?? checkStarts(cells).map((finding) => locate(finding, rows))[0];
  if (fault) throw new InputError(fault.code, fault.message, { line: fault.line, column: fault.column });
  return buildMaze(cells, title);
}

/** Turns a finding, which names tiles, into a problem, which names a line and a column of the file. */
function locate({ code, severity, message, tiles }: Finding, rows: readonly GridRow[]): MazeProblem {
  const [tile = 0] = tiles;
  const width = rows[0].cells.length;
  const { line, indent } = rows[Math.floor(tile / width)];
  return { code, severity, line, column: indent + (tile % width) + 1, message };
}
