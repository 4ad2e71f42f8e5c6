import { expect, test } from "vitest";
import { launcherFor } from "../../dist/lib/cli/guests/launchers.js";
import { checkCode } from "../../dist/lib/course/projects/student.js";
import { PROJECTS } from "../../src/course/projects/index.ts";
import { checkHere, checkMistake, MISTAKES, solution } from "../projects/students.ts";
import { codeOf } from "../support/guests.ts";

const seeds = (count) => Array.from({ length: count }, (_, index) => 1000 + index);
const faults = ({ seed, questions }) =>
  questions.flatMap(({ passed, id, message }) => (passed ? [] : `${seed} ${id}: ${message}`));

test.each(PROJECTS)("$id: both solutions get full marks on every seed", async (project) => {
  const python = codeOf({ [`${project.id}.py`]: solution(`${project.id}.py`) });
  for (const seed of seeds(Number(process.env.PROJECT_SEEDS ?? 3))) {
    expect(faults(await checkCode(project, python, launcherFor({}), seed))).toEqual([]);
    expect(faults(await checkHere(project.id, solution(`${project.id}.mjs`), seed))).toEqual([]);
  }
});

test.each(MISTAKES)("%s, %s: %s as %s loses marks on each of 20 seeds", async (...mistake) => {
  for (const seed of seeds(20)) expect([seed, (await checkMistake(mistake, seed)).passed]).toEqual([seed, false]);
});
