/** A class whose project has been marked, as its pages and its feedback zips are written from it. */
import type { ProjectAssignment } from "../assignments/assignment.ts";
import type { Unused } from "../submissions/unused.ts";
import type { MarkBook, MarkRow } from "./mark-book.ts";
import type { StudentRecord } from "./records.ts";

export interface MarkedStudent {
  readonly row: MarkRow;
  readonly final: number | null;
  /** Missing for a row that the teacher added, or that an older version of Ghostlight wrote. */
  readonly record: StudentRecord | undefined;
}

export interface MarkedClass {
  readonly assignment: ProjectAssignment;
  readonly seed: number;
  readonly book: MarkBook;
  readonly students: readonly MarkedStudent[];
  /** The files that belong to no student. */
  readonly unused: readonly Unused[];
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
