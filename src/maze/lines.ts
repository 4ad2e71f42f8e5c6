/**
 * Splits the text of a maze file into its title and the lines of its grid, and tells which format it is in: our own,
 * called "native", or that of UC Berkeley's Pacman projects. grid.ts then turns those lines into rows of tiles.
 */
import type { MazeProblem } from "./problems.ts";
import { tidyTitle } from "./title.ts";

export type MazeFormat = "native" | "berkeley";
const WALL_SIGNS: Readonly<Record<MazeFormat, string>> = { native: "#", berkeley: "%" };

/** A text is judged by its beginning alone, so that a huge one is refused quickly. */
const MAX_SAMPLE_CHARACTERS = 512;

/** Matches a line whose characters all name tiles other than walls, such as a dot (.) or the player's start (P). */
const ONLY_TILES = /^[ .oPG1-9_-]+$/i;

export interface NumberedLine {
  /** The line's number in the file, counting from 1. */
  readonly number: number;
  /** The line's text, with no spaces at the end. */
  readonly text: string;
}

export interface MazeFileParts {
  readonly format: MazeFormat;
  readonly title: string;
  readonly grid: readonly NumberedLine[];
  readonly problems: readonly MazeProblem[];
}

/** Splits a file into lines, as the line numbers in error messages count them. */
export function splitLines(text: string): string[] {
  return text
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n")
    .replaceAll("\r", "\n")
    .split("\n");
}

/** The lines that are not blank, or null as soon as there are more than `maxLines`. */
export function nonBlankLines(text: string, maxLines: number): NumberedLine[] | null {
  const lines: NumberedLine[] = [];
  const all = splitLines(text);
  for (let index = 0; index < all.length; index++) {
    const trimmed = all[index].trimEnd();
    if (trimmed === "") continue;
    lines.push({ number: index + 1, text: trimmed });
    if (lines.length > maxLines) return null;
  }
  return lines;
}

export function findTitleAndGrid(lines: readonly NumberedLine[]): MazeFileParts {
  // The first few rows settle the format.
  const firstRow = lines.findIndex((line) => /[#%]/.test(line.text) && !isProse(line.text));
  const sample = lines.slice(firstRow, firstRow + 8).reduce((all, line) => all + line.text, "");
  const format = countMatches(sample, /%/g) > countMatches(sample, /#/g) ? "berkeley" : "native";
  const wall = WALL_SIGNS[format];

  const hasWall = (line: NumberedLine): boolean => line.text.includes(wall) && !isProse(line.text);
  let first = lines.findIndex(hasWall);
  if (first < 0) first = lines.findLastIndex((line) => isBareRow(line) && line.text.includes("P"));
  if (first < 0) return { format, title: "", grid: [], problems: [] };
  let end = lines.findLastIndex((line) => hasWall(line) || isBareRow(line)) + 1;
  while (continuesGrid(lines[first - 1], lines[first])) first--;
  while (continuesGrid(lines[end], lines[end - 1])) end++;
  const problems: MazeProblem[] = [];
  if (end < lines.length) {
    problems.push(skipped(lines[end], "The text from here on is not part of the grid. Move it above, or delete it."));
  }
  return { format, title: first > 0 ? tidyTitle(lines[0].text) : "", grid: lines.slice(first, end), problems };
}

/**
 * Whether a line is words, such as "Maze #2", rather than a row: letters that name no tile are at least as many as the
 * other signs.
 */
export function isProse(text: string): boolean {
  const letters = countMatches(text, /[^\P{L}opg]/giu);
  return letters > 0 && letters >= countMatches(text, /[#%.]/g);
}

/** Whether a line has only tiles, and no wall. A rule of dashes under a title does not count. */
function isBareRow({ text }: NumberedLine): boolean {
  return ONLY_TILES.test(text) && /[^ _-]/.test(text);
}

/** A line with no wall is a row too if it touches one, is as long, and is tiles rather than a ruled line. */
function continuesGrid(line: NumberedLine | undefined, row: NumberedLine): boolean {
  if (!line || Math.abs(line.number - row.number) !== 1 || line.text.length !== row.text.length) return false;
  return ONLY_TILES.test(line.text) && !/^\s*([-_])\1*$/.test(line.text);
}

function countMatches(text: string, pattern: RegExp): number {
  return text.slice(0, MAX_SAMPLE_CHARACTERS).match(pattern)?.length ?? 0;
}

function skipped(line: NumberedLine, message: string): MazeProblem {
  return { code: "skipped-line", severity: "warning", line: line.number, column: 1, message };
}
