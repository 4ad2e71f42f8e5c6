/**
 * Reads and writes the CSV files of marking: our table of marks, and the exports from Canvas and Moodle. A spreadsheet
 * may have saved such a file again, so the reader finds the delimiter and the row of headings by itself.
 */
import Papa from "papaparse";
import { InputError } from "../../core/errors.ts";

/** Excel separates cells with semicolons wherever numbers have a decimal comma. */
const DELIMITERS = [",", ";", "\t"];
/** A title and some notes may stand above the headings. */
const MAX_ROWS_ABOVE_HEADINGS = 20;

export interface CsvTable {
  readonly headings: readonly string[];
  /** The rows below the headings, without the empty ones. */
  readonly rows: readonly CsvRow[];
  readonly delimiter: string;
  readonly newline: string;
}

export interface CsvRow {
  /** The row's number as a spreadsheet shows it, counted from 1. */
  readonly number: number;
  /** There are at least as many as there are headings. */
  readonly cells: readonly string[];
}

/** Says whether a row holds the headings. It also gets the row below. All cells are normalized as headings. */
export type HeadingTest = (row: readonly string[], next: readonly string[]) => boolean;

/** Normalizes a heading, so that letter case and extra spaces do not matter when headings are compared. */
export function normalizeHeading(cell: string): string {
  return cell.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
}

export function hasHeadings(text: string, areHeadings: HeadingTest): boolean {
  return findHeadings(text, areHeadings) !== null;
}

/** Returns null if no row near the top passes the test. `file` is the name to use in messages. */
export function readTable(text: string, file: string, areHeadings: HeadingTest): CsvTable | null {
  const found = findHeadings(text, areHeadings);
  if (!found) return null;
  const { delimiter, index } = found;
  const { data, errors } = Papa.parse(withPlainNewlines(text), { delimiter });
  if (errors.length > 0) {
    throw tableError(file, (errors[0].row ?? 0) + 1, "A quotation mark is not closed, or stands in the wrong place.");
  }
  // Decoding leaves this character wherever the bytes were not UTF-8.
  const garbledRow = data.findIndex((cells) => cells.some((cell) => cell.includes("\uFFFD")));
  if (garbledRow >= 0)
    throw tableError(file, garbledRow + 1, 'Some letters cannot be read. Save the file as "CSV UTF-8".');

  const headings = data[index];
  const padded = (cells: readonly string[]): string[] => [...cells, ...headings.slice(cells.length).fill("")];
  const rows = data
    .map((cells, at) => ({ number: at + 1, cells: padded(cells) }))
    .slice(index + 1)
    .filter(({ cells }) => cells.some((cell) => cell.trim() !== ""));
  return { headings, rows, delimiter, newline: text.includes("\r\n") ? "\r\n" : "\n" };
}

function findHeadings(text: string, areHeadings: HeadingTest): { delimiter: string; index: number } | null {
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse(withPlainNewlines(text), { delimiter, preview: MAX_ROWS_ABOVE_HEADINGS + 2 });
    const rows = data.map((cells) => cells.map(normalizeHeading));
    const index = rows.findIndex((row, at) => areHeadings(row, rows[at + 1] ?? []));
    if (index >= 0) return { delimiter, index };
  }
  return null;
}

/** Makes all line endings the same, as a row that was added in another editor may end differently from the rest. */
function withPlainNewlines(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

export function writeTable(rows: readonly (readonly string[])[], delimiter: string, newline: string): string {
  return Papa.unparse(rows, { delimiter, newline }) + newline;
}

/** Reads a mark with a decimal point or a decimal comma. Returns null for an empty cell, and NaN for other text. */
export function numberInCell(cell: string): number | null {
  const text = cell.normalize("NFKC").trim();
  if (text === "") return null;
  return /^\+?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d\d?)?$/i.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}

export function tableError(file: string, row: number, problem: string): InputError {
  return new InputError("bad-table", `${file}, row ${row}: ${problem}`, { line: row });
}
