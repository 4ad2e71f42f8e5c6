/** One student's work from two places. */
import type { Work } from "./answer-file.ts";
import { markWork } from "./marks.ts";
import { slotsOf } from "./sheet.ts";

/** Whether on every question one has all the tries of the other, so that there is nothing to choose. */
export function agree(a: Work, b: Work): boolean {
  return slotsOf(a.assignment).every(({ id }) => {
    const [tries, others] = [a.answers[id] ?? [], b.answers[id] ?? []];
    return tries.every((answer, attempt) => answer === (others[attempt] ?? answer));
  });
}

/**
 * For each question, the tries that end right, or else those that began right, or else those that have got further.
 * A first try that was right in either is kept, so neither the score nor the first-try marks fall below either's.
 */
export function bestOf(a: Work, b: Work): Work {
  const [marksOfA, marksOfB] = [markWork(a), markWork(b)];
  const answers: Record<string, readonly string[]> = {};
  const drafts: Record<string, string> = {};
  slotsOf(a.assignment).forEach(({ id }, index) => {
    const progress = (work: Work): number => (work.answers[id]?.length ?? 0) + (work.drafts?.[id]?.trim() ? 0.5 : 0);
    const markOfA = marksOfA[index];
    const markOfB = marksOfB[index];
    const endsRight = Number(markOfB.right === true) - Number(markOfA.right === true);
    const beginsRight = Number(markOfB.rightFirstTime) - Number(markOfA.rightFirstTime);
    const better = (endsRight || beginsRight || progress(b) - progress(a)) > 0 ? b : a;
    if (better.answers[id]) answers[id] = better.answers[id];
    const beganBetter = beginsRight > 0 ? b : a;
    if (beginsRight !== 0 && beganBetter !== better) {
      // Each try has its own numbers, so a first try can take the place of another and leave the later ones true.
      answers[id] = better.answers[id].with(0, beganBetter.answers[id][0]);
    }
    if (better.drafts?.[id] !== undefined) drafts[id] = better.drafts[id];
  });
  return { ...a, answers, drafts };
}
