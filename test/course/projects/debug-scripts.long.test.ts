/** PROJECT and QUESTION narrow these tests. With PROJECT_SEEDS, every mistake is tried, and not one for each question. */
import { afterAll, describe, expect, test } from "vitest";
import { launcherFor } from "../../../dist/lib/cli/guests/launchers.js";
import { AttemptRunner as BuiltAttemptRunner } from "../../../dist/lib/course/projects/attempt.js";
import { openStudent } from "../../../dist/lib/course/projects/student.js";
import { Random } from "../../../src/core/random.ts";
import { AttemptRunner } from "../../../src/course/projects/attempt.ts";
import { codeOf } from "../../support/guests.ts";
import { MISTAKES } from "./mistakes.ts";
import { expectReproduced } from "./scripts.ts";
import { CHOSEN_PROJECTS, solution, sourceWith, studentHere } from "./students.ts";

const casesOf = (question) => question.cases(Random.seeded(1, "homework"));

describe.each(CHOSEN_PROJECTS)("$id", ({ id, questions }) => {
  const python = openStudent(codeOf({ [`${id}.py`]: solution(`${id}.py`) }), launcherFor({ unconfined: true }));
  afterAll(() => python.close());

  test.each(questions)("a script for $id gets the checker's answers, in both languages", async (question) => {
    const failure = { expected: "anything", got: "something" };
    const failing = { ...question, judge: async (...given) => ({ ...(await question.judge(...given)), failure }) };
    const [example] = casesOf(question);
    const javaScript = await studentHere(`${id}.mjs`, solution(`${id}.mjs`));
    expectReproduced(await new AttemptRunner(failing, javaScript).run(example), javaScript);
    expectReproduced(await new BuiltAttemptRunner(failing, python).run(example), python);
  });
});

const isFirstOfItsQuestion = (mistake, index) => mistake.question !== MISTAKES[index - 1]?.question;

test.each(process.env.PROJECT_SEEDS ? MISTAKES : MISTAKES.filter(isFirstOfItsQuestion))(
  "a script reproduces the mistake $name",
  async (mistake) => {
    const question = CHOSEN_PROJECTS.flatMap(({ questions }) => questions).find(({ id }) => id === mistake.question);
    const student = await studentHere(`${mistake.project}.mjs`, sourceWith(mistake));
    for (const example of casesOf(question)) {
      const attempt = await new AttemptRunner(question, student).run(example);
      if (attempt.failure || attempt.noAnswer) return expectReproduced(attempt, student);
    }
    // This mistake fails on no one case, and loses its marks on their sum.
    expect(question.merit).toBeDefined();
  },
);
