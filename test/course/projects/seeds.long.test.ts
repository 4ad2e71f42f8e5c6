/** PROJECT and QUESTION narrow these tests, and PROJECT_SEEDS says how many seeds they try. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { launcherFor } from "../../../dist/lib/cli/guests/launchers.js";
import { checkProject } from "../../../dist/lib/course/projects/check.js";
import { partTwoToAdd } from "../../../dist/lib/course/projects/handouts.js";
import { findProject, withPart, withQuestions } from "../../../dist/lib/course/projects/index.js";
import { openStudent } from "../../../dist/lib/course/projects/student.js";
import { codeOf } from "../../support/guests.ts";
import { expectExplained, expectHonestLoss, MISTAKES } from "./mistakes.ts";
import { expectFullMarks } from "./right-answers.ts";
import { CHOSEN_PROJECTS, checkHere, checkMistake, solution, solutionsOf } from "./students.ts";

const seeds = (usual) => Array.from({ length: Number(process.env.PROJECT_SEEDS ?? usual) }, (_, index) => 1 + index);

describe.each(CHOSEN_PROJECTS)("$id", ({ id, questions }) => {
  const ids = questions.map((question) => question.id);
  const project = withQuestions(findProject(id), ids, new Map());

  async function checkPython(source, seed, asked = project) {
    const student = openStudent(codeOf({ [`${id}.py`]: source }), launcherFor({}));
    return checkProject(asked, student, seed).finally(() => student.close());
  }

  test.each(solutionsOf(id, "mjs"))("the solution %s gets full marks", async (file) => {
    for (const seed of seeds(1)) expectFullMarks(await checkHere(id, solution(file), 1000 + seed, ids));
  });

  test.each(solutionsOf(id, "py"))("the solution %s gets full marks", async (file) => {
    for (const seed of seeds(1)) expectFullMarks(await checkPython(solution(file), 2000 + seed));
  });

  test("part 2 of each starter loads when it is added to a student's own file", async () => {
    const partTwo = withPart(project, 2);
    const ids = partTwo.questions.map((question) => question.id);
    const [python, js] = ["py", "mjs"].map((ending) => readFileSync(`projects/${id}/starter.${ending}`, "utf8"));
    const { questions } = await checkPython(`mine = 1\n${partTwoToAdd("mine = 1\n", python)}`, 1, partTwo);
    const inJavaScript = ids.length > 0 ? (await checkHere(id, partTwoToAdd("", js), 1, ids)).questions : [];
    for (const { message } of [...questions, ...inJavaScript])
      expect(message).toMatch(/is not written yet|There is no/);
  });

  test("the Python starter gets a friendly 0", async () => {
    const report = await checkPython(readFileSync(`projects/${id}/starter.py`, "utf8"), 1);
    expect(report.score).toBe(0);
    for (const { message } of report.questions) expect(message).toMatch(/^\w+ is not written yet/);
  });
});

test.each(MISTAKES)("the mistake $name loses marks, and no cause is named wrongly", async (mistake) => {
  for (const seed of seeds(2)) {
    const mark = await checkMistake(mistake, seed);
    expectHonestLoss(mistake, mark, seed);
    if (seed === 1) expectExplained(mistake, mark);
  }
});
