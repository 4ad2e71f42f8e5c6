/**
 * Merges two copies of one student's homework answers, such as the copy in this browser and a file from another device.
 * A question may have several tries, and a draft, which is an answer that was typed but not checked. `slotsOf` lists an
 * assignment's questions, each with the id under which its tries are kept.
 */
import type { HomeworkAnswers } from "./answer-file.ts";
import { markWork } from "./marks.ts";
import { slotsOf } from "./sheet.ts";

/**
 * Whether, on every question, one copy's tries begin with all of the other's. The student then has nothing to choose.
 */
export function answersAgree(a: HomeworkAnswers, b: HomeworkAnswers): boolean {
  return slotsOf(a.assignment).every(({ id }) => {
    const tries = a.answers[id] ?? [];
    const others = b.answers[id] ?? [];
    return tries.every((answer, attempt) => answer === (others[attempt] ?? answer));
  });
}

/**
 * For each question, keeps the tries that end right, or else those that began right, or else those that have got
 * further. A first try that was right in either copy is kept, so the merged marks are never below either copy's.
 */
export function mergeBestAnswers(a: HomeworkAnswers, b: HomeworkAnswers): HomeworkAnswers {
  const marksOfA = markWork(a);
  const marksOfB = markWork(b);
  const answers: Record<string, readonly string[]> = {};
  const drafts: Record<string, string> = {};
  slotsOf(a.assignment).forEach(({ id }, index) => {
    // A draft counts as half a try.
    const progress = (work: HomeworkAnswers): number =>
      (work.answers[id]?.length ?? 0) + (work.drafts?.[id]?.trim() ? 0.5 : 0);
    const markOfA = marksOfA[index];
    const markOfB = marksOfB[index];
    // Each of these comparisons is positive if b is better, negative if a is, and 0 for a tie.
    const endsRight = Number(markOfB.right === true) - Number(markOfA.right === true);
    const beginsRight = Number(markOfB.rightFirstTime) - Number(markOfA.rightFirstTime);
    const better = (endsRight || beginsRight || progress(b) - progress(a)) > 0 ? b : a;
    if (better.answers[id]) answers[id] = better.answers[id];
    const beganBetter = beginsRight > 0 ? b : a;
    if (beginsRight !== 0 && beganBetter !== better) {
      // Each try poses the question anew with other numbers, so replacing the first try does not affect the later ones.
      answers[id] = better.answers[id].with(0, beganBetter.answers[id][0]);
    }
    if (better.drafts?.[id] !== undefined) drafts[id] = better.drafts[id];
  });
  return { ...a, answers, drafts };
}
