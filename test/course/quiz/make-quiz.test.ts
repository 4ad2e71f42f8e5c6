import { expect, test } from "vitest";
import { InputError } from "../../../src/core/errors.ts";
import { findProject, PROJECTS, withPart, withQuestions } from "../../../src/course/projects/index.ts";
import { matchesAnswer } from "../../../src/course/quiz/answers.ts";
import { makeQuiz } from "../../../src/course/quiz/make-quiz.ts";
import { hasRoundNumbers, tidyNumbers } from "../../../src/course/quiz/notation.ts";
import { keyPage, sheetsPage } from "../../../src/course/quiz/pages.ts";
import { makeSheets } from "../../../src/course/quiz/quiz-class.ts";
import { checkHasTopics, topicsOf } from "../../../src/course/quiz/topics/index.ts";
import { codeOf } from "../../support/guests.ts";
import { solution, studentHere } from "../projects/students.ts";
import { confirmKey } from "./confirm.ts";
import { quizHere } from "./students.ts";

const PREDICT = `export function predict(belief, moves) {
  const after = belief.map(() => 0); // <script>alert(1)</script>
  const unused = "</code><script>alert(2)</script>";
  for (const [state, chance] of belief.entries()) {
    for (const [next, share] of moves(state)) {
      after[next] += chance * share;
    }
  }
  return after;
}
`;

test("both parts of every project have topics", () => {
  for (const project of PROJECTS) {
    for (const part of [1, 2]) expect(topicsOf(withPart(project, part)), `${project.id} ${part}`).not.toEqual([]);
  }
  const tuning = withQuestions(findProject("learning"), ["tuning"], new Map());
  expect(() => checkHasTopics(tuning)).toThrow(/can ask about value-iteration, /);
});

test("a quiz has one question of each kind, and plain Node confirms its key", async () => {
  const source = solution("tracking-second.mjs");
  const { questions } = await quizHere("tracking", source, 1);
  expect(questions.map(({ kind }) => kind)).toEqual(["predict", "trace", "find-the-change"]);
  confirmKey(questions, source, "js");
  for (const [index, question] of questions.entries()) {
    const wrong = questions.with(index, { ...question, answer: `${question.answer}, 7` });
    expect(() => confirmKey(wrong, source, "js")).toThrow();
  }
});

test("two right solutions that break ties differently get different answers to the same case", async () => {
  const forward = solution("search.mjs");
  const backward = forward.replace("of problem.successors(state)", "of problem.successors(state).toReversed()");
  const [one] = (await quizHere("search", forward, 3, ["breadth-first"])).questions;
  const [other] = (await quizHere("search", backward, 3, ["breadth-first"])).questions;
  expect([one.kind, other.kind]).toEqual(["predict", "predict"]);
  expect([one.text, one.picture, one.call]).toEqual([other.text, other.picture, other.call]);
  expect(one.answer).not.toBe(other.answer);
});

test("the same seed gives the same quiz, and another seed gives other cases", async () => {
  const quiz = await quizHere("tracking", PREDICT, 1);
  expect(await quizHere("tracking", PREDICT, 1)).toEqual(quiz);
  expect((await quizHere("tracking", PREDICT, 2)).questions[0].call).not.toEqual(quiz.questions[0].call);
});

test("only code that passes is asked about, and no question shows the line that another has changed", async () => {
  const { questions } = await quizHere("tracking", PREDICT, 1);
  expect(questions.map(({ kind, question }) => `${kind} ${question}`)).toEqual([
    "predict predict",
    "trace predict",
    "trace predict",
  ]);
  const wrong = await quizHere("tracking", PREDICT.replace("+=", "="), 1);
  expect(wrong).toEqual({ questions: [], hasPassed: false });
});

test("code whose variables depend on chance is asked only what does not", async () => {
  const shuffled = PREDICT.replace("belief.entries()", "[...belief.entries()].sort(() => Math.random() - 0.5)")
    .replace("  const unused", "  const luck = 2 + Math.floor(1000 * Math.random());\n  const unused")
    .replace("after[next] += chance * share;", "const drawn = luck + state;\n      after[next] += chance * share;");
  const { questions } = await quizHere("tracking", shuffled, 1);
  expect(questions.length).toBe(3);
  expect(questions.map(({ watched }) => watched?.variable)).not.toContain("drawn");
});

test("a fault of the machine stops the quiz", async () => {
  const student = await studentHere("tracking.mjs", PREDICT);
  const ask = (requests, ...rest) =>
    requests[0].variant
      ? Promise.reject(new InputError("cannot-start", "No sandbox."))
      : student.ask(requests, ...rest);
  const quiz = makeQuiz(findProject("tracking"), codeOf({ "tracking.mjs": PREDICT }), { ...student, ask }, 1);
  await expect(quiz).rejects.toThrow("No sandbox.");
});

test("a student with nothing that passes gets a worked example, and all code stays text", async () => {
  const students = [
    { student: "<b>one</b>", load: async () => codeOf({ "tracking.mjs": PREDICT }) },
    { student: "two", load: async () => codeOf({ "tracking.mjs": "export const predict = () => [];" }) },
  ];
  const sheets = await makeSheets(withPart(findProject("tracking"), 1), students, 5, {
    quiz: (code, seed) => quizHere("tracking", new TextDecoder().decode(code.files[code.main]), seed),
    readShipped: async (path) => solution(path.split("/").at(-1)),
    jobs: 1,
  });
  expect(sheets.map(({ isWorkedExample, questions }) => [isWorkedExample, questions.length])).toEqual([
    [false, 3],
    [true, 3],
  ]);
  const quiz = { title: "Tracking", seed: 5, sheets };
  expect(keyPage(quiz)).toContain(
    "These questions are on a worked example, because the student&#39;s code passes none",
  );
  expect(sheetsPage(quiz)).toContain("&#60;script&#62;alert(2)");
  expect(sheetsPage(quiz) + keyPage(quiz)).not.toMatch(/<script|<b>one/);
  expect(sheetsPage(quiz)).not.toContain(sheets[0].questions[0].answer);
});

test("numbers are written as one would by hand", () => {
  expect(tidyNumbers("[2.0, 0.30000000000000004, 0.3333333333333333, -0.125, 1e-17, 10]")).toBe(
    "[2, 0.3, 1/3, -0.125, 0, 10]",
  );
  expect(hasRoundNumbers(tidyNumbers(`${Math.PI}`))).toBe(false);
});

test.each([
  ["predict", "S, A, B", "s a b", true],
  ["predict", "S, A, B", "SAB", true],
  ["predict", "S, A, B", "S, B, A", false],
  ["predict", "[1/3, 0.5, -2]", "0.333, 1/2, −2", true],
  ["predict", "[1/3, 0.5, -2]", "0.3, 0.5, -2", false],
  ["predict", "[1, -2]", "1 2", false],
  ["trace", '{"A", "B"}', "B, A", true],
  ["trace", "{0: 2, 3: 1}", "3: 1, 0: 2", true],
  ["trace", "{0: 2, 3: 1}", "0: 1, 3: 2", false],
  ["trace", "4", "", false],
  ["find-the-change", "Line 12: total += 1", "12: total+=1", true],
  ["find-the-change", "Line 12: total += 1", "line 12: total -= 1", false],
])("for %s with the answer %s, whether %j matches is %s", (kind, answer, typed, matches) => {
  expect(matchesAnswer({ kind, answer, text: "" }, typed)).toBe(matches);
});
