import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readAssignment, writeAssignment } from "../../../src/course/homework/assignment.ts";
import { codesIn } from "../../../src/course/homework/roster.ts";
import { questionFor, slotsOf } from "../../../src/course/homework/sheet.ts";
import { judge, writeAnswer } from "../../../src/course/lessons/question.ts";
import { hashText } from "../../../src/replay/hash.ts";
import { solve } from "./solver.ts";
import { EVERYTHING, factsOf, wordsOf } from "./support.ts";

const CLASS = Array.from({ length: 200 }, (_, index) => `s${index}`);
const SLOTS = slotsOf(EVERYTHING);
const QUESTIONS = SLOTS.map((slot) => CLASS.map((code) => questionFor(EVERYTHING, code, slot)));

test.each(SLOTS.map(({ id }, index) => [id, index]))("%s has the answer that its words lead to", (_, index) => {
  for (const question of QUESTIONS[index]) {
    const { expected } = question;
    const answer = solve(wordsOf(question));
    if (typeof answer === "number") expect(expected.value).toBeCloseTo(answer, 12);
    expect(judge(expected, String(answer)), wordsOf(question)).toBe("right");
    expect(judge(expected, writeAnswer(expected))).toBe("right");
    if (expected.kind === "chance") expect([judge(expected, "0"), judge(expected, "1")]).toEqual(["wrong", "wrong"]);
  }
});

test("in a class of 200, no two students have the same sheet on any one topic", () => {
  for (let first = 0; first < SLOTS.length; first += 3) {
    const sheets = CLASS.map((_, student) =>
      QUESTIONS.slice(first, first + 3)
        .map((row) => factsOf(row[student]))
        .join(),
    );
    expect(new Set(sheets).size).toBe(200);
  }
});

test("a code is the same in any case or spacing, and another seed or attempt has other numbers", () => {
  const sheet = (code, attempt = 0, seed = 42) =>
    SLOTS.map((slot) => factsOf(questionFor({ ...EVERYTHING, seed }, code, slot, attempt)));
  expect(sheet(" ZOE\u0308 １２ ")).toEqual(sheet("zoë12"));
  expect(sheet("zoë12", 1)).not.toEqual(sheet("zoë12"));
  expect(sheet("zoë12", 0, 43)).not.toEqual(sheet("zoë12"));
});

test("a class list loses its blank lines and its repeats", () => {
  expect(codesIn("s1\r\n\r\n s2 \ns1\n李雷\n")).toEqual(["s1", "s2", "李雷"]);
});

describe("a link that was handed out", () => {
  // If this fails, the fixture stays as it is: other questions need a new homework version.
  test.each([1, 2])("gives the questions that it always gave, in version %i", (version) => {
    const path = new URL(`../../fixtures/homework/version-${version}.json`, import.meta.url);
    const fixture = JSON.parse(readFileSync(path, "utf8"));
    for (const { homework, code, attempt, questions } of fixture.sheets) {
      const assignment = readAssignment(homework);
      const now = slotsOf(assignment).map((slot) => [slot.id, factsOf(questionFor(assignment, code, slot, attempt))]);
      expect(now).toEqual(Object.entries(questions));
    }
    // A later version only adds topics at the end.
    const pinned = QUESTIONS.slice(0, fixture.classOf200.length);
    expect(pinned.map((row) => hashText(row.map(factsOf).join()))).toEqual(fixture.classOf200);
  });

  test("has version 2 only if it has a topic that version 1 lacks", () => {
    expect(writeAssignment({ seed: 1, topics: ["tracking"], each: 1 })).toMatch(/^1-/);
    expect(writeAssignment({ seed: 1, topics: ["tracking", "search"], each: 1 })).toMatch(/^2-/);
  });

  const id = writeAssignment({ seed: 4821, topics: ["turns", "bayes"], each: 2 });

  test("survives an email", () => {
    for (const mangled of [`${id}.`, `${id})`, id.toUpperCase(), id.replace("bayes", "ba\r\nyes")]) {
      expect(readAssignment(mangled)).toEqual({ seed: 4821, topics: ["turns", "bayes"], each: 2 });
    }
  });

  test("is refused if it is cut anywhere or has any sign changed", () => {
    for (let at = 0; at < id.length; at++) {
      expect(() => readAssignment(id.slice(0, at))).toThrow(/cut off/);
      expect(() => readAssignment(id.slice(0, at) + (id[at] === "0" ? "1" : "0") + id.slice(at + 1))).toThrow(
        /changed/,
      );
    }
  });

  test("by a later release says so", () => {
    expect(() => readAssignment("3-anything")).toThrow(/newer version/);
  });
});
