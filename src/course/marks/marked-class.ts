/**
 * Defines the result of marking a programming project for a class of students. The teacher's overview page and each
 * student's feedback are written from it.
 */
import type { ProjectAssignment } from "../assignments/assignment.ts";
import type { UnusedFile } from "../submissions/unused.ts";
import type { MarkBook, MarkRow } from "./mark-book.ts";
import type { StudentRecord } from "./records.ts";

export interface MarkedStudent {
  /** The student's line in the table of marks. Its `score` is what the automatic checker gave. */
  readonly row: MarkRow;
  /** The mark that counts, after any late penalty or override by the teacher. */
  readonly final: number | null;
  /** The checker's results. They are missing for a row that the teacher added, or that an older version wrote. */
  readonly record: StudentRecord | undefined;
}

export interface MarkedClass {
  readonly assignment: ProjectAssignment;
  /** The seed from which the checker drew its test cases. */
  readonly seed: number;
  /** The whole table of marks. */
  readonly book: MarkBook;
  readonly students: readonly MarkedStudent[];
  /** The files that belong to no student. */
  readonly unused: readonly UnusedFile[];
}

/** Whether no question was put to the student's code, because there was none or because it could not be loaded. */
export function didNotLoad({ questions }: Pick<StudentRecord, "questions">): boolean {
  return questions.every((question) => question.didNotLoad);
}

/** One or two sentences with the mark that counts, and how it came from the score. */
export function describeMark({ row, final }: MarkedStudent, { outOf, latePenalty }: MarkBook): string {
  const mark = `${final ?? "No mark"} of ${outOf}.`;
  if (row.override !== null) return `${mark} Your teacher set this mark. The checker gave ${row.score}.`;
  if (row.late && latePenalty > 0)
    return `${mark} The score is ${row.score}, less ${latePenalty}% because the work was late.`;
  return mark;
}
