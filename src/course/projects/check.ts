/** Marks a student's file, one question after another. */
import { withRetryAlone } from "../../guests/retry.ts";
import type { Student } from "./calls.ts";
import { Examination, type Mark } from "./examination.ts";
import { type Project, roundedPoints } from "./question.ts";

export type { Mark };

export interface Report {
  readonly project: string;
  readonly seed: number;
  readonly score: number;
  readonly outOf: number;
  readonly questions: readonly Mark[];
}

export interface Progress {
  /** The question's id. */
  readonly question: string;
  /** How many of its cases have been judged. This has a fraction while a long case is under way. */
  readonly done: number;
  readonly total: number;
}

export interface CheckListeners {
  onMark?(mark: Mark): void;
  onProgress?(progress: Progress): void;
}

export async function checkProject(
  project: Project,
  student: Student,
  seed: number,
  { onMark, onProgress }: CheckListeners = {},
): Promise<Report> {
  const questions: Mark[] = [];
  for (const question of project.questions) {
    const examine = async (): Promise<{ mark: Mark; isUncertain: boolean }> => {
      const examination = new Examination(question, student, seed);
      const mark = await examination.mark((done, total) => onProgress?.({ question: question.id, done, total }));
      return { mark, isUncertain: examination.isUncertain };
    };
    const { mark } = await withRetryAlone(examine, ({ isUncertain }) => isUncertain);
    questions.push(mark);
    onMark?.(mark);
  }
  return {
    project: project.id,
    seed,
    score: totalOf(questions, "score"),
    outOf: totalOf(questions, "outOf"),
    questions,
  };
}

export function totalOf(marks: readonly Pick<Mark, "score" | "outOf">[], field: "score" | "outOf"): number {
  return roundedPoints(marks.reduce((sum, mark) => sum + mark[field], 0));
}
