/** Reads the export of Canvas's gradebook and Moodle's grading worksheet, and finds our students in them. */
import { InputError } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import { decodeText } from "../../core/text.ts";
import type { MarkRow } from "./mark-book.ts";
import { hasHeadings, headingOf, readTable, type Table, type TableRow, tableError } from "./table.ts";

export const MAX_GRADEBOOK_MEGABYTES = 32;

/** Columns with something else that a student is known by, which may be a folder's name or a homework code. */
const OTHER_IDS = ["sis user id", "sis login id", "integration id", "id number", "username", "email address"];
/** Moodle writes "Participant 11" in the teacher's language. */
const PARTICIPANT = /^\D+(\d+)$/;

export interface Gradebook {
  readonly site: "canvas" | "moodle";
  /** The name of the file, for messages. */
  readonly file: string;
  readonly table: Table;
  readonly hasByteOrderMark: boolean;
  readonly students: readonly GradebookStudent[];
}

export interface GradebookStudent {
  readonly row: TableRow;
  readonly id: string;
  readonly name: string;
  readonly otherIds: readonly string[];
  /** In Moodle, the group that hands in together. */
  readonly group: string;
  /** Moodle tells of lateness only here, and not in its zip. */
  readonly late: boolean;
}

function areCanvasHeadings([first, second, third]: readonly string[]): boolean {
  return (first === "student" && second === "id") || (first === "lastname" && second === "firstname" && third === "id");
}

function areMoodleHeadings(row: readonly string[], next: readonly string[]): boolean {
  const isEnglish = row.includes("identifier") && row.includes("grade");
  const isTranslated =
    row.length > 6 && !row.includes("") && /^\p{L}+$/u.test(row[0]) && /^\p{L}[\p{L}/:* ]{4,}\d+$/u.test(next[0] ?? "");
  return isEnglish || (isTranslated && !row.includes("score"));
}

export function isGradebook(text: string): boolean {
  return hasHeadings(text, areCanvasHeadings) || hasHeadings(text, areMoodleHeadings);
}

export function readGradebook(bytes: Uint8Array, file: string): Gradebook {
  const text = decodeText(bytes);
  const canvas = readTable(text, file, areCanvasHeadings);
  const table = canvas ?? readTable(text, file, areMoodleHeadings);
  if (!table) {
    const canvasWay = "Canvas's gradebook (Grades, then Export; it starts with the columns Student and ID)";
    const moodleWay = "Moodle's grading worksheet (in the assignment, Download grading worksheet)";
    throw new InputError("not-gradebook", `${file} is neither ${canvasWay} nor ${moodleWay}.`);
  }
  const students = canvas ? canvasStudents(table, file) : moodleStudents(table, file);
  for (const [id, [first, second]] of groupBy(students, ({ id }) => id)) {
    if (second) throw tableError(file, second.row.number, `The id ${id} is in row ${first.row.number} too.`);
  }
  return { site: canvas ? "canvas" : "moodle", file, table, students, hasByteOrderMark: bytes[0] === 0xef };
}

export function columnOf({ headings }: Table, heading: string): number {
  return headings.findIndex((each) => headingOf(each) === heading);
}

export function cellOf(table: Table, { cells }: TableRow, heading: string): string {
  return cells[columnOf(table, heading)]?.trim() ?? "";
}

export function isPointsRow({ cells }: TableRow): boolean {
  return headingOf(cells[0]) === "points possible";
}

function canvasStudents(table: Table, file: string): GradebookStudent[] {
  // The rows "Manual Posting" and "Points Possible" have no id.
  const rows = table.rows.filter((row) => cellOf(table, row, "id") !== "");
  return rows.map((row) => {
    const id = cellOf(table, row, "id");
    if (!/^\d*$/.test(id))
      throw tableError(file, row.number, `"${id}" is not an id of Canvas's. Export the gradebook again.`);
    const names = ["student", "lastname", "firstname"].map((heading) => cellOf(table, row, heading));
    const name = names.filter(Boolean).join(", ");
    return { row, id, name, otherIds: otherIdsIn(table, row), group: "", late: false };
  });
}

function moodleStudents(table: Table, file: string): GradebookStudent[] {
  const idColumn = Math.max(0, columnOf(table, "identifier"));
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

function otherIdsIn(table: Table, row: TableRow): string[] {
  const ids = OTHER_IDS.map((heading) => cellOf(table, row, heading));
  const mailboxes = ids.map((id) => id.split("@")[0]);
  return [...new Set([...ids, ...mailboxes].map(headingOf))].filter(Boolean);
}

/**
 * For each of our rows, its student in the gradebook, or the members of its group. The site's own id settles it. A row
 * without one goes by its folder's name or its homework code, if that is one student's login or number. Nobody is
 * ever matched by their name alone.
 */
export function matchRows(gradebook: Gradebook, rows: readonly MarkRow[]): Map<MarkRow, GradebookStudent[]> {
  const { students, site } = gradebook;
  const byId = groupBy(students, ({ id }) => id);
  const byGroup = groupBy(students, ({ group }) => lettersOf(group));
  const byLabel = groupBy(students, ({ name, id }) => `${lettersOf(name)} ${id}`);
  const withOtherIds = students.flatMap((student) => student.otherIds.map((id) => ({ id, student })));
  const byOtherId = groupBy(withOtherIds, ({ id }) => id);

  function studentsOf(row: MarkRow): GradebookStudent[] {
    if (row.id !== "" && (row.site ?? site) === site) {
      const name = lettersOf(row.name);
      // Where groups hand in, a number is a participant's only if it comes with that participant's name.
      const withId = byId
        .get(row.id)
        ?.filter((student) => student.group === "" || name.endsWith(lettersOf(student.name)));
      return (name === "" ? undefined : byGroup.get(name)) ?? withId ?? [];
    }
    if (row.id !== "" && row.site !== "blackboard") return [];
    const known = byOtherId.get(headingOf(row.id || (row.cells.code ?? row.student))) ?? [];
    if (known.length === 1) return [known[0].student];
    // An older mark book has the name and the id in one cell.
    const [, name = "", id] = /^(.+) (\d+)$/.exec(row.student) ?? [];
    return byLabel.get(`${lettersOf(name)} ${id}`) ?? [];
  }
  return new Map(rows.map((row) => [row, studentsOf(row)]));
}

function lettersOf(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The gradebook spells names properly, where a zip has them squashed or in an unknown encoding. */
export function withGradebookDetails<Row extends MarkRow>(
  rows: readonly Row[],
  gradebook: Gradebook | undefined,
): Row[] {
  if (!gradebook) return [...rows];
  const matches = matchRows(gradebook, rows);
  return rows.map((row) => {
    const [student] = matches.get(row) ?? [];
    if (!student) return row;
    const isGroup = student.group !== "" && lettersOf(student.group) === lettersOf(row.name);
    return { ...row, name: (!isGroup && student.name) || row.name, late: row.late || student.late };
  });
}
