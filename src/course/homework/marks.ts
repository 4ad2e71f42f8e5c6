/** Marks one student's answers. */
import { judge } from "../lessons/question.ts";
import { MAX_ATTEMPTS, readAnswerFile, type Work } from "./answer-file.ts";
import { writeAssignment } from "./assignment.ts";
import { questionFor, slotsOf } from "./sheet.ts";

export interface Mark {
  /** Whether the last attempt was right. Null if there was none. */
  readonly right: boolean | null;
  readonly rightFirstTime: boolean;
}

/** A draft counts if it is right, and is otherwise no try at all. */
export function markWork({ assignment, code, answers, drafts = {} }: Work): Mark[] {
  return slotsOf(assignment).map((slot) => {
    const isRight = (answer: string, attempt: number): boolean =>
      judge(questionFor(assignment, code, slot, attempt).expected, answer) === "right";
    const checked = answers[slot.id] ?? [];
    const draft = drafts[slot.id];
    const attempts =
      draft && checked.length < MAX_ATTEMPTS && isRight(draft, checked.length) ? [...checked, draft] : checked;
    const last = attempts.length - 1;
    if (last < 0) return { right: null, rightFirstTime: false };
    return { right: isRight(attempts[last], last), rightFirstTime: isRight(attempts[0], 0) };
  });
}

export interface Result {
  readonly name: string;
  readonly code: string;
  readonly homework: string;
  readonly score: number;
  readonly firstTry: number;
  readonly marks: readonly Mark[];
}

/** Throws an InputError if the text is not that of a whole answer file. */
export function markAnswers(answerFile: string): Result {
  const work = readAnswerFile(answerFile);
  const marks = markWork(work);
  const score = marks.filter(({ right }) => right).length;
  const firstTry = marks.filter(({ rightFirstTime }) => rightFirstTime).length;
  return { name: work.name, code: work.code, homework: writeAssignment(work.assignment), score, firstTry, marks };
}
