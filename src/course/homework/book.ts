/**
 * Builds and updates the mark book of one homework, which is the teacher's table of marks. It has a row for each
 * student, however many of their files have come in. A student's code is what they sign in with, such as a student
 * number. A site is Canvas or Moodle, a file's owner is the student whom the site names, and a gradebook is the site's
 * own table of grades. A `homework` is the id of the homework, from which its questions can be made. A file's
 * `result` is what came of marking it, or null if it could not be marked.
 */
import { InputError } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import { counted } from "../../maze/problems.ts";
import { type Gradebook, withGradebookDetails } from "../marks/gradebook.ts";
import {
  describeChanges,
  type MarkBook,
  type MarkRow,
  mergeRows,
  type RowKey,
  type SavedBook,
  withEditsAsOverrides,
} from "../marks/mark-book.ts";
import type { BookFormat } from "../marks/mark-book-csv.ts";
import { readAssignment } from "./assignment.ts";
import type { MarkedFile } from "./class.ts";
import { canonicalCode, slotsOf } from "./sheet.ts";

/** The layout of the mark book as a CSV file, which has a column for each question: q1, q2 and so on. */
export const HOMEWORK_BOOK: BookFormat = {
  name: "a table of homework marks",
  /** The columns in front of the questions' columns. */
  before: ["name", "code", "score", "out_of", "first_try", "homework", "file", "note"],
  /** The columns behind the questions' columns. The teacher may type in these. */
  after: ["id", "late", "override", "final", "comment"],
  /** The column that has the highest possible score. */
  outOf: "out_of",
  newline: "\n",
  isQuestion: (heading) => /^q\d+$/.test(heading),
  /** Makes a row's `student`, the unique label by which the book sorts rows and messages name them. */
  studentIn: ({ name = "", id, code, file = "" }) => (id || code ? `${name} ${id || code}`.trim() : file),
};

/** The columns of a table that is only printed, in which nobody types. */
export const PRINTED_HOMEWORK_BOOK: BookFormat = { ...HOMEWORK_BOOK, after: [] };

export interface HomeworkRow<File> extends MarkRow {
  /** All of the student's files. The one that counts comes first. */
  readonly files: readonly File[];
  /**
   * The keys under which these files were grouped: the owner, the signature, or else the file's path. If a later file
   * gives the row an owner, the owner comes first and the signature stays after it.
   */
  readonly keys: readonly string[];
}

/**
 * A signature identifies a student by code and name. A code alone is not enough, as one student may have used
 * another's.
 */
function signatureOf(name: string, code: string): string {
  return `${canonicalCode(code)} ${canonicalCode(name)}`;
}

