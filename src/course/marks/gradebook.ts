/**
 * Reads a gradebook, which is the CSV list of a course's students that a teacher exports from Canvas or Moodle (where
 * it is called a grading worksheet). It also matches those students with the rows of our own table of marks, so that
 * the marks can be filled in.
 */
import { InputError } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import { decodeText } from "../../core/text.ts";
import type { MarkRow } from "./mark-book.ts";
import { type CsvRow, type CsvTable, hasHeadings, normalizeHeading, readTable, tableError } from "./table.ts";

export const MAX_GRADEBOOK_MEGABYTES = 32;

/** The columns with a student's other identifiers. A student may have named their folder or their homework with one. */
const OTHER_ID_HEADINGS = ["sis user id", "sis login id", "integration id", "id number", "username", "email address"];
/** Moodle writes "Participant 11" in the teacher's language. */
const PARTICIPANT = /^\D+(\d+)$/;

export interface Gradebook {
  readonly site: "canvas" | "moodle";
  /** The name of the file, for messages. */
  readonly file: string;
  readonly table: CsvTable;
  readonly hasByteOrderMark: boolean;
  readonly students: readonly GradebookStudent[];
}

export interface GradebookStudent {
  readonly row: CsvRow;
  /** The site's own number for the student. */
  readonly id: string;
  readonly name: string;
  /** Logins, student numbers and email addresses, in lower case. */
  readonly otherIds: readonly string[];
  /** In Moodle, the group that hands in together. */
  readonly group: string;
  /** Whether the work was late. Moodle says so only in this file, and not in its zip of submissions. */
  readonly late: boolean;
}

function areCanvasHeadings([first, second, third]: readonly string[]): boolean {
  return (first === "student" && second === "id") || (first === "lastname" && second === "firstname" && third === "id");
}

function areMoodleHeadings(row: readonly string[], next: readonly string[]): boolean {
  const isEnglish = row.includes("identifier") && row.includes("grade");
  // In another language, the file is known by its shape: many headings, above a cell such as "Teilnehmer/in 11".
  const hasManyHeadings = row.length > 6 && !row.includes("") && /^\p{L}+$/u.test(row[0]);
  const isTranslated = hasManyHeadings && /^\p{L}[\p{L}/:* ]{4,}\d+$/u.test(next[0] ?? "");
  // Our own table of marks can have that shape too, and is told apart by its column "score".
  return isEnglish || (isTranslated && !row.includes("score"));
}

export function isGradebook(text: string): boolean {
  return hasHeadings(text, areCanvasHeadings) || hasHeadings(text, areMoodleHeadings);
}

export function readGradebook(bytes: Uint8Array, file: string): Gradebook {
  const text = decodeText(bytes);
  const canvasTable = readTable(text, file, areCanvasHeadings);
  const table = canvasTable ?? readTable(text, file, areMoodleHeadings);
  if (!table) {
    const canvasWay = "Canvas's gradebook (Grades, then Export; it starts with the columns Student and ID)";
    const moodleWay = "Moodle's grading worksheet (in the assignment, Download grading worksheet)";
    throw new InputError("not-gradebook", `${file} is neither ${canvasWay} nor ${moodleWay}.`);
  }
  const students = canvasTable ? canvasStudents(table, file) : moodleStudents(table, file);
  for (const [id, [first, second]] of groupBy(students, ({ id }) => id)) {
    if (second) throw tableError(file, second.row.number, `The id ${id} is in row ${first.row.number} too.`);
  }
  return { site: canvasTable ? "canvas" : "moodle", file, table, students, hasByteOrderMark: bytes[0] === 0xef };
}

/** `heading` is in lower case. Returns -1 if there is no such column. */
export function columnIndexOf({ headings }: CsvTable, heading: string): number {
  return headings.findIndex((each) => normalizeHeading(each) === heading);
}

export function cellOf(table: CsvTable, { cells }: CsvRow, heading: string): string {
  return cells[columnIndexOf(table, heading)]?.trim() ?? "";
}

/** Whether this is the row in which Canvas gives each assignment's maximum. */
export function isPointsRow({ cells }: CsvRow): boolean {
  return normalizeHeading(cells[0]) === "points possible";
}

