/** The mark book as a CSV file, which the teacher edits in a spreadsheet and a later run reads again. */
import { csvLines, csvText, textOfCell } from "../../core/csv.ts";
import { InputError } from "../../core/errors.ts";
import { finalOf, type MarkBook, type MarkRow, type SavedBook, type SavedRow } from "./mark-book.ts";
import {
  type HeadingTest,
  hasHeadings,
  headingOf,
  numberInCell,
  readTable,
  type TableRow,
  tableError,
} from "./table.ts";

/** The columns of one kind of mark book. */
export interface BookFormat {
  /** Completes the sentence "It is not ...". */
  readonly name: string;
  /** The columns in front of the questions'. Every released version wrote these, so the file is known by them. */
  readonly before: readonly string[];
  readonly after: readonly string[];
  /** The heading of the column that has the points set. */
  readonly outOf: string;
  readonly newline: string;
  isQuestion(heading: string): boolean;
  /** `MarkRow.student`, from a row's cells by their headings. */
  studentIn(cells: Readonly<Record<string, string>>): string;
}

const YES = /^(yes|y|true|1|x|late)$/i;
const NO = /^(no|n|false|0|)$/i;

export function writeMarkBook(book: MarkBook, format: BookFormat): string {
  const headings = [...format.before, ...book.questions, ...format.after, ...book.addedColumns];
  const lines = book.rows.map((row) => {
    const cells = ownCellsOf(row, book, format);
    return headings.map((heading) => cells.get(heading) ?? otherCell(row.cells[heading] ?? "", heading, book));
  });
  return [headings.map(csvText), ...lines].map((cells) => cells.join(",") + format.newline).join("");
}

function ownCellsOf(row: MarkRow, book: MarkBook, format: BookFormat): Map<string, string> {
  const figure = (value: number | null): string => `${value ?? ""}`;
  return new Map([
    ["student", csvText(row.student)],
    ["name", csvText(row.name)],
    ["id", csvText(row.id)],
    ["late", row.late ? "yes" : ""],
    ["score", figure(row.score)],
    [format.outOf, row.score === null ? "" : figure(book.outOf)],
    ["override", figure(row.override)],
    ["final", figure(finalOf(row, book.latePenalty))],
    ["comment", csvLines(row.comment)],
    ...book.questions.map((heading, index): [string, string] => [heading, figure(row.marks[index] ?? null)]),
  ]);
}

/** A number or a date in a column of the teacher's own stays one. */
function otherCell(text: string, heading: string, { addedColumns }: MarkBook): string {
  const isValue = addedColumns.includes(heading) && /^-?\d[\d.,:/%-]*$/.test(text);
  if (!isValue) return csvLines(text);
  return text.includes(",") ? `"${text}"` : text;
}

export function isMarkBook(text: string, format: BookFormat): boolean {
  return hasHeadings(text, headingTestOf(format));
}

function headingTestOf({ before }: BookFormat): HeadingTest {
  return (row) => before.every((heading) => row.includes(headingOf(heading)));
}

/** Columns are found by their headings, so the teacher may sort rows, and move and add columns. */
export function readMarkBook(text: string, file: string, format: BookFormat): SavedBook {
  const table = readTable(text, file, headingTestOf(format));
  if (!table) {
    const problem = `${file} is there already, and is not ${format.name}.`;
    throw new InputError("not-ours", `${problem} It is left as it is. Choose another name, or move it away.`);
  }

  const own = [...format.before, ...format.after];
  const width = table.rows.reduce((most, { cells }) => Math.max(most, cells.length), table.headings.length);
  const columns = new Map<string, number>();
  for (let index = 0; index < width; index++) {
    const written = textOfCell(table.headings[index] ?? "");
    const plain = headingOf(written);
    if (plain === "" && table.rows.every(({ cells }) => !cells[index]?.trim())) continue;
    const known = format.isQuestion(plain) ? plain : own.find((heading) => headingOf(heading) === plain);
    const heading = known ?? (written || `column ${index + 1}`);
    if (columns.has(heading)) throw new InputError("bad-table", `${file} has two columns called "${heading}".`);
    columns.set(heading, index);
  }
  const headings = [...columns.keys()];
  const questions = headings.filter((heading) => format.isQuestion(heading));
  const addedColumns = headings.filter((heading) => !own.includes(heading) && !questions.includes(heading));
  const rows = table.rows
    .filter((row) => !isSummary(row))
    .map((row) => readRow(row, { file, format, columns, questions }));
  return { questions, addedColumns, rows };
}

/** A line of totals that the teacher has added has its label and numbers alone, where a student's also names a file. */
function isSummary({ cells }: TableRow): boolean {
  const words = cells.filter((cell) => Number.isNaN(numberInCell(cell)));
  return words.length === 1 && /^(total|sum|average|mean|median)s?:?$/i.test(words[0].trim());
}

interface Reading {
  readonly file: string;
  readonly format: BookFormat;
  readonly columns: ReadonlyMap<string, number>;
  readonly questions: readonly string[];
}

function readRow(row: TableRow, { file, format, columns, questions }: Reading): SavedRow {
  const cells = Object.fromEntries(
    [...columns].map(([heading, index]) => [heading, textOfCell(row.cells[index] ?? "")]),
  );
  // A data frame writes the id 101 as 101.0 if some ids are missing.
  const id = (cells.id ?? "").replace(/^(\d+)\.0$/, "$1");
  const { name = "", late = "", comment = "" } = cells;
  const student = format.studentIn({ ...cells, id }).normalize();
  if (student === "") throw tableError(file, row.number, "It names no student. Name one, or delete the row.");
  if (!YES.test(late) && !NO.test(late)) {
    throw tableError(file, row.number, `The column "late" takes "yes" or nothing, and has "${late.slice(0, 40)}".`);
  }

  function markIn(heading: string): number | null {
    const mark = numberInCell(cells[heading] ?? "");
    if (!Number.isNaN(mark)) return mark;
    const found = cells[heading].slice(0, 40);
    throw tableError(file, row.number, `The column "${heading}" takes a number of points, and has "${found}".`);
  }
  const score = markIn("score");
  return {
    student,
    name,
    id,
    late: YES.test(late),
    score,
    outOf: markIn(format.outOf),
    marks: questions.map(markIn),
    override: markIn("override"),
    final: columns.has("final") ? markIn("final") : score,
    comment,
    cells,
  };
}
