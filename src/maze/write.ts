/**
 * Writes a maze as text, in our own format (# for a wall) or in that of UC Berkeley's Pacman projects (%). It can also
 * close a maze's tunnels, the openings that lead off one edge and in at the opposite one.
 */

import type { Maze } from "../core/maze.ts";
import { isProse } from "./lines.ts";
import { withNumberedStarts } from "./teams.ts";
import { tidyTitle } from "./title.ts";

/** A title and rows with a character for each tile: a maze, or an unchecked grid such as the editor's. */
export type MazeRows = Pick<Maze, "title" | "rows">;

export function writeMaze({ title, rows }: MazeRows): string {
  const tidy = tidyTitle(title);
  // A title such as "#1" would be read as a row, so its wall characters give way to look-alikes.
  const heading = isProse(tidy) ? tidy : tidy.replaceAll("#", "＃").replaceAll("%", "％");
  const lines = wouldLoseFloor(rows) ? rows.map(markEnds) : rows;
  const grid = `${lines.join("\n")}\n`;
  return heading ? `${heading}\n\n${grid}` : grid;
}

/** Whether a reader, which skips blank lines, indents and trailing spaces, would lose floor at the rows' ends. */
function wouldLoseFloor(rows: readonly string[]): boolean {
  const isUnclear = (row: string): boolean => !row.includes("#") || (row.startsWith("#") && row.endsWith(" "));
  const allStartBlank = rows.every((row) => row.startsWith(" "));
  const allEndBlank = rows.every((row) => row.endsWith(" "));
  return rows.some(isUnclear) || allStartBlank || allEndBlank;
}

/** Writes floor at either end of a row as _, which a reader does not trim. */
function markEnds(row: string): string {
  return row.replace(/^ | $/g, "_");
}

/**
 * Berkeley's reader takes no title and trims each line. Its mazes for two teams number all four starts, so there the
 * player's start, P, is written as 1.
 */
export function writeBerkeley({ rows }: MazeRows): string {
  return withNumberedStarts(rows)
    .map((row) => `${markEnds(row.replaceAll("#", "%"))}\n`)
    .join("");
}

export function hasTunnels({ rows }: MazeRows): boolean {
  return hasSideTunnels(rows) || hasVerticalTunnels(rows);
}

/** Adds a wall outside each pair of edges that has a tunnel, so that no dot or start is lost. */
export function closeTunnels({ title, rows }: MazeRows): MazeRows {
  const widened = hasSideTunnels(rows) ? rows.map((row) => `#${row}#`) : rows;
  const wall = "#".repeat(widened[0].length);
  return { title, rows: hasVerticalTunnels(rows) ? [wall, ...widened, wall] : widened };
}

function hasSideTunnels(rows: readonly string[]): boolean {
  return rows.some((row) => !row.startsWith("#") || !row.endsWith("#"));
}

function hasVerticalTunnels(rows: readonly string[]): boolean {
  return /[^#]/.test(rows[0] + rows.at(-1));
}
