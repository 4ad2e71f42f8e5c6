/**
 * Copies students' final marks from our own table (the mark book) into a gradebook, which is the CSV file that the
 * teacher exported from the course's site, Canvas or Moodle. Only one column is changed or added, so that the site
 * takes the file back. `outOf` is the number of points that our marks are out of.
 */
import { BYTE_ORDER_MARK } from "../../core/csv.ts";
import { InputError } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import { cellOf, columnIndexOf, type Gradebook, type GradebookStudent, isPointsRow, matchRows } from "./gradebook.ts";
import { finalMarkOf, type MarkBook, roundPoints } from "./mark-book.ts";
import { normalizeHeading, numberInCell, writeTable } from "./table.ts";

/** Canvas works such columns out itself, and skips any column whose heading has these words. */
const CANVAS_TOTAL = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade)/;
/** Canvas's cell for a student who is excused, and for one who was not given the assignment. */
const NOT_TO_BE_MARKED = /^(EX|N\/A)$/i;

export interface ColumnChoice {
  /** The heading that the teacher asked for. */
  readonly column?: string;
  /** The title of the work, which is the heading in Canvas by default. */
  readonly title: string;
  /** Whether to convert marks to the points that the site has for the column. */
  readonly scale?: boolean;
}

/** The column of the gradebook that gets the marks. */
export interface GradebookColumn {
  /** A column that is to be added has the index after the last. */
  readonly index: number;
  readonly heading: string;
  /** What a final mark is multiplied by. */
  readonly factor: number;
  /** The maximum that the site has for this column, or null if it has none. */
  readonly points: number | null;
}

/** Throws an InputError if the site would not take marks in the column. Call it before marking, which is slow. */
export function chooseColumn(gradebook: Gradebook, outOf: number, choice: ColumnChoice): GradebookColumn {
  const { table, file, site } = gradebook;
  const wanted = choice.column?.trim() || choice.title;
  const index = site === "canvas" ? canvasColumn(gradebook, wanted) : moodleColumn(gradebook, choice.column);
  const heading = table.headings[index] ?? wanted;
  const pointsCell = site === "canvas" ? table.rows.find(isPointsRow)?.cells[index] : maximumGradeIn(gradebook, index);
  const points = numberInCell(pointsCell ?? "");
  const isTotal = site === "canvas" && CANVAS_TOTAL.test(heading);
  if (isTotal || Number.isNaN(points)) {
    const cause = isTotal ? "Canvas works it out" : `its maximum is "${pointsCell?.slice(0, 40)}"`;
    throw new InputError("bad-column", `${file}: the column "${heading}" does not take marks in points, as ${cause}.`);
  }
  if (!points || outOf === 0) return { index, heading, factor: 1, points: null };
  if (points < outOf && !choice.scale) {
    const problem = `${file}: "${heading}" is out of ${points}, and the marks are out of ${outOf}.`;
    throw new InputError("other-points", `${problem} Change the points on the site, or have the marks scaled.`);
  }
  return { index, heading, factor: choice.scale ? points / outOf : 1, points };
}

/** Returns the column's index, or that of a new column. Canvas writes an assignment's heading as "Title (1234)". */
function canvasColumn({ table, file }: Gradebook, wanted: string): number {
  const exact = columnIndexOf(table, normalizeHeading(wanted));
  const lastIdentityColumn = Math.max(columnIndexOf(table, "section"), columnIndexOf(table, "id"));
  if (exact >= 0 && exact <= lastIdentityColumn) {
    throw new InputError("bad-column", `${file}: the column "${wanted}" is about the student. Choose another.`);
  }
  if (exact >= 0) return exact;
  const titled = table.headings.filter(
    (heading) => normalizeHeading(heading).replace(/ \(\d+\)$/, "") === normalizeHeading(wanted),
  );
  if (titled.length > 1) {
    throw new InputError(
      "bad-column",
      `${file} has the columns "${titled.join('" and "')}". Name one of them in full.`,
    );
  }
  return titled.length === 1 ? table.headings.indexOf(titled[0]) : table.headings.length;
}

/** Moodle's file is for one assignment, and Moodle reads marks only from its column "Grade". */
function moodleColumn({ table, file }: Gradebook, wanted: string | undefined): number {
  const grade = columnIndexOf(table, "grade");
  const index = grade >= 0 ? grade : columnIndexOf(table, normalizeHeading(wanted ?? "grade"));
  if (index >= 0) return index;
  throw new InputError("bad-column", `${file} has no column "${wanted ?? "Grade"}". Name the one for the marks.`);
}

