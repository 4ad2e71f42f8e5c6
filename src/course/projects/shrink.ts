/**
 * Proposes simpler versions of a test case that a student's code failed in a programming project, so that the feedback
 * can show a small example of the fault.
 */
import { Grid, withSign } from "./grids.ts";
import { type AnyQuestion, type Case, isMazeCase, type Seeded } from "./question.ts";

/** The simpler cases that make sense to a question. */
export function* simplerCases(question: AnyQuestion, example: Seeded): Generator<Seeded> {
  const isShrunkAsMaze = question.isSound !== undefined && isMazeCase(example);
  const candidates = question.simpler?.(example) ?? (isShrunkAsMaze ? simplerThan(example) : []);
  for (const candidate of candidates) {
    if (question.isSound?.(candidate) ?? true) yield candidate;
  }
}

/** Mazes that are each a little simpler than one, the biggest cuts first. */
export function* simplerThan(example: Case): Generator<Case> {
  const { rows, steps } = example;
  const simpler: string[][] = [];
  if (steps > 0) yield { ...example, steps: steps - 1 };
  for (let y = 1; y < rows.length - 1; y++) simpler.push(rows.filter((_, at) => at !== y));
  for (let x = 1; x < rows[0].length - 1; x++) simpler.push(rows.map((row) => row.slice(0, x) + row.slice(x + 1)));
  for (const [tile, sign] of [...rows.join("")].entries()) {
    if (sign !== "#") simpler.push(withSign(rows, tile, "#"));
    if (sign !== "#" && sign !== " ") simpler.push(withSign(rows, tile, " "));
  }
  for (const each of simpler)
    if (each.join("").includes("P") && new Grid(each).isJoined) yield { ...example, rows: each };
}
