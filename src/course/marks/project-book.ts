/**
 * Defines the columns of a programming project's mark book, and merges a run's results into the book that is there
 * already. The mark book is our CSV table of marks, which the teacher may edit between runs. A record is what a run
 * stored about one student, so comparing a row with its record shows the teacher's edits. A gradebook is an export from
 * the course's site, Canvas or Moodle.
 *
 * In a row, `student` is a label that no other row has: the `name`, and the `id` on the `site` if there is one. `marks`
 * has the points for each question, and `score` is their sum. An `override` is a mark that the teacher typed. The
 * `final` mark is the override, or else the score less any late penalty.
 */
import { InputError } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import { pageNameOf } from "../../core/html.ts";
import { counted } from "../../maze/problems.ts";
import { type ProjectAssignment, projectOf } from "../assignments/assignment.ts";
import { PROJECTS, partAskedIn } from "../projects/index.ts";
import { outOf } from "../projects/question.ts";
import type { Submission } from "../submissions/class.ts";
import { type Gradebook, withGradebookDetails } from "./gradebook.ts";
import {
  describeChanges,
  EMPTY_BOOK,
  finalMarkOf,
  type MarkBook,
  type MarkRow,
  mergeRows,
  type RowKey,
  roundPoints,
  type SavedBook,
  type SavedRow,
  withEditsAsOverrides,
} from "./mark-book.ts";
import { type BookFormat, readMarkBook } from "./mark-book-csv.ts";
import type { MarkedStudent } from "./marked-class.ts";
import type { ClassRecords, StudentRecord } from "./records.ts";

export const PROJECT_BOOK: BookFormat = {
  name: "a table of project marks",
  // The columns for the questions stand between the columns `before` and `after`.
  before: ["student", "score", "outOf"],
  after: ["feedback", "note", "name", "id", "late", "override", "final", "comment"],
  // This is the heading of the column with the maximum score.
  outOf: "outOf",
  newline: "\r\n",
  isQuestion: (heading) => PROJECTS.some(({ questions }) => questions.some(({ id }) => id === heading)),
  studentIn: ({ student, name = "", id = "" }) => student || `${name} ${id}`.trim(),
};

/** The ways to recognize a student's earlier row, in the order in which they are tried. */
const STUDENT_KEYS: readonly RowKey[] = [
  ({ student }) => student,
  // A student's name may change, or be decoded in another way. An older book has the id only at the end of `student`.
  ({ id, student, site }) => {
    if (id !== "" || site !== undefined) return id;
    return / (\d+)$/.exec(student)?.[1] ?? "";
  },
  // If a student's work was a single file, such as ada.py, an older book has its extension in the label too.
  ({ student }) => student.replace(/\.(py|m?js)$/i, ""),
];

/** What earlier runs left, with the edits that the teacher has made since. */
export interface EarlierBook {
  readonly file: string;
  readonly book: SavedBook;
  /** Each student's record, by the label in the column `student`. */
  readonly records: ReadonlyMap<string, StudentRecord>;
  /** Sentences that tell the teacher how their edits were understood. */
  readonly messages: readonly string[];
  /** The students who have a record, and whose row is no longer in the file. */
  readonly deleted: readonly string[];
}

export function readEarlierBook(text: string | null, file: string, stored: ClassRecords | null): EarlierBook {
  const records = new Map(stored?.students.map((record) => [record.student, record]));
  if (!text?.trim()) return { file, book: EMPTY_BOOK, records, messages: [], deleted: [] };

  const book = readMarkBook(text, file, PROJECT_BOOK);
  for (const [student, rows] of groupBy(book.rows, (row) => row.student)) {
    if (rows.length > 1) {
      throw new InputError("bad-table", `${file} has ${rows.length} rows for ${student}. Leave one.`);
    }
  }
  const withSites = book.rows.map((row) => ({ ...row, site: records.get(row.student)?.site }));
  const { rows, messages } = withEditsAsOverrides(withSites, ({ student }) => {
    const record = records.get(student);
    const marks = book.questions.map((id) => record?.questions.find((each) => each.id === id)?.score ?? 0);
    return record && { scores: record.scores, final: record.final, marks };
  });
  const present = new Set(rows.map(({ student }) => student));
  return {
    file,
    book: { ...book, rows },
    records,
    messages,
    deleted: [...records.keys()].filter((each) => !present.has(each)),
  };
}

/** The submissions that are older than the ones in the book, as when the first zip is given again after a late one. */
export function outdatedAmong(submissions: readonly Submission[], { book, records }: EarlierBook): Set<Submission> {
  // A later attempt has a higher `order`. It is 0 if the site does not tell.
  const orders = new Map(book.rows.map(({ student }) => [student, records.get(student)?.order ?? 0]));
  return new Set(submissions.filter(({ student, order }) => order > 0 && order < (orders.get(student) ?? 0)));
}