function canvasStudents(table: CsvTable, file: string): GradebookStudent[] {
  // The rows "Manual Posting" and "Points Possible" have no id.
  const rows = table.rows.filter((row) => cellOf(table, row, "id") !== "");
  return rows.map((row) => {
    const id = cellOf(table, row, "id");
    if (!/^\d*$/.test(id)) {
      throw tableError(file, row.number, `"${id}" is not an id of Canvas's. Export the gradebook again.`);
    }
    const names = ["student", "lastname", "firstname"].map((heading) => cellOf(table, row, heading));
    const name = names.filter(Boolean).join(", ");
    return { row, id, name, otherIds: otherIdsIn(table, row), group: "", late: false };
  });
}

function moodleStudents(table: CsvTable, file: string): GradebookStudent[] {
  const idColumn = Math.max(0, columnIndexOf(table, "identifier"));
  return table.rows.map((row) => {
    const identifier = row.cells[idColumn].trim();
    const id = PARTICIPANT.exec(identifier)?.[1];
    if (!id)
      throw tableError(file, row.number, `"${identifier.slice(0, 40)}" is not an identifier such as "Participant 11".`);
    return {
      row,
      id,
      name: cellOf(table, row, "full name"),
      otherIds: otherIdsIn(table, row),
      group: cellOf(table, row, "group"),
      late: /\blate\b/i.test(cellOf(table, row, "status")),
    };
  });
}

function otherIdsIn(table: CsvTable, row: CsvRow): string[] {
  const ids = OTHER_ID_HEADINGS.map((heading) => cellOf(table, row, heading));
  const mailboxes = ids.map((id) => id.split("@")[0]);
  return [...new Set([...ids, ...mailboxes].map(normalizeHeading))].filter(Boolean);
}

/**
 * Finds, for each of our rows of marks, its student in the gradebook, or the members of its group. The site's own id
 * decides if the row has one. Otherwise the row's folder name or the code (such as a student number) typed on its
 * homework is used, if that is exactly one student's login or number. Nobody is ever matched by name alone. A row's
 * `student` is its label, such as a folder's name, and its `site` is where its `id` comes from.
 */
export function matchRows(gradebook: Gradebook, rows: readonly MarkRow[]): Map<MarkRow, GradebookStudent[]> {
  const { students, site } = gradebook;
  const byId = groupBy(students, ({ id }) => id);
  const byGroup = groupBy(students, ({ group }) => comparableName(group));
  const byLabel = groupBy(students, ({ name, id }) => `${comparableName(name)} ${id}`);
  const withOtherIds = students.flatMap((student) => student.otherIds.map((id) => ({ id, student })));
  const byOtherId = groupBy(withOtherIds, ({ id }) => id);

  function studentsOf(row: MarkRow): GradebookStudent[] {
    if (row.id !== "" && (row.site ?? site) === site) {
      const name = comparableName(row.name);
      // Where groups hand in, a number is a participant's only if it comes with that participant's name.
      const withId = byId
        .get(row.id)
        ?.filter((student) => student.group === "" || name.endsWith(comparableName(student.name)));
      const groupMembers = name === "" ? undefined : byGroup.get(name);
      return groupMembers ?? withId ?? [];
    }
    if (row.id !== "" && row.site !== "blackboard") return [];
    const known = byOtherId.get(normalizeHeading(row.id || (row.cells.code ?? row.student))) ?? [];
    if (known.length === 1) return [known[0].student];
    // A table of marks from an older version has the name and the id in one cell.
    const [, name = "", id] = /^(.+) (\d+)$/.exec(row.student) ?? [];
    return byLabel.get(`${comparableName(name)} ${id}`) ?? [];
  }
  return new Map(rows.map((row) => [row, studentsOf(row)]));
}

function comparableName(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Gives our rows the gradebook's names and lateness. The names in a zip may lack spaces, or be wrongly decoded. */
export function withGradebookDetails<Row extends MarkRow>(
  rows: readonly Row[],
  gradebook: Gradebook | undefined,
): Row[] {
  if (!gradebook) return [...rows];
  const matches = matchRows(gradebook, rows);
  return rows.map((row) => {
    const [student] = matches.get(row) ?? [];
    if (!student) return row;
    const isGroup = student.group !== "" && comparableName(student.group) === comparableName(row.name);
    const name = isGroup ? row.name : student.name || row.name;
    return { ...row, name, late: row.late || student.late };
  });
}
