/**
 * Finds the codes in a list of students that a teacher has pasted. A code identifies a student, and is usually a
 * student number. The list may be a column of codes, codes along a line, or rows of a spreadsheet with names.
 */
import { InputError } from "../../core/errors.ts";
import { canonicalCode } from "./sheet.ts";

const HAS_DIGIT = /\p{Nd}/u;
/** Words that head a column of a class list, in several languages. */
const HEADING_WORD =
  /(?<!\p{L})(ids?|codes?|numbers?|no|nr|names?|surname|students?|logins?|usernames?|e-?mail|class|roster|matrikel\p{L}*|nom|nombre|c[oó]digo|num[eé]ro|学号|姓名)(?!\p{L})/iu;

/** Returns each code once. Throws an InputError that names the line if it is not clear which part of it is the code. */
export function codesIn(roster: string): string[] {
  const lines = roster
    .split(/\r\n?|\n/)
    .map((text, index) => ({ number: index + 1, cells: cellsIn(text) }))
    .filter(({ cells }) => cells.length > 0);
  const firstStudent = lines.findIndex((line) => !isHeading(line.cells));
  const students = firstStudent < 0 ? [] : lines.slice(firstStudent);
  const codes = students.flatMap(({ number, cells }) => {
    const found = codesAmong(cells.flatMap(withoutName));
    if (found) return found;
    const message = `Line ${number}: it is not clear which of "${cells.join('", "').slice(0, 80)}" is the code. Leave only the codes.`;
    throw new InputError("bad-roster", message);
  });
  return [...new Map(codes.map((code) => [canonicalCode(code), code])).values()];
}

/** A first line is left out only if it is worded as a heading, because a code need not have a digit. */
function isHeading(cells: readonly string[]): boolean {
  return cells.every((cell) => !HAS_DIGIT.test(cell)) && cells.some((cell) => HEADING_WORD.test(cell));
}

/**
 * "First Last s001" is a name and a code, and "s001 s002" is two codes. Spaces inside one code, as in "AB 1234" or
 * "2026 0001", do not split it.
 */
function withoutName(cell: string): string[] {
  const words = cell.split(/\s+/);
  const isCode = (word: string): boolean => HAS_DIGIT.test(word) && !word.includes("@");
  const isName = (word: string): boolean => word.includes("@") || (!isCode(word) && !/^[A-Z]{1,3}$/.test(word));
  const codes = words.filter(isCode);
  const codesWithLetters = codes.filter((word) => /\p{L}/u.test(word));
  const isOneCode = !words.some(isName) && codesWithLetters.length < 2 && !areLongNumbers(codes);
  if (codes.length === 0 || isOneCode) return [cell];
  // A code beside a name may stand in brackets, or be followed by punctuation.
  return codes.map((word) => word.replace(/^[(<[]|[)>\].:]$/g, ""));
}

/** Several words of five or more characters are separate codes, and not the parts of one. */
function areLongNumbers(words: readonly string[]): boolean {
  return words.length > 1 && words.every((word) => word.length > 4);
}

function cellsIn(line: string): string[] {
  return line
    .split(/[\t,;]/)
    .map((cell) => cell.replaceAll('"', "").trim())
    .filter((cell) => canonicalCode(cell) !== "");
}

/** Beside a name or an address, the code is the one cell with a digit. Cells that all look alike are all codes. */
function codesAmong(cells: readonly string[]): readonly string[] | null {
  const shapeOf = (cell: string): string => cell.replace(/\p{Nd}+/gu, "0").replace(/\p{L}/gu, "a");
  const numbered = cells.filter((cell) => HAS_DIGIT.test(cell) && !cell.includes("@"));
  const areAlike = cells.every((cell) => shapeOf(cell) === shapeOf(cells[0]));
  if (cells.length === 1 || (areAlike && (numbered.length > 0 || cells[0].length === 1))) return cells;
  return numbered.length === 1 ? numbered : null;
}