/** A zip that is downloaded again has another name, and the same paths inside. */
export function pathInZip(file: string): string {
  return file.replace(/^.*?\.zip\//i, "");
}

/** The ways to match a saved row with a new one: by the site's id, by code and name, or by the file's path. */
const WAYS_TO_MATCH_ROWS: readonly RowKey[] = [
  ({ id }) => id,
  ({ name, cells }) => (cells.code ? signatureOf(name, cells.code) : ""),
  ({ cells, name }) => (cells.code && name ? "" : pathInZip(cells.file ?? "")),
];

/** The id of the homework that most of the files are for. */
export function commonestHomework(ids: readonly (string | undefined)[]): string | undefined {
  const groups = [...groupBy(ids.filter(Boolean), (id) => id).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}

/** Groups the files by student, and makes a row for each. A row gets a note if another student has the same code. */
export function homeworkRowsOf<File extends MarkedFile>(
  files: readonly File[],
  homework: string | undefined,
): HomeworkRow<File>[] {
  const ownerKey = ({ owner }: File): string | undefined => owner && `${owner.site} ${owner.id || owner.name}`;
  const signature = ({ result }: File): string | undefined =>
    result ? signatureOf(result.name, result.code) : undefined;
  const bySignature = groupBy(
    files.filter(({ owner, result }) => owner && result),
    signature,
  );
  function keyOf(file: File): string {
    // A file that came by mail joins the same student's file from the site.
    const [owner, otherOwner] = new Set(bySignature.get(signature(file))?.map(ownerKey));
    const soleOwner = otherOwner ? undefined : owner;
    return ownerKey(file) ?? soleOwner ?? signature(file) ?? file.file;
  }
  const rows = [...groupBy(files, keyOf)].map(([key, studentsFiles]) => {
    const earlierKeys = studentsFiles.filter(({ owner }) => !owner).flatMap((file) => signature(file) ?? []);
    return rowOf([...new Set([key, ...earlierKeys])], studentsFiles, homework);
  });

  const byCode = groupBy(rows, ({ cells }) => canonicalCode(cells.code));
  return rows.map((row) => {
    const sharers = row.cells.code ? (byCode.get(canonicalCode(row.cells.code))?.length ?? 0) : 0;
    if (sharers < 2) return row;
    return { ...row, cells: { ...row.cells, note: `${row.cells.note} ${sharers} students have this code.`.trim() } };
  });
}

/** Files rank by their score. These two ranks are below every score. */
const RANK_OF_OTHER_HOMEWORK = -1;
const RANK_OF_UNREADABLE = -2;

/** Makes one student's row. The file with the best score counts, and of equal ones the last. */
function rowOf<File extends MarkedFile>(
  keys: readonly string[],
  studentsFiles: readonly File[],
  homework: string | undefined,
): HomeworkRow<File> {
  function rankOf({ result }: File): number {
    if (!result) return RANK_OF_UNREADABLE;
    return result.homework === homework ? result.score : RANK_OF_OTHER_HOMEWORK;
  }
  const files = studentsFiles.toReversed().sort((a, b) => rankOf(b) - rankOf(a));
  const { file, result: resultInFile, note: problem } = files[0];
  const result = resultInFile?.homework === homework ? resultInFile : null;
  const owner = files.find((each) => each.owner)?.owner;
  const scores = new Set(files.map(rankOf).filter((rank) => rank >= 0));

  let note = problem;
  if (resultInFile && !result) note = `This file is for another homework, ${resultInFile.homework}.`;
  else if (scores.size > 1) note = `The student's files score ${[...scores].join(" and ")}, and the best counts.`;
  const name = resultInFile?.name ?? owner?.name ?? "";
  const id = owner?.id ?? "";
  const cells = {
    code: resultInFile?.code ?? "",
    first_try: `${result?.firstTry ?? ""}`,
    homework: result?.homework ?? "",
    file,
    note,
  };
  return {
    keys,
    files,
    student: HOMEWORK_BOOK.studentIn({ ...cells, name, id }),
    name,
    id,
    site: owner?.site ?? null,
    late: owner?.late ?? false,
    score: result?.score ?? null,
    marks: result?.marks.map(({ right }) => (right === null ? null : Number(right))) ?? [],
    override: null,
    comment: "",
    cells,
  };
}

export function homeworkBookOf(rows: readonly MarkRow[], homework: string | undefined, latePenalty = 0): MarkBook {
  // A slot is the place of one question on the homework's sheet.
  const questions = homework ? slotsOf(readAssignment(homework)).map((_, index) => `q${index + 1}`) : [];
  return { questions, outOf: questions.length, latePenalty, addedColumns: [], rows };
}

export interface HomeworkUpdate {
  readonly homework: string | undefined;
  /** The rows from the files that have just been marked. */
  readonly fresh: readonly MarkRow[];
  readonly latePenalty: number;
  readonly gradebook: Gradebook | undefined;
}

/** Merges a run's rows into the book that was read from `file`. Throws an InputError if that is another homework's. */
export function updateHomeworkBook(
  saved: SavedBook,
  file: string,
  { homework, fresh, latePenalty, gradebook }: HomeworkUpdate,
): { book: MarkBook; messages: string[] } {
  const savedHomework = commonestHomework(saved.rows.map(({ cells }) => cells.homework));
  if (savedHomework && homework !== savedHomework) {
    const problem = `${file} has the marks of another homework, ${savedHomework}.`;
    throw new InputError("other-homework", `${problem} It is left as it is. Choose another name for these marks.`);
  }
  // An older book has a row for each file, of whatever homework.
  const ofThisHomework = saved.rows.filter(({ cells }) => !cells.homework || cells.homework === homework);
  const rowsByStudent = groupBy(ofThisHomework, ({ student }) => canonicalCode(student));
  const bestRows = [...rowsByStudent.values()].map((rows) =>
    rows.reduce((best, row) => ((row.score ?? -1) > (best.score ?? -1) ? row : best)),
  );
  const dropped = saved.rows.length - bestRows.length;
  const edits = withEditsAsOverrides(bestRows);
  const merged = mergeRows(edits.rows, fresh, WAYS_TO_MATCH_ROWS);

  const messages = [...edits.messages];
  if (dropped > 0) {
    messages.push(
      `Left out of ${file}: ${counted(dropped, "row")} for other homework, or for a student's second file.`,
    );
  }
  const rows = merged.rows.map((row) => {
    const old = merged.earlier.get(row.student);
    if (row.score === null && old && old.score !== null) {
      messages.push(`${old.student}: the earlier mark stays, as ${row.cells.file} cannot be marked.`);
      return old;
    }
    // Moodle tells who was late only in its gradebook, so without one the saved value stays.
    const late = row.site === "moodle" && !gradebook ? (old?.late ?? false) : row.late;
    return { ...row, late };
  });
  // The name stays as the student typed it, because it is part of how their row is known.
  const withLateness = withGradebookDetails(rows, gradebook).map((row, index) => ({ ...row, name: rows[index].name }));
  withLateness.sort((a, b) => (a.student < b.student ? -1 : 1));
  const book = { ...homeworkBookOf(withLateness, homework, latePenalty), addedColumns: saved.addedColumns };
  return { book, messages: [...messages, ...describeChanges(book, merged.earlier)] };
}

/** What a gradebook's column is called, unless the teacher names another. */
export function defaultTitleOf(homework: string): string {
  return `Homework ${readAssignment(homework).seed}`;
}
