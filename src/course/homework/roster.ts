/** A class list as teachers have it: a column of codes, codes along a line, or rows of a spreadsheet with names. */
import { InputError } from "../../core/errors.ts";
import { canonicalCode } from "./sheet.ts";

const HAS_DIGIT = /\p{Nd}/u;

/** The different codes in it. Throws an InputError that names a line whose code cannot be told. */
export function codesIn(roster: string): string[] {
  const lines = roster
    .split(/\r\n?|\n/)
    .map((text, index) => ({ number: index + 1, cells: cellsIn(text) }))
    .filter(({ cells }) => cells.length > 0);
  const isNumbered = ({ cells }: (typeof lines)[number]): boolean => cells.some((cell) => HAS_DIGIT.test(cell));
  const hasHeading = lines.length > 1 && !isNumbered(lines[0]) && lines.slice(1).every(isNumbered);
  const codes = lines.slice(Number(hasHeading)).flatMap(({ number, cells }) => {
    const found = codesAmong(cells);
    if (found) return found;
    const message = `Line ${number}: it is not clear which of "${cells.join('", "').slice(0, 80)}" is the code. Leave only the codes.`;
    throw new InputError("bad-roster", message);
  });
  return [...new Map(codes.map((code) => [canonicalCode(code), code])).values()];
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
