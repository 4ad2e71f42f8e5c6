/** What every project must do. Part 2, Python and more seeds are in test/course/projects/seeds.long.test.ts. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkProject } from "../../../src/course/projects/check.ts";
import { PROJECTS, withPart } from "../../../src/course/projects/index.ts";
import { outOf } from "../../../src/course/projects/question.ts";
import { expectExplained, expectHonestLoss, MISTAKES } from "./mistakes.ts";
import { expectFullMarks } from "./right-answers.ts";
import { CHOSEN_PROJECTS, checkMistake, solution, studentHere } from "./students.ts";

test("no two questions share an id, and each part is worth 20", () => {
  const ids = PROJECTS.flatMap(({ questions }) => questions.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);
  for (const project of PROJECTS) {
    expect(outOf(withPart(project, 1))).toBe(20);
    expect(outOf(withPart(project, 2))).toBe(20);
  }
});

describe.each(CHOSEN_PROJECTS)("$id", (project) => {
  const file = `${project.id}.mjs`;

  test("a solution gets all of part 1, with pictures", async () => {
    const report = await checkProject(withPart(project, 1), await studentHere(file, solution(file)), 1);
    expectFullMarks(report);
  });

  test("the starter gets a friendly 0", async () => {
    const starter = readFileSync(`projects/${project.id}/starter.mjs`, "utf8");
    const { score, questions } = await checkProject(project, await studentHere(file, starter), 1);
    expect(score).toBe(0);
    for (const { message } of questions) expect(message).toMatch(/^\w+ is not written yet/);
  });
});

test.each(MISTAKES.filter(({ part }) => part === 1))("the mistake $name loses marks", async (mistake) => {
  const mark = await checkMistake(mistake, 1);
  expectHonestLoss(mistake, mark, 1);
  expectExplained(mistake, mark);
});
