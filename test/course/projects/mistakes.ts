/**
 * Each project has a file in mistakes/ that lists wrong solutions. An entry has these fields:
 *
 * - `question`: the id of the question that it must lose marks on.
 * - `change`: a piece of the right solution, and what replaces it. Or `define`: whole exports that replace its own.
 * - `file`: the solution to start from, if that is not NAME.mjs.
 * - `cause`: words of the cause that it truly has. Without this, the checker may name none.
 * - `says`: words that the message must have on the seed 1.
 * - `mostShare`: the largest share of the points that it may get.
 */
import { expect } from "vitest";
import { CHOSEN_PROJECTS } from "./students.ts";

const lists = import.meta.glob("./mistakes/*.ts", { eager: true, import: "default" });

export const MISTAKES = CHOSEN_PROJECTS.flatMap(({ id, questions }) =>
  questions.flatMap((question) =>
    (lists[`./mistakes/${id}.ts`] ?? [])
      .filter((mistake) => mistake.question === question.id)
      .map((mistake) => ({
        ...mistake,
        project: id,
        part: question.part ?? 1,
        name: `${id}, ${question.id}: ${mistake.change?.join(" as ") ?? mistake.define}`.replace(/\s+/g, " "),
      })),
  ),
);

/** What must hold on every seed. */
export function expectHonestLoss({ cause, mostShare = 1 }, mark, seed) {
  const context = `On the seed ${seed}: ${mark.message}`;
  expect(mark.passed, context).toBe(false);
  expect(mark.score, context).toBeLessThanOrEqual(mostShare * mark.outOf);
  if (cause === undefined) expect(mark.mistake, context).toBeUndefined();
  else if (mark.mistake !== undefined) expect(mark.mistake, context).toMatch(cause);
}

/** What must hold on the seed 1, so that a checker that never names anything does not pass. */
export function expectExplained({ cause, says }, mark) {
  if (cause !== undefined) expect(mark.message).toMatch(cause);
  if (says !== undefined) expect(mark.message).toMatch(says);
}
