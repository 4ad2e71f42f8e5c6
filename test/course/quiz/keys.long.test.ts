/** QUIZ_SEEDS asks for more seeds, and PROJECT for one project. With QUIZ_UNCONFINED, Python starts much sooner. */
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { launcherFor } from "../../../dist/lib/cli/guests/launchers.js";
import { Examination } from "../../../src/course/projects/examination.ts";
import { findProject, withPart, withQuestions } from "../../../src/course/projects/index.ts";
import { openStudent } from "../../../src/course/projects/student.ts";
import { makeQuiz, quizCode } from "../../../src/course/quiz/make-quiz.ts";
import { ghostlight } from "../../support/cli.ts";
import { codeOf } from "../../support/guests.ts";
import { CHOSEN_PROJECTS, solution, solutionsOf } from "../projects/students.ts";
import { confirmKey } from "./confirm.ts";

const SEEDS = Number(process.env.QUIZ_SEEDS ?? 1);
const LAUNCHER = launcherFor({ unconfined: Boolean(process.env.QUIZ_UNCONFINED) });

async function passesAlone(question, file, source, seed) {
  const student = openStudent(codeOf({ [file]: source }), LAUNCHER);
  return new Examination(question, student, seed).passes().finally(() => student.close());
}

const SOLUTIONS = CHOSEN_PROJECTS.flatMap((project) =>
  ["py", "mjs"].flatMap((extension) => solutionsOf(project.id, extension).map((file) => [file, project])),
);

test.each(SOLUTIONS)(
  "%s gets fair quizzes, whose keys an independent run confirms",
  async (file, project) => {
    const source = solution(file);
    const code = codeOf({ [file]: source });
    const student = openStudent(code, LAUNCHER);
    const asked = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      // Every fourth quiz may also ask about part 2.
      const { questions } = await makeQuiz(withPart(project, seed % 4 === 0 ? "all" : 1), code, student, seed);
      expect(questions.length, `seed ${seed}`).toBe(3);
      expect(new Set(questions.map(({ kind }) => kind)).size, `seed ${seed}`).toBeGreaterThan(1);
      asked.push(...questions);
    }
    await student.close();

    confirmKey(asked, source, code.language);
    const changes = asked.filter(({ change }) => change);
    for (const [index, { question: id, change, answer }] of changes.entries()) {
      const question = project.questions.find((each) => each.id === id);
      expect(await passesAlone(question, file, change.source, 1000 + index), answer).toBe(false);
    }
    if (SEEDS > 1) console.log(`${file}: ${asked.length} keys, of which ${changes.length} are changes.`);
  },
  60_000 * SEEDS,
);

test("no answer depends on the order of a Python set", async () => {
  const source = `def breadth_first(problem):
    paths = {problem.start: []}
    layer = {problem.start}
    while layer:
        later = set()
        for state in layer:
            if problem.is_goal(state):
                return paths[state]
            for move, after, _ in problem.successors(state):
                if after not in paths:
                    paths[after] = paths[state] + [move]
                    later.add(after)
        layer = later
`;
  const project = withQuestions(findProject("search"), ["breadth-first"], new Map());
  const { questions, hasPassed } = await quizCode(project, codeOf({ "search.py": source }), LAUNCHER, 1);
  expect(hasPassed).toBe(true);
  // The start always has two successors or more, and these are expanded in the order of a set.
  expect(questions.map(({ kind }) => kind)).toEqual(["trace", "trace", "trace"]);
  // Plain Python orders its sets in another way each time.
  confirmKey(questions, source, "python");
}, 60_000);

test("project quiz writes sheets and a key, gives the same again, and its marks survive marking", () => {
  const folder = mkdtempSync(join(tmpdir(), "ghostlight-"));
  const files = { "one/tracking.py": solution("tracking-second.py"), "two/tracking.mjs": "export const x = (;" };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "class", path)), { recursive: true });
    writeFileSync(join(folder, "class", path), text.replaceAll("\n", "\r\n"));
  }
  const out = join(folder, "quiz");
  const quiz = (...flags) => ghostlight("project", "quiz", "tracking", join(folder, "class"), "--out", out, ...flags);
  const first = quiz("--json");
  expect(first.status, first.stderr).toBe(0);
  expect(first.stderr).toMatch(/2 of 2: .*Asked about a worked example, and the key says why: two\./s);
  const [one, two] = JSON.parse(first.stdout).students;
  expect(one.questions.map(({ kind }) => kind)).toEqual(["predict", "trace", "find-the-change"]);
  expect(one.questions.map((question) => "source" in question && "line" in question)).toEqual([false, false, true]);
  expect([one.workedExample, two.workedExample]).toEqual([false, true]);

  const sheets = readFileSync(join(out, "sheets.html"), "utf8");
  expect(sheets.match(/class="sheet"/g).length).toBe(2);
  expect(quiz().stderr).toContain("Ran 0 anew.");
  expect(readFileSync(join(out, "sheets.html"), "utf8")).toBe(sheets);
  expect(quiz("--question", "particles")).toMatchObject({ status: 2, stderr: expect.stringContaining("by hand") });

  const book = join(folder, "marks.csv");
  const mark = () =>
    ghostlight("project", "mark", "tracking", join(folder, "class"), "--question", "bayes", "--out", book);
  mark();
  const typed = ["quiz", "2.5", "1"];
  const rows = readFileSync(book, "utf8").trimEnd().split("\r\n");
  writeFileSync(book, rows.map((row, index) => `${row},${typed[index]}\r\n`).join(""));
  expect(mark().status).toBe(0);
  expect(
    readFileSync(book, "utf8")
      .match(/[^,]*(?=\r\n)/g)
      .filter(Boolean),
  ).toEqual(typed);
}, 120_000);
