/** Puts final marks into one column of a site's own export, so that the site takes the file back. */
import { BYTE_ORDER_MARK } from "../../core/csv.ts";
import { InputError } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import { cellOf, columnOf, type Gradebook, type GradebookStudent, isPointsRow, matchRows } from "./gradebook.ts";
import { finalOf, type MarkBook, rounded } from "./mark-book.ts";
import { headingOf, numberInCell, writeTable } from "./table.ts";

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

export interface Column {
  /** A column that is to be added has the index after the last. */
  readonly index: number;
  readonly heading: string;
  /** What a final mark is multiplied by. */
  readonly factor: number;
  /** The points that the site has for it, or null if it has none. */
  readonly points: number | null;
}

/** Throws an InputError if the site would not take marks in the column. Call it before the long work. */
export function chooseColumn(gradebook: Gradebook, outOf: number, choice: ColumnChoice): Column {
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

/** Canvas writes an assignment's heading as "Title (1234)". */
function canvasColumn({ table, file }: Gradebook, wanted: string): number {
  const exact = columnOf(table, headingOf(wanted));
  const lastAboutStudent = Math.max(columnOf(table, "section"), columnOf(table, "id"));
  if (exact >= 0 && exact <= lastAboutStudent) {
    throw new InputError("bad-column", `${file}: the column "${wanted}" is about the student. Choose another.`);
  }
  if (exact >= 0) return exact;
  const titled = table.headings.filter((heading) => headingOf(heading).replace(/ \(\d+\)$/, "") === headingOf(wanted));
  if (titled.length > 1) {
    throw new InputError(
      "bad-column",
      `${file} has the columns "${titled.join('" and "')}". Name one of them in full.`,
    );
  }
  return titled.length === 1 ? table.headings.indexOf(titled[0]) : table.headings.length;
}

/** A worksheet is for one assignment, and Moodle reads marks from its column "Grade" alone. */
function moodleColumn({ table, file }: Gradebook, wanted: string | undefined): number {
  const grade = columnOf(table, "grade");
  const index = grade >= 0 ? grade : columnOf(table, headingOf(wanted ?? "grade"));
  if (index >= 0) return index;
  throw new InputError("bad-column", `${file} has no column "${wanted ?? "Grade"}". Name the one for the marks.`);
}

/** In every language, the maximum or the scale stands right after the grade. */
function maximumGradeIn({ table, students }: Gradebook, gradeIndex: number): string | undefined {
  const isEnglish = columnOf(table, "grade") >= 0;
  const named = Math.max(columnOf(table, "maximum grade"), columnOf(table, "scale"));
  return students[0]?.row.cells[isEnglish ? named : gradeIndex + 1];
}

export interface FilledGradebook {
  readonly text: string;
  /** Sentences for the teacher, which name whoever is in only one of the two. */
  readonly messages: readonly string[];
}

export function fillGradebook(gradebook: Gradebook, book: MarkBook, column: Column): FilledGradebook {
  const { table, site, file } = gradebook;
  const matches = [...matchRows(gradebook, book.rows)];
  const pairs = matches.flatMap(([row, students]) => students.map((student) => ({ row, student })));
  const rowsByStudent = groupBy(pairs, ({ student }) => student);
  // Canvas's own export has a decimal comma where it has semicolons. Moodle reads a point in every language.
  const delimiter = site === "canvas" && table.delimiter === ";" ? ";" : ",";
  const hasDecimalComma =
    delimiter === ";" && table.rows.find(isPointsRow)?.cells.some((cell) => /^\d+,\d+$/.test(cell));
  const figure = (points: number): string => (hasDecimalComma ? `${points}`.replace(".", ",") : `${points}`);

  const cellsByRow = new Map(table.rows.map((row) => [row, [...row.cells]]));
  const headings = [...table.headings];
  const isAdded = column.index === headings.length;
  if (isAdded) {
    headings.push(column.heading);
    for (const [row, cells] of cellsByRow) cells.splice(column.index, 0, isPointsRow(row) ? figure(book.outOf) : "");
  }

  const remarks: { about: string; who: string }[] = [];
  let filled = 0;
  for (const student of gradebook.students) {
    const remark = (about: string): number => remarks.push({ about, who: labelOf(student) });
    const cells = cellsByRow.get(student.row) as string[];
    const rows = rowsByStudent.get(student) ?? [];
    const final = rows.length === 1 ? finalOf(rows[0].row, book.latePenalty) : null;
    if (rows.length === 0) remark(`In ${file}, but handed nothing in`);
    else if (rows.length > 1) remark("Not filled in, as several rows of marks fit them");
    else if (final === null) remark("Not filled in, as they have no mark");
    else if (NOT_TO_BE_MARKED.test(cells[column.index].trim())) remark("Not filled in, as they are excused");
    else {
      const mark = rounded(final * column.factor);
      const old = numberInCell(cells[column.index]);
      if (old !== mark) cells[column.index] = figure(mark);
      filled++;
      if (old !== null && old !== mark) remark(`Had another mark in ${file}, which is replaced`);
      const isLocked = cellOf(table, student.row, "grade can be changed") === "No";
      const isTooHigh = column.points !== null && mark > column.points;
      if (site === "moodle" && (isLocked || isTooHigh))
        remark("Moodle will skip these, as the mark is locked or above the maximum");
    }
  }
  for (const [row, students] of matches) {
    if (students.length === 0) remarks.push({ about: `Marked, but not in ${file}`, who: row.student });
  }

  const messages = [
    `Filled in ${filled} of ${gradebook.students.length} students in the ${isAdded ? "new " : ""}column "${column.heading}".`,
    ...describePoints(column, book.outOf),
    ...[...groupBy(remarks, ({ about }) => about)].map(
      ([about, all]) => `${about}: ${all.map(({ who }) => who).join("; ")}.`,
    ),
  ];
  const text = writeTable([headings, ...cellsByRow.values()], delimiter, table.newline);
  return { text: gradebook.hasByteOrderMark ? BYTE_ORDER_MARK + text : text, messages };
}

function describePoints({ heading, points, factor }: Column, outOf: number): string[] {
  if (factor !== 1) return [`The marks are scaled from ${outOf} points to the column's ${points}.`];
  if (points === null || points === outOf) return [];
  return [
    `Warning: "${heading}" is out of ${points}, and the marks are out of ${outOf}. They are not scaled, unless you ask for it.`,
  ];
}

function labelOf({ name, id }: GradebookStudent): string {
  return name ? `${name} (${id})` : `Participant ${id}`;
}