/** A file in another language has other headings, but there the maximum always stands right after the grade. */
function maximumGradeIn({ table, students }: Gradebook, gradeIndex: number): string | undefined {
  const isEnglish = columnIndexOf(table, "grade") >= 0;
  const named = Math.max(columnIndexOf(table, "maximum grade"), columnIndexOf(table, "scale"));
  return students[0]?.row.cells[isEnglish ? named : gradeIndex + 1];
}

export interface FilledGradebook {
  readonly text: string;
  /** Sentences for the teacher. Among other things, they name each student who is in only one of the two tables. */
  readonly messages: readonly string[];
}

export function fillGradebook(gradebook: Gradebook, book: MarkBook, column: GradebookColumn): FilledGradebook {
  const { table, site, file } = gradebook;
  const matches = [...matchRows(gradebook, book.rows)];
  const pairs = matches.flatMap(([row, students]) => students.map((student) => ({ row, student })));
  const rowsByStudent = groupBy(pairs, ({ student }) => student);
  // Canvas's own export has a decimal comma where it has semicolons. Moodle reads a point in every language.
  const delimiter = site === "canvas" && table.delimiter === ";" ? ";" : ",";
  const hasDecimalComma =
    delimiter === ";" && table.rows.find(isPointsRow)?.cells.some((cell) => /^\d+,\d+$/.test(cell));
  const numberText = (points: number): string => (hasDecimalComma ? `${points}`.replace(".", ",") : `${points}`);

  const cellsByRow = new Map(table.rows.map((row) => [row, [...row.cells]]));
  const headings = [...table.headings];
  const isAdded = column.index === headings.length;
  if (isAdded) {
    headings.push(column.heading);
    for (const [row, cells] of cellsByRow)
      cells.splice(column.index, 0, isPointsRow(row) ? numberText(book.outOf) : "");
  }

  // Students to whom the same remark applies are named together in one message.
  const remarks: { about: string; who: string }[] = [];
  let filledCount = 0;
  for (const student of gradebook.students) {
    const addRemark = (about: string): void => {
      remarks.push({ about, who: labelOf(student) });
    };
    const cells = cellsByRow.get(student.row) as string[];
    const rows = rowsByStudent.get(student) ?? [];
    const final = rows.length === 1 ? finalMarkOf(rows[0].row, book.latePenalty) : null;
    if (rows.length === 0) addRemark(`In ${file}, but handed nothing in`);
    else if (rows.length > 1) addRemark("Not filled in, as several rows of marks fit them");
    else if (final === null) addRemark("Not filled in, as they have no mark");
    else if (NOT_TO_BE_MARKED.test(cells[column.index].trim())) addRemark("Not filled in, as they are excused");
    else {
      const mark = roundPoints(final * column.factor);
      const oldMark = numberInCell(cells[column.index]);
      if (oldMark !== mark) cells[column.index] = numberText(mark);
      filledCount++;
      if (oldMark !== null && oldMark !== mark) addRemark(`Had another mark in ${file}, which is replaced`);
      const isLocked = cellOf(table, student.row, "grade can be changed") === "No";
      const isTooHigh = column.points !== null && mark > column.points;
      if (site === "moodle" && (isLocked || isTooHigh)) {
        addRemark("Moodle will skip these, as the mark is locked or above the maximum");
      }
    }
  }
  for (const [row, students] of matches) {
    if (students.length === 0) remarks.push({ about: `Marked, but not in ${file}`, who: row.student });
  }

  const messages = [
    `Filled in ${filledCount} of ${gradebook.students.length} students in the ${isAdded ? "new " : ""}column "${column.heading}".`,
    ...describePoints(column, book.outOf),
    ...[...groupBy(remarks, ({ about }) => about)].map(
      ([about, all]) => `${about}: ${all.map(({ who }) => who).join("; ")}.`,
    ),
  ];
  const text = writeTable([headings, ...cellsByRow.values()], delimiter, table.newline);
  return { text: gradebook.hasByteOrderMark ? BYTE_ORDER_MARK + text : text, messages };
}

function describePoints({ heading, points, factor }: GradebookColumn, outOf: number): string[] {
  if (factor !== 1) return [`The marks are scaled from ${outOf} points to the column's ${points}.`];
  if (points === null || points === outOf) return [];
  return [
    `Warning: "${heading}" is out of ${points}, and the marks are out of ${outOf}. They are not scaled, unless you ask for it.`,
  ];
}

function labelOf({ name, id }: GradebookStudent): string {
  return name ? `${name} (${id})` : `Participant ${id}`;
}
