import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { projectOf, tidyAssignmentTitle } from "../../../src/course/assignments/assignment.ts";
import { localClockOf, readTypedDue } from "../../../src/course/assignments/due.ts";
import { readAssignmentFile, writeAssignmentFile } from "../../../src/course/assignments/file.ts";
import { assignmentFromLink, assignmentLink } from "../../../src/course/assignments/link.ts";
import { PROJECTS } from "../../../src/course/projects/index.ts";
import { outOf } from "../../../src/course/projects/question.ts";

const FILE = readFileSync("test/fixtures/assignments/version-1.json", "utf8");
const LINK = readFileSync("test/fixtures/assignments/version-1-link.txt", "utf8").trim();
const WEEK_1 = {
  title: "Week 1: Zoë",
  project: "search",
  questions: [
    { id: "depth-first", points: 2 },
    { id: "a-star", points: 7.5 },
  ],
  due: "2027-01-15T23:59-05:00",
};
const readWith = (changes) => readAssignmentFile(JSON.stringify({ ...JSON.parse(FILE), ...changes }));

test("a file and a link of version 1 open whole", () => {
  expect(readAssignmentFile(FILE)).toEqual(WEEK_1);
  expect(assignmentFromLink(LINK)).toEqual(WEEK_1);
});

test("the checker gets only the assignment's questions, at its points", () => {
  const { questions } = projectOf(WEEK_1);
  expect(questions.map(({ id, points }) => ({ id, points }))).toEqual(WEEK_1.questions);
  expect(outOf({ questions: [{ points: 0.1 }, { points: 0.2 }] })).toBe(0.3);
});

test("any assignment comes back from its file and from its link", () => {
  const assignments = fc.constantFrom(...PROJECTS).chain(({ id, questions }) =>
    fc.record({
      title: fc.string({ unit: "binary", maxLength: 50 }).map((text) => tidyAssignmentTitle(`x${text}`)),
      project: fc.constant(id),
      questions: fc
        .tuple(fc.subarray([...questions], { minLength: 1 }), fc.double({ min: 0, max: 1000, noNaN: true }))
        .map(([some, points]) => some.map(({ id }) => ({ id, points }))),
    }),
  );
  fc.assert(
    fc.property(assignments, (assignment) => {
      expect(readAssignmentFile(writeAssignmentFile(assignment))).toEqual(assignment);
      expect(assignmentFromLink(assignmentLink(assignment, "https://example.edu/ai/"))).toEqual(assignment);
    }),
    { numRuns: 30 },
  );
});

test("a file that was edited by hand reads the same", () => {
  const questions = [
    { ID: " A-Star", Points: "7.5" },
    { id: "depth-first", points: 2 },
  ];
  expect(readWith({ questions, project: "Search", due: "2027-01-15 23:59:00 -0500" })).toEqual(WEEK_1);
  expect(readWith({ due: null }).due).toBeUndefined();
});

test.each([
  [{ version: 2 }, "needs a newer version"],
  [{ format: "ghostlight-answers" }, "not an assignment"],
  [{ deu: "2027-01-15" }, '"deu" is not a field'],
  [{ title: " " }, "needs a title"],
  [{ project: "serch" }, 'no project "serch"'],
  [{ questions: [] }, "at least one question"],
  [{ questions: ["a-star"] }, "question 1 must look like"],
  [{ questions: [{ id: "minimax", points: 1 }] }, 'no question "minimax"'],
  [{ questions: [{ id: "a-star", points: "2,5" }] }, '"points" of question 1 must be a number'],
  [{ questions: [{ id: "a-star", points: -1 }] }, '"points" of question 1 must be a number from 0'],
  [{ questions: [...WEEK_1.questions, WEEK_1.questions[0]] }, '"depth-first" twice'],
  [{ due: "2027-01-15 17:00" }, "needs its offset"],
])("a file with %j is refused", (changes, words) => {
  expect(() => readWith(changes)).toThrow(words);
});

test("a link survives mail, and one that is cut off or changed is refused", () => {
  expect(assignmentFromLink(`<${LINK.slice(0, 76)}\r\n${LINK.slice(76)}>.`)).toEqual(WEEK_1);
  expect(() => assignmentFromLink(LINK.slice(0, -20))).toThrow("cut off");
  expect(() => assignmentFromLink(LINK.replace("TY1B", "TY2B"))).toThrow("edited or damaged");
  expect(() => assignmentFromLink(LINK.split("?")[0])).toThrow("holds no assignment");
});

describe("a due date", () => {
  afterEach(() => vi.unstubAllEnvs());

  test.each([
    ["America/New_York", "2027-01-15", "2027-01-15T23:59-05:00"],
    ["America/New_York", "2027-07-15 9:30", "2027-07-15T09:30-04:00"],
    ["Asia/Kolkata", "2027-01-15t17:00", "2027-01-15T17:00+05:30"],
    ["America/St_Johns", "2027-01-15 17:00", "2027-01-15T17:00-03:30"],
    ["Asia/Kolkata", "2027-01-15 17:00 utc", "2027-01-15T17:00Z"],
  ])("in %s, %s is %s", (zone, typed, stored) => {
    vi.stubEnv("TZ", zone);
    expect(readTypedDue(typed)).toBe(stored);
  });

  test("is the same moment on another clock", () => {
    vi.stubEnv("TZ", "Europe/Berlin");
    expect(localClockOf("2027-01-15T23:59-05:00")).toBe("2027-01-16T05:59");
  });

  test.each([
    ["01/02/2027", "year first"],
    ["Friday", "year first"],
    ["2027-02-30", "does not exist"],
    ["2027-01-15 25:00", "does not exist"],
  ])("%s is refused", (typed, words) => {
    expect(() => readTypedDue(typed)).toThrow(words);
  });
});
