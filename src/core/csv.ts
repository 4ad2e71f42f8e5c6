/** Where Excel is set to split at semicolons, a cell also starts after one. */
const FORMULA_START = /(^|;)(?=\s*[=+\-@＝＋－＠])/g;
/** A spreadsheet would turn these into numbers, dates or truth values: 007, 1e5, 3/4, TRUE. */
const LOOKS_LIKE_A_VALUE = /^(?:\.?\d[\d.,:/%-]*|[\d.]+e[+-]?\d+|true|false)$/i;
/** These survive being read as numbers. */
const PLAIN_WHOLE_NUMBER = /^[1-9]\d{0,10}$/;

/** Users' text as a CSV cell that a spreadsheet neither runs nor rewrites. An apostrophe in front marks it as text. */
export function csvText(text: string): string {
  const line = text.replace(/\p{Cc}+/gu, " ").trim();
  const inert = line.replace(FORMULA_START, "$1'");
  const cell = LOOKS_LIKE_A_VALUE.test(inert) && !PLAIN_WHOLE_NUMBER.test(inert) ? `'${inert}` : inert;
  return /[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
