/** Whether three questions fit one page. Heights are counted in rows of code, as nothing here can measure text. */
import type { Listing } from "./code/excerpt.ts";

export const QUESTION_COUNT = 3;
/** The rows that a page holds in full-size type, and in the smallest type that a sheet may use. */
const ROWS_AT_FULL_SIZE = 54;
const MOST_ROWS = 76;
/** The case stands beside the code, and is as tall as this. */
const CASE_ROWS = 18;
/** A longer line wraps. */
const CHARACTERS_IN_ROW = 66;
/** What a question's heading, words and line for the answer take. */
const WORDS_ROWS = 7;

type Code = readonly Listing[];

/** The index of the first question that shows the same code. A sheet prints that code only once. */
export function firstShowing(codes: readonly Code[], index: number): number {
  return codes.findIndex((code) => JSON.stringify(code) === JSON.stringify(codes[index]));
}

function rowsOf(codes: readonly Code[]): number {
  const heights = codes.map((code, index) => {
    if (firstShowing(codes, index) < index) return CASE_ROWS;
    const lines = code.flatMap((listing) => listing.lines);
    const rows = lines.reduce((sum, { text }) => sum + Math.ceil(text.length / CHARACTERS_IN_ROW), code.length);
    return Math.max(rows, CASE_ROWS);
  });
  return heights.reduce((sum, height) => sum + height, CASE_ROWS * (QUESTION_COUNT - codes.length));
}

/** Whether the code of these questions leaves room for the questions that are still to come. */
export function fitsPage(codes: readonly Code[]): boolean {
  return rowsOf(codes) <= MOST_ROWS;
}

/** The size of type at which the questions fit, as a share of the full size. */
export function scaleFor(codes: readonly Code[]): number {
  const words = QUESTION_COUNT * WORDS_ROWS;
  return Math.min(1, (ROWS_AT_FULL_SIZE + words) / (rowsOf(codes) + words));
}
