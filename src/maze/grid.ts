/**
 * Turns the text of a maze file, as people type it, into rows of one length, and lists the problems with their lines
 * and columns. A file is in our own format, called "native", with # for a wall, or in that of UC Berkeley's Pacman
 * projects, with %. The rows that come out always use the native signs (the characters that stand for tiles).
 */
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES, MAX_MAZE_SIDE } from "../core/limits.ts";
import { ghostsIn } from "./build.ts";
import { findTitleAndGrid, type MazeFormat, type NumberedLine, nonBlankLines, splitLines } from "./lines.ts";
import { counted, type MazeProblem } from "./problems.ts";

export interface GridRow {
  /** The row's line in the file, counting from 1. */
  readonly line: number;
  /** The characters before the row's first tile. */
  readonly indent: number;
  /** The row's tiles, one character each. */
  readonly cells: string;
}

export interface MazeGrid {
  readonly title: string;
  /**
   * After an error the rows are a best guess, which is good for finding further problems. There are none if there is no
   * grid at all.
   */
  readonly rows: readonly GridRow[];
  readonly problems: readonly MazeProblem[];
}

/** The limit leaves room for the tallest grid under any title. */
const MAX_LINES = 1000;
const NOT_A_TILE = /[^#.oP\-G1-9 ]/gu;

export function readGrid(text: string): MazeGrid {
  if (text.length > MAX_FILE_BYTES) return refuse("too-large", `A maze file may be ${MAX_FILE_MEGABYTES} MB at most.`);
  if (text.includes("\0")) {
    const before = splitLines(text.slice(0, text.indexOf("\0")));
    const message = "There is a NUL character here, as in a binary file. Save the maze as plain UTF-8 text.";
    return refuse("no-grid", message, before.length, before[before.length - 1].length + 1);
  }
  const nonBlank = nonBlankLines(text, MAX_LINES);
  if (!nonBlank)
    return refuse("too-large", `This has over ${MAX_LINES} lines, and a maze's limit is ${MAX_MAZE_SIDE} rows.`);
  const parts = findTitleAndGrid(nonBlank);
  const { format, grid: lines } = parts;
  if (lines.length === 0) return refuse("no-grid", "There is no maze here. Draw its walls with # (or % for Berkeley).");
  if (lines.length > MAX_MAZE_SIDE) {
    const message = `The maze has ${lines.length} rows, and the limit is ${MAX_MAZE_SIDE}. Remove some.`;
    return refuse("too-large", message, lines[MAX_MAZE_SIDE].number);
  }

  const typedRows = format === "native" ? nativeRows(lines) : berkeleyRows(lines);
  const width = format === "native" ? usualWidth(typedRows) : typedRows[0].cells.length;
  if (width > MAX_MAZE_SIDE) {
    const { line, indent } = typedRows.find((row) => row.cells.length === width) as GridRow;
    const message = `The maze has ${width} columns, and the limit is ${MAX_MAZE_SIDE}. Remove some.`;
    return refuse("too-large", message, line, indent + MAX_MAZE_SIDE + 1);
  }

  const problems = [...parts.problems];
  const rows = typedRows.map((row) => dropUnknownCharacters(fitToWidth(row, width, format, problems), problems));
  return { title: parts.title, rows: format === "berkeley" ? choosePlayer(rows, lines, problems) : rows, problems };
}

function refuse(code: string, message: string, line = 1, column = 1): MazeGrid {
  return { title: "", rows: [], problems: [{ code, severity: "error", line, column, message }] };
}

function indentOf({ text }: NumberedLine): number {
  return text.length - text.trimStart().length;
}

/**
 * Replaces other spellings of the signs. Floor may be written as _, and web pages turn it into no-break spaces. An
 * emoji becomes one character, so that it takes one column.
 */
function standardSigns(text: string): string {
  return text
    .replaceAll("O", "o")
    .replaceAll("p", "P")
    .replaceAll("g", "G")
    .replace(/[_\u00A0]/g, " ")
    .replace(/[\u{10000}-\u{10FFFF}]/gu, "\uFFFD");
}

function nativeRows(lines: readonly NumberedLine[]): GridRow[] {
  const indent = Math.min(...lines.map(indentOf));
  return lines.map(({ number, text }) => ({ line: number, indent, cells: standardSigns(text.slice(indent)) }));
}

function berkeleyRows(lines: readonly NumberedLine[]): GridRow[] {
  const margin = indentOf(lines[0]);
  const width = lines[0].text.length - margin;
  return lines.map((line) => {
    // Lines are trimmed, except that leading spaces stay if the row is too short without them: they open a tunnel.
    // A tunnel leads off one edge of the maze and in at the opposite edge.
    const opensTunnel = line.text.length - margin <= width && indentOf(line) > margin;
    const indent = opensTunnel ? margin : indentOf(line);
    const cells = standardSigns(line.text.slice(indent)).replaceAll("#", " ").replaceAll("%", "#");
    return { line: line.number, indent, cells: cells.replace(NOT_A_TILE, " ") };
  });
}

/** The length that most rows agree on, so that the odd one out is blamed even when it comes first. */
function usualWidth(rows: readonly GridRow[]): number {
  const lengths = rows.filter((row) => row.cells.startsWith("#")).map((row) => row.cells.length);
  if (lengths.length === 0) return Math.max(...rows.map((row) => row.cells.length));
  const votes = new Map<number, number>();
  for (const length of lengths) votes.set(length, (votes.get(length) ?? 0) + 1);
  const mostVotes = Math.max(...votes.values());
  return lengths.find((length) => votes.get(length) === mostVotes) as number;
}

function fitToWidth(row: GridRow, width: number, format: MazeFormat, problems: MazeProblem[]): GridRow {
  const { line, indent, cells } = row;
  const excess = cells.length - width;
  if (excess === 0 || (excess < 0 && !cells.startsWith("#"))) return { ...row, cells: cells.padEnd(width) };
  const place = { line, column: indent + Math.min(width, cells.length) + 1 };
  if (excess > 0 && format === "berkeley") {
    const message = `This row is longer than the first, so it loses its last ${counted(excess, "character")}.`;
    problems.push({ code: "ragged-row", severity: "warning", ...place, message });
    return { ...row, cells: cells.slice(0, width) };
  }
  const remedy = `${excess > 0 ? "Remove" : "Add"} ${counted(Math.abs(excess), "character")}`;
  const message = `This row is ${counted(cells.length, "tile")} long, but the maze is ${width} wide. ${remedy}.`;
  problems.push({ code: "ragged-row", severity: "error", ...place, message });
  return { ...row, cells: resizeRow(cells, width) };
}

/** Keeps a row's last tile and its player, so that one slip is not also reported as a hole or a missing player. */
function resizeRow(cells: string, width: number): string {
  const kept = Math.min(width, cells.length) - 1;
  const body = cells.slice(0, kept).padEnd(width - 1);
  return (cells.slice(kept, -1).includes("P") ? body.replace(/.$/, "P") : body) + cells.at(-1);
}

function dropUnknownCharacters(row: GridRow, problems: MazeProblem[]): GridRow {
  const reported = new Set<string>();
  const cells = row.cells.replace(NOT_A_TILE, (sign, index: number) => {
    if (!reported.has(sign)) {
      const message = `${nameOf(sign)} is not a tile. Use # wall, . dot, o pellet, - door, P player, G or 1 to 9 ghost, or a space.`;
      const column = row.indent + index + 1;
      problems.push({ code: "unknown-character", severity: "error", line: row.line, column, message });
    }
    reported.add(sign);
    return " ";
  });
  return { ...row, cells };
}

function nameOf(sign: string): string {
  if (sign === "\t") return "A tab";
  if (sign === "\uFFFD") return "This character";
  const code = (sign.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, "0");
  return /[\p{C}\p{Z}]/u.test(sign) ? `The invisible character U+${code}` : `"${sign}"`;
}

/** Berkeley's two-team capture mazes number every start and have no P, so start 1 becomes the player. */
function choosePlayer(rows: GridRow[], lines: readonly NumberedLine[], problems: MazeProblem[]): GridRow[] {
  const cells = rows.map((row) => row.cells).join("");
  if (cells.includes("P")) return rows;
  const zero = lines.find(({ text }) => text.includes("0"));
  if (zero) {
    const message = 'There is no P, and "0" is not a start. If the player starts here, write P in its place.';
    const place = { line: zero.number, column: zero.text.indexOf("0") + 1 };
    problems.push({ code: "unknown-character", severity: "error", ...place, message });
    return rows;
  }
  const width = rows[0].cells.length;
  const tile = ghostsIn(cells, width).find((ghost) => cells[ghost] === "1");
  if (tile === undefined) return rows;
  const x = tile % width;
  const y = Math.floor(tile / width);
  const row = rows[y];
  const message = "There is no P, as in a two-team capture maze, so ghost 1 becomes the player. Write P to choose.";
  problems.push({ code: "no-player", severity: "warning", line: row.line, column: row.indent + x + 1, message });
  return rows.with(y, { ...row, cells: `${row.cells.slice(0, x)}P${row.cells.slice(x + 1)}` });
}
