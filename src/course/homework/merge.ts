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

/** For each question, the tries that end right, or else those that have got further. */
export function bestOf(a: Work, b: Work): Work {
  const [marksOfA, marksOfB] = [markWork(a), markWork(b)];
  const answers: Record<string, readonly string[]> = {};
  const drafts: Record<string, string> = {};
  slotsOf(a.assignment).forEach(({ id }, index) => {
    const progress = (work: Work): number => (work.answers[id]?.length ?? 0) + (work.drafts?.[id]?.trim() ? 0.5 : 0);
    const lead = Number(marksOfB[index].right === true) - Number(marksOfA[index].right === true);
    const better = (lead || progress(b) - progress(a)) > 0 ? b : a;
    if (better.answers[id]) answers[id] = better.answers[id];
    if (better.drafts?.[id] !== undefined) drafts[id] = better.drafts[id];
  });
  return { ...a, answers, drafts };
}
