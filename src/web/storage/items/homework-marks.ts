/**
 * Stores a teacher's homework marks (grades) in the browser: the result of each student's answer file, and the remarks
 * that the teacher has typed beside the results.
 */

import * as v from "valibot";
import { counted } from "../../../maze/problems.ts";
import { href } from "../../router.ts";
import { type DeletedItem, deletable } from "../recently-deleted.ts";
import { askToKeepStorage, stored } from "../stored.ts";

/** The mark for one question. `right` is for the last attempt, and is null if there was none. */
const MARK = v.object({ right: v.nullable(v.boolean()), rightFirstTime: v.boolean() });

const FILE = v.object({
  /** The key tells files apart. A file with the same key takes this one's place. */
  key: v.string(),
  /** The file's path among those that the teacher gave. */
  file: v.string(),
  /** The day on which the file, or the zip that held it, was last changed. */
  date: v.string(),
  /** Why the file could not be marked. It is empty if it was. */
  note: v.string(),
  result: v.nullable(
    v.object({
      name: v.string(),
      /** The code that identifies the student, such as a student number. */
      code: v.string(),
      /** The homework's id. */
      homework: v.string(),
      /** How many questions were right in the end. */
      score: v.number(),
      /** How many questions were right at the first attempt. */
      firstTry: v.number(),
      marks: v.pipe(v.array(MARK), v.readonly()),
    }),
  ),
  /** Who handed the file in, if it came from a course's site. Version 1 had no such field. */
  owner: v.optional(
    v.object({
      name: v.string(),
      id: v.string(),
      site: v.picklist(["canvas", "moodle", "blackboard"]),
      late: v.boolean(),
    }),
  ),
  /** The homework that most of the files that came with this one are for. Version 1 had no such field. */
  cameWith: v.optional(v.string()),
});
export type StoredFile = v.InferOutput<typeof FILE>;

const REMARK = v.object({
  homework: v.string(),
  /** A text that identifies the student, by which the remark finds their row in the table of marks. */
  student: v.string(),
  /** A score that the teacher gives in place of the automatic one. */
  override: v.nullable(v.number()),
  comment: v.string(),
});
export type TeacherRemark = v.InferOutput<typeof REMARK>;

const MARKS_VERSION = 2;
const REMARKS_VERSION = 1;

/** `markedFiles.latest()` reads the storage again, as another tab may have changed it. */
export const markedFiles = stored<readonly StoredFile[]>("homework-marks", MARKS_VERSION, v.array(FILE), []);
export const remarks = stored<readonly TeacherRemark[]>("homework-remarks", REMARKS_VERSION, v.array(REMARK), []);

export function addFiles(files: readonly StoredFile[]): void {
  askToKeepStorage();
  const added = new Map(files.map((file) => [file.key, file]));
  markedFiles.value = [...markedFiles.latest().filter(({ key }) => !added.has(key)), ...added.values()];
}

function isSameStudent(a: TeacherRemark, b: TeacherRemark): boolean {
  return a.homework === b.homework && a.student === b.student;
}

/**
 * Stores a remark in place of the student's earlier one. A later file can change the text that identifies a student, so
 * `studentKeys` lists every value that `student` may have had for them.
 */
export function setRemark(remark: TeacherRemark, studentKeys: readonly string[]): void {
  const others = remarks
    .latest()
    .filter(({ homework, student }) => homework !== remark.homework || !studentKeys.includes(student));
  remarks.value = remark.override === null && remark.comment === "" ? others : [...others, remark];
}

/** Marks that were deleted together, as the app's list of recently deleted things keeps them. */
const REMOVED = v.object({
  title: v.string(),
  files: v.pipe(v.array(FILE), v.readonly()),
  remarks: v.pipe(v.array(REMARK), v.readonly()),
});
type Removed = v.InferOutput<typeof REMOVED>;

/** Puts marks in that list, with the cause of their removal. `restore` returns the address that shows them again. */
const keepDeletedMarks = deletable<Removed>({
  id: "homework-marks",
  heading: "Homework marks",
  schema: REMOVED,
  describe: ({ title, files }) => ({ title, details: `The marks of ${counted(files.length, "file")}` }),
  restore(removed) {
    const present = new Set(markedFiles.latest().map(({ key }) => key));
    markedFiles.value = [...removed.files.filter(({ key }) => !present.has(key)), ...markedFiles.latest()];
    const missing = removed.remarks.filter((remark) => !remarks.latest().some((other) => isSameStudent(other, remark)));
    remarks.value = [...remarks.latest(), ...missing];
    return href("homework");
  },
});

export function removeMarks(removed: Removed): DeletedItem {
  const entry = keepDeletedMarks(removed, "deleted");
  const keys = new Set(removed.files.map(({ key }) => key));
  markedFiles.value = markedFiles.latest().filter(({ key }) => !keys.has(key));
  remarks.value = remarks.latest().filter((remark) => !removed.remarks.some((other) => isSameStudent(other, remark)));
  return entry;
}
