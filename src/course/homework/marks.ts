/**
 * Marks one student's homework by making each of their questions again and judging the answers. A question may have
 * several attempts, each with new numbers. A draft is an answer that was typed but never checked.
 */
import { judge } from "../lessons/question.ts";
import { type HomeworkAnswers, MAX_ATTEMPTS, readAnswerFile } from "./answer-file.ts";
import { writeAssignment } from "./assignment.ts";
import { questionFor, slotsOf } from "./sheet.ts";

export interface HomeworkMark {
  /** Whether the last attempt was right. Null if there was none. */
  readonly right: boolean | null;
  readonly rightFirstTime: boolean;
}

/**
 * Returns a mark for each slot, which is one question's place in the homework. A draft counts as an attempt only if it
 * is right. The `assignment` is the homework that was set, and `code` identifies the student, whose questions are made
 * from it.
 */
export function markWork({ assignment, code, answers, drafts = {} }: HomeworkAnswers): HomeworkMark[] {
  return slotsOf(assignment).map((slot) => {
    const isRight = (answer: string, attempt: number): boolean =>
      judge(questionFor(assignment, code, slot, attempt).expected, answer) === "right";
    const checked = answers[slot.id] ?? [];
    const draft = drafts[slot.id];
    const draftCounts = draft && checked.length < MAX_ATTEMPTS && isRight(draft, checked.length);
    const attempts = draftCounts ? [...checked, draft] : checked;
    const last = attempts.length - 1;
    if (last < 0) return { right: null, rightFirstTime: false };
    return { right: isRight(attempts[last], last), rightFirstTime: isRight(attempts[0], 0) };
  });
}

export interface HomeworkResult {
  readonly name: string;
  /** What identifies the student, such as a student number. */
  readonly code: string;
  /** The homework's id. */
  readonly homework: string;
  /** How many questions were right at the last attempt. */
  readonly score: number;
  /** How many questions were right at the first attempt. */
  readonly firstTry: number;
  readonly marks: readonly HomeworkMark[];
}

/** Throws an InputError if the text is not that of a whole answer file. */
export function markAnswers(answerFile: string): HomeworkResult {
  const work = readAnswerFile(answerFile);
  const marks = markWork(work);
  const score = marks.filter(({ right }) => right).length;
  const firstTry = marks.filter(({ rightFirstTime }) => rightFirstTime).length;
  return { name: work.name, code: work.code, homework: writeAssignment(work.assignment), score, firstTry, marks };
}
