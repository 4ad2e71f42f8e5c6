/**
 * Keeps the answer files that a teacher has marked in this browser, and turns them into a mark book for each homework.
 * A mark book is a table with a row for each student. A remark is the teacher's own mark (`override`) and comment.
 *
 * A file's `result` is its marks, and is null if the file could not be read. A row's `keys` are the strings that
 * have identified its student, the current one first. A remark's `student` is one of those keys, while a row's
 * `student` is the label that is shown.
 */
import { BYTE_ORDER_MARK } from "../../../core/csv.ts";
import { InputError } from "../../../core/errors.ts";
import { groupBy } from "../../../core/group-by.ts";
import { writeAssignment } from "../../../course/homework/assignment.ts";
import {
  commonestHomework,
  defaultTitleOf,
  HOMEWORK_BOOK,
  type HomeworkRow,
  homeworkBookOf,
  homeworkRowsOf,
  pathInZip,
} from "../../../course/homework/book.ts";
import { writeMarkBook } from "../../../course/marks/mark-book-csv.ts";
import type { GivenPath } from "../../../course/submissions/entries.ts";
import { describeUnused } from "../../../course/submissions/unused.ts";
import { hashText } from "../../../replay/hash.ts";
import {
  addFiles,
  markedFiles,
  remarks,
  removeMarks,
  type StoredFile,
  type TeacherRemark,
} from "../../storage/items/homework-marks.ts";
import { homeworkPlans } from "../../storage/items/homework-plans.ts";
import { announceDeleted } from "../../storage/recently-deleted.ts";
import { dayOf } from "../../ui/text.ts";

export type StoredHomeworkRow = HomeworkRow<StoredFile>;

export interface HomeworkMarks {
  /** The homework's id. It is empty for files of which none could be read. */
  readonly homework: string;
  readonly title: string;
  readonly rows: readonly StoredHomeworkRow[];
}

/** Marks and stores some files. Returns the homework that most of them are for, and sentences for the teacher. */
export async function takeFiles(given: readonly GivenPath[]): Promise<{ homework?: string; messages: string[] }> {
  // Students open this page too, and need no zip reader.
  const { markAnswerFiles } = await import("../../../course/homework/class.ts");
  const { files, unused } = await markAnswerFiles(given);
  if (files.length === 0) throw new InputError("no-files", "There are no answer files in that.");
  // A file that cannot be read names no homework, so it is listed under that of the files that it came with.
  const cameWith = commonestHomework(files.map(({ result }) => result?.homework));
  const before = storedBooks();
  addFiles(
    files.map((marked) => {
      const entry = given.find(({ path }) => marked.file === path || marked.file.startsWith(`${path}/`))?.entry;
      const date = dayOf(entry && "modified" in entry ? new Date(entry.modified) : new Date());
      // A file with the same path and the same marks takes the place of the one that is stored.
      const key = `${pathInZip(marked.file)} ${hashText(JSON.stringify(marked.result ?? [cameWith]))}`;
      return { ...marked, key, date, cameWith };
    }),
  );
  return { homework: cameWith, messages: [...describeUnused(unused), ...describeChanges(before, storedBooks())] };
}

function describeChanges(before: readonly HomeworkMarks[], after: readonly HomeworkMarks[]): string[] {
  return after.flatMap(({ homework, rows }) => {
    const earlier = before.find((book) => book.homework === homework)?.rows ?? [];
    const byKey = new Map(earlier.map((row) => [row.keys[0], row]));
    return rows.flatMap(({ keys, student, score }) => {
      const old = keys.map((key) => byKey.get(key)).find(Boolean);
      return old && old.score !== score ? `${student}: the score changed from ${old.score ?? "none"} to ${score}.` : [];
    });
  });
}

/** The book that was added to last comes first. */
export function storedBooks(): HomeworkMarks[] {
  const files = markedFiles.value;
  const commonest = commonestHomework(files.map(({ result }) => result?.homework)) ?? "";
  // A plan is a homework that the teacher has set in this browser, and `writeAssignment` gives its id.
  const titles = new Map(homeworkPlans.value.plans.map((plan) => [writeAssignment(plan), plan.title.trim()]));
  const homeworkOf = ({ result, cameWith }: StoredFile): string => result?.homework ?? cameWith ?? commonest;
  const latestFirst = new Set(files.toReversed().map(homeworkOf));
  const byHomework = groupBy(files, homeworkOf);

  return [...latestFirst].map((homework) => {
    const remarksByStudent = new Map(remarksOn(homework).map((remark) => [remark.student, remark]));
    const rows = homeworkRowsOf(byHomework.get(homework) ?? [], homework).map((row) => {
      const { override = null, comment = "" } = row.keys.map((key) => remarksByStudent.get(key)).find(Boolean) ?? {};
      return { ...row, override, comment };
    });
    const defaultTitle = homework ? defaultTitleOf(homework) : "Homework";
    return { homework, rows, title: titles.get(homework) || defaultTitle };
  });
}

function remarksOn(homework: string): TeacherRemark[] {
  return remarks.value.filter((remark) => remark.homework === homework);
}

export function marksCsvOf({ homework, rows }: HomeworkMarks): string {
  return BYTE_ORDER_MARK + writeMarkBook(homeworkBookOf(rows, homework), HOMEWORK_BOOK);
}

/** Moves some students' files and remarks to the list Recently deleted, where they are shown under `title`. */
export function removeRows({ homework }: HomeworkMarks, rows: readonly StoredHomeworkRow[], title: string): void {
  const keys = new Set(rows.flatMap((row) => row.keys));
  const files = rows.flatMap((row) => row.files);
  const entry = removeMarks({ title, files, remarks: remarksOn(homework).filter(({ student }) => keys.has(student)) });
  announceDeleted(rows.length === 1 ? "The row" : "The mark book", entry);
}
