/**
 * Writes and reads a mark book as a CSV file. A mark book is our table of marks for one piece of work, with a row for
 * each student. The teacher may edit the file in a spreadsheet, and the next run of marking reads it back.
 *
 * `score` is the automatic mark, `override` is one that the teacher typed, and `final` is the one that counts.
 */
import { csvLines, csvText, textOfCell } from "../../core/csv.ts";
import { InputError } from "../../core/errors.ts";
import { finalMarkOf, type MarkBook, type MarkRow, type SavedBook, type SavedRow } from "./mark-book.ts";
import {
  type CsvRow,
  type HeadingTest,
  hasHeadings,
  normalizeHeading,
  numberInCell,
  readTable,
  tableError,
} from "./table.ts";

/** The columns of one kind of mark book. Homework and projects each have a format. */
export interface BookFormat {
  /** Completes the sentence "It is not ...". */
  readonly name: string;
  /** The columns in front of the questions' columns. Every released version wrote them, so they identify the file. */
  readonly before: readonly string[];
  /** Our columns behind the questions' columns. Those that the teacher added come last. */
  readonly after: readonly string[];
  /** The heading of the column that has the maximum score. */
  readonly outOf: string;
  readonly newline: string;
  isQuestion(heading: string): boolean;
  /** Works out a row's unique label, `MarkRow.student`, from its cells by their headings. */
  studentIn(cells: Readonly<Record<string, string>>): string;
}

const YES_CELL = /^(yes|y|true|1|x|late)$/i;
const NO_CELL = /^(no|n|false|0|)$/i;

export function writeMarkBook(book: MarkBook, format: BookFormat): string {
  const headings = [...format.before, ...book.questions, ...format.after, ...book.addedColumns];
  const lines = book.rows.map((row) => {
    const cells = ownCellsOf(row, book, format);
    return headings.map((heading) => cells.get(heading) ?? otherCell(row.cells[heading] ?? "", heading, book));
  });
  return [headings.map(csvText), ...lines].map((cells) => cells.join(",") + format.newline).join("");
}

/**
 * The cells that come from the row's own fields, by heading, ready for the CSV file. `row.marks` has the points for
 * each question. The cells of all other columns are in `row.cells`.
 */
function ownCellsOf(row: MarkRow, book: MarkBook, format: BookFormat): Map<string, string> {
  const numberText = (value: number | null): string => `${value ?? ""}`;
  return new Map([
    ["student", csvText(row.student)],
    ["name", csvText(row.name)],
    ["id", csvText(row.id)],
    ["late", row.late ? "yes" : ""],
    ["score", numberText(row.score)],
    [format.outOf, row.score === null ? "" : numberText(book.outOf)],
    ["override", numberText(row.override)],
    ["final", numberText(finalMarkOf(row, book.latePenalty))],
    ["comment", csvLines(row.comment)],
    ...book.questions.map((heading, index): [string, string] => [heading, numberText(row.marks[index] ?? null)]),
  ]);
}

/** Text is escaped so that a spreadsheet does not run it. A number or a date in a teacher's column stays a value. */
function otherCell(text: string, heading: string, { addedColumns }: MarkBook): string {
  const isValue = addedColumns.includes(heading) && /^-?\d[\d.,:/%-]*$/.test(text);
  if (!isValue) return csvLines(text);
  return text.includes(",") ? `"${text}"` : text;
}

export function isMarkBook(text: string, format: BookFormat): boolean {
  return hasHeadings(text, headingTestOf(format));
}

function headingTestOf({ before }: BookFormat): HeadingTest {
  return (row) => before.every((heading) => row.includes(normalizeHeading(heading)));
}

/** Columns are found by their headings, so the teacher may sort rows, and move and add columns. */
export function readMarkBook(text: string, file: string, format: BookFormat): SavedBook {
  const table = readTable(text, file, headingTestOf(format));
  if (!table) {
    const problem = `${file} is there already, and is not ${format.name}.`;
    throw new InputError("not-ours", `${problem} It is left as it is. Choose another name, or move it away.`);
  }

  const ourHeadings = [...format.before, ...format.after];
  const width = table.rows.reduce((widest, { cells }) => Math.max(widest, cells.length), table.headings.length);
  const columns = new Map<string, number>();
  for (let index = 0; index < width; index++) {
    const written = textOfCell(table.headings[index] ?? "");
    const normalized = normalizeHeading(written);
    if (normalized === "" && table.rows.every(({ cells }) => !cells[index]?.trim())) continue;
    const known = format.isQuestion(normalized)
      ? normalized
      : ourHeadings.find((heading) => normalizeHeading(heading) === normalized);
    const heading = known ?? (written || `column ${index + 1}`);
    if (columns.has(heading)) throw new InputError("bad-table", `${file} has two columns called "${heading}".`);
    columns.set(heading, index);
  }
  const headings = [...columns.keys()];
  const questions = headings.filter((heading) => format.isQuestion(heading));
  const addedColumns = headings.filter((heading) => !ourHeadings.includes(heading) && !questions.includes(heading));
  const rows = table.rows
    .filter((row) => !isSummary(row))
    .map((row) => readRow(row, { file, format, columns, questions }));
  return { questions, addedColumns, rows };
}

/** Whether the teacher added this row for totals. It has one label and numbers, but a student's row has more text. */
function isSummary({ cells }: CsvRow): boolean {
  const words = cells.filter((cell) => Number.isNaN(numberInCell(cell)));
  return words.length === 1 && /^(total|sum|average|mean|median)s?:?$/i.test(words[0].trim());
}

/** What is needed to read one row. */
interface RowContext {
  readonly file: string;
  readonly format: BookFormat;
  /** The index of each column, by its heading. */
  readonly columns: ReadonlyMap<string, number>;
  readonly questions: readonly string[];
}

function readRow(row: CsvRow, { file, format, columns, questions }: RowContext): SavedRow {
  const cells = Object.fromEntries(
    [...columns].map(([heading, index]) => [heading, textOfCell(row.cells[index] ?? "")]),
  );
  // A library such as pandas writes the id 101 as 101.0 if some ids are missing.
  const id = (cells.id ?? "").replace(/^(\d+)\.0$/, "$1");
  const { name = "", late = "", comment = "" } = cells;
  const student = format.studentIn({ ...cells, id }).normalize();
  if (student === "") throw tableError(file, row.number, "It names no student. Name one, or delete the row.");
  if (!YES_CELL.test(late) && !NO_CELL.test(late)) {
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
    late: YES_CELL.test(late),
    score,
    outOf: markIn(format.outOf),
    marks: questions.map(markIn),
    override: markIn("override"),
    final: columns.has("final") ? markIn("final") : score,
    comment,
    cells,
  };
}
