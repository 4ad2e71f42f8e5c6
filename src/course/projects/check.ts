/** Marks a student's code for a programming project, one question after another, and adds up the points. */
import { withRetryAlone } from "../../guests/retry.ts";
import type { Student } from "./calls.ts";
import { Examination, type QuestionMark } from "./examination.ts";
import { type Project, roundedPoints } from "./question.ts";

export type { QuestionMark };

/** The result of checking one project. */
export interface ProjectReport {
  /** The project's id. */
  readonly project: string;
  /** The seed from which the random test cases were made. */
  readonly seed: number;
  readonly score: number;
  /** The highest possible score. */
  readonly outOf: number;
  /** The points and the feedback for each question. */
  readonly questions: readonly QuestionMark[];
}

/** How far the check of one question has got. */
export interface CheckProgress {
  /** The question's id. */
  readonly question: string;
  /** How many of the question's test cases have been judged. This has a fraction while a long case is under way. */
  readonly done: number;
  /** How many test cases the question has. */
  readonly total: number;
}

export interface CheckListeners {
  onMark?(mark: QuestionMark): void;
  onProgress?(progress: CheckProgress): void;
}

/** `student` is the student's code, loaded and ready to call. An `Examination` is the marking of one question. */
export async function checkProject(
  project: Project,
  student: Student,
  seed: number,
  { onMark, onProgress }: CheckListeners = {},
): Promise<ProjectReport> {
  const questions: QuestionMark[] = [];
  for (const question of project.questions) {
    const examine = async (): Promise<{ mark: QuestionMark; isUncertain: boolean }> => {
      const examination = new Examination(question, student, seed);
      const mark = await examination.mark((done, total) => onProgress?.({ question: question.id, done, total }));
      return { mark, isUncertain: examination.isUncertain };
    };
    // A result is uncertain if a busy machine may have caused a fault. The question then runs again, with no other
    // check beside it.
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

export function totalOf(marks: readonly Pick<QuestionMark, "score" | "outOf">[], field: "score" | "outOf"): number {
  return roundedPoints(marks.reduce((sum, mark) => sum + mark[field], 0));
}
