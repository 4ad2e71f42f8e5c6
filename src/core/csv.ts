/** Writes users' text into CSV cells so that a spreadsheet keeps it as text, and reads it back. */

/** Finds where a spreadsheet would see a formula. Where Excel splits at semicolons, a cell also starts after one. */
const FORMULA_START = /(^|;)(?=\s*[=+\-@＝＋－＠])/g;
const ESCAPED_FORMULA_START = /(^|;)'(?=\s*[=+\-@＝＋－＠])/gm;
/** A spreadsheet would turn these into numbers, dates or truth values: 007, 1e5, 3/4, TRUE. */
const LOOKS_LIKE_A_VALUE = /^(?:\.?\d[\d.,:/%-]*|[\d.]+e[+-]?\d+|true|false)$/i;
/** Short whole numbers survive being read as numbers. */
const PLAIN_WHOLE_NUMBER = /^(?:0|[1-9]\d{0,10})$/;

/** Excel reads a CSV as UTF-8 only if it starts with this. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** Users' text as a CSV cell that a spreadsheet neither runs nor rewrites. An apostrophe in front marks it as text. */
export function csvText(text: string): string {
  return csvLines(oneLine(text));
}

/** The same as `csvText`, for a cell that keeps its line breaks. */
export function csvLines(text: string): string {
  const lines = text
    .trim()
    .split(/\r\n?|\n/)
    .map(oneLine);
  const withoutFormulas = lines.map((line) => line.replace(FORMULA_START, "$1'")).join("\n");
  const cell = wouldSpreadsheetRewrite(withoutFormulas) ? `'${withoutFormulas}` : withoutFormulas;
  return /[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/** The text that `csvText` or `csvLines` was given, from the cell as a CSV parser returns it. */
export function textOfCell(cell: string): string {
  const text = cell.trim().replace(ESCAPED_FORMULA_START, "$1");
  return text.startsWith("'") && wouldSpreadsheetRewrite(text.slice(1)) ? text.slice(1) : text;
}

/** Replaces line breaks and other control characters with spaces. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ").trim();
}

function wouldSpreadsheetRewrite(text: string): boolean {
  return LOOKS_LIKE_A_VALUE.test(text) && !PLAIN_WHOLE_NUMBER.test(text);
}