/** Throws an InputError if rows would stay in the book that were marked on other questions or points. */
export function checkSameAssignment(
  earlier: EarlierBook,
  assignment: ProjectAssignment,
  submissions: readonly Submission[],
): void {
  const { file, book, records } = earlier;
  const ids = assignment.questions.map(({ id }) => id);
  const projectQuestionIds = PROJECTS.find(({ id }) => id === assignment.project)?.questions.map(({ id }) => id) ?? [];
  if (book.questions.some((id) => !projectQuestionIds.includes(id))) {
    throw new InputError("other-project", `${file} has the marks of another project. Choose another name for these.`);
  }

  // A project has two parts. Marking one into the other's book would replace its marks, and keep its overrides.
  if (book.questions.length > 0) {
    const questions = book.questions.map((id) => ({ id, points: 0 }));
    const partBefore = partAskedIn(projectOf({ ...assignment, questions }));
    const partNow = partAskedIn(projectOf(assignment));
    if (partBefore !== partNow && partBefore !== "all" && partNow !== "all") {
      const advice = `Mark part ${partBefore} again, or choose another name for the marks of part ${partNow}.`;
      throw new InputError("other-part", `${file} has the marks of part ${partBefore}. ${advice}`);
    }
  }

  const { kept } = mergeRows(book.rows, submissions.map(emptyRowOf), STUDENT_KEYS);
  const hasSameColumns = book.questions.toSorted().join() === ids.toSorted().join();
  const hasSamePoints = ({ student, outOf: total }: SavedRow): boolean =>
    total === outOf(assignment) &&
    (records.get(student)?.questions ?? []).every(
      (each) => assignment.questions.find(({ id }) => id === each.id)?.points === each.outOf,
    );
  const stale = kept.filter((row) => row.score !== null && !(hasSameColumns && hasSamePoints(row)));
  if (stale.length === 0) return;
  const problem = `${file} was marked with other questions or points, and these files lack ${counted(stale.length, "student")} of it, such as ${stale[0].student}.`;
  throw new InputError("other-assignment", `${problem} Use the same assignment as before, or give everyone's files.`);
}

function emptyRowOf({
  student,
  name,
  id,
  site,
  late,
}: Pick<StudentRecord, "student" | "name" | "id" | "site" | "late">): MarkRow {
  return { student, name, id, site, late, score: null, marks: [], override: null, comment: "", cells: {} };
}

export interface BookUpdate {
  readonly assignment: ProjectAssignment;
  readonly latePenalty: number;
  readonly gradebook: Gradebook | undefined;
  /** The records of the students who were marked in this run. */
  readonly fresh: readonly StudentRecord[];
}

export function updateBook(
  earlier: EarlierBook,
  { assignment, latePenalty, gradebook, fresh }: BookUpdate,
): { book: MarkBook; students: MarkedStudent[]; messages: string[] } {
  const questions = assignment.questions.map(({ id }) => id);
  const freshRows = fresh.map((record) => {
    const marks = questions.map((_, index) => record.questions[index]?.score ?? 0);
    const score = roundPoints(marks.reduce((sum, mark) => sum + mark, 0));
    return { ...emptyRowOf(record), score, marks, cells: { feedback: pageNameOf(record.student), note: record.note } };
  });
  const savedRows = earlier.book.rows.map((row) => ({
    ...row,
    marks: questions.map((id) => row.marks[earlier.book.questions.indexOf(id)] ?? null),
  }));
  const merged = mergeRows(savedRows, freshRows, STUDENT_KEYS);

  const freshRecords = new Map(fresh.map((record) => [record.student, record]));
  const students = withGradebookDetails(merged.rows, gradebook).map((mergedRow): MarkedStudent => {
    const oldRow = merged.earlier.get(mergedRow.student);
    const oldRecord = oldRow && earlier.records.get(oldRow.student);
    const record = freshRecords.get(mergedRow.student) ?? oldRecord;
    // On Moodle only the gradebook tells who was late, so a run without one goes by the run before.
    const isLateOnSite =
      mergedRow.site === "moodle" && !gradebook ? (oldRecord?.late ?? mergedRow.late) : mergedRow.late;
    // The teacher may have changed the cell "late", as when a student got an extension.
    const isLateEdited = oldRow && (oldRecord ? oldRow.late !== oldRecord.late : oldRow.late);
    // The earlier name may have come from a gradebook, or have been corrected by the teacher.
    const name = gradebook ? mergedRow.name : oldRow?.name || mergedRow.name;
    const row = { ...mergedRow, name, late: isLateEdited ? oldRow.late : isLateOnSite };
    const final = finalMarkOf(row, latePenalty);
    if (!record) return { row, final, record };

    // A record keeps every score that the student has had, the present one last.
    const otherScores = (oldRecord?.scores ?? []).filter((score) => score !== row.score);
    const scores = [...otherScores, row.score ?? 0];
    const late = isLateEdited && oldRecord ? oldRecord.late : isLateOnSite;
    return { row, final, record: { ...record, late, scores, final } };
  });
  students.sort((a, b) => (a.row.student < b.row.student ? -1 : 1));

  const rows = students.map(({ row }) => row);
  const book = { questions, outOf: outOf(assignment), latePenalty, addedColumns: earlier.book.addedColumns, rows };
  const messages = [...earlier.messages, ...describeChanges(book, merged.earlier)];
  const gone = earlier.deleted.filter((student) => !freshRecords.has(student));
  if (gone.length > 0) {
    messages.push(`No longer in ${earlier.file}, until you give their files again: ${gone.join("; ")}.`);
  }
  return { book, students, messages };
}
