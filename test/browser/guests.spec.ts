import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
// The plain test, as a guest that is stopped from outside may leave an error in the log.
import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";
import sirv from "sirv";
import { build } from "vite";
import { html } from "../../src/core/html.ts";
import { PROJECTS, withPart } from "../../src/course/projects/index.ts";
import { solution, sourceWith } from "../course/projects/students.ts";
import { expectedOutcomes } from "../guests/behaviours.ts";
import { NODE_HABITS_OUTCOME } from "../guests/node-habits.ts";
import { BIN } from "../support/cli.ts";

const SEED = 5;
const run = promisify(execFile);
const ghostlight = (...words) => run(process.execPath, [BIN, ...words]);

let folder = "";
let server = null;
function write(path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

test.describe.configure({ mode: "default", timeout: 900_000 });
test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "ghostlight-"));
  const output = { input: "test/browser/guests-page.ts", output: { entryFileNames: "page.js" } };
  await build({
    configFile: false,
    logLevel: "error",
    build: { outDir: join(folder, "site"), rolldownOptions: output },
  });
  write("site/index.html", '<body><script type="module" src="page.js"></script>');
  server = createServer(sirv(join(folder, "site")));
  await once(server.listen(0, "localhost"), "listening");
});
test.afterAll(() => {
  server?.close();
  rmSync(folder, { recursive: true, force: true });
});
test.beforeEach(({ page }) => page.goto(`http://localhost:${server.address().port}/`));

for (const language of ["js", "python"]) {
  test(`${language} gives the same faults in a worker as in a process`, async ({ page }) => {
    // A browser has no way to limit the memory of JavaScript.
    const skipped = language === "js" ? ["fills memory"] : [];
    const outcomes = await page.evaluate((given) => globalThis.runBehaviours(...given), [language, skipped]);
    expect(outcomes).toEqual(expectedOutcomes("calls", skipped));
  });
}

test("code that was written for Node gives the same in a worker as in a process", async ({ page }) => {
  expect(await page.evaluate(() => globalThis.runNodeHabits())).toEqual(NODE_HABITS_OUTCOME);
});

/** Marks the two reference solutions and some mistaken ones in all three ways, on the questions that are named. */
async function expectSameMarks(page, id, questions, mistakes) {
  rmSync(join(folder, id), { recursive: true, force: true });
  const submissions = [
    ...["py", "mjs"].map((ending) => ({ main: `${id}.${ending}`, source: solution(`${id}.${ending}`), isRight: true })),
    ...mistakes.map((mistake) => ({
      main: `${id}.mjs`,
      source: sourceWith({ ...mistake, project: id }),
      isRight: false,
    })),
  ].map((submission, index) => ({ ...submission, name: `student${100 + index}` }));
  for (const { name, main, source } of submissions) write(`${id}/class/${name}/${main}`, source);

  const at = (path) => join(folder, id, path);
  const choices = ["--seed", `${SEED}`, ...questions.flatMap((question) => ["--question", question])];
  const marking = ["--out", at("marks.csv"), "--jobs", "2", "--json"];
  const marked = await ghostlight("project", "mark", id, at("class"), ...marking, ...choices);
  await ghostlight("project", "gradescope", id, "--out", at("autograder.zip"), ...choices);
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(at("autograder.zip")))))
    write(`${id}/source/${path}`, bytes);
  symlinkSync(resolve("node_modules"), at("source/node_modules"));
  mkdirSync(at("results"));

  for (const [index, { name, main, source, isRight }] of submissions.entries()) {
    rmSync(at("submission"), { recursive: true, force: true });
    write(`${id}/submission/${main}`, source);
    const [inBrowser] = await Promise.all([
      page.evaluate((given) => globalThis.check(...given), [id, questions, main, source, SEED]),
      run("bash", [at("source/run_autograder")], { env: { ...process.env, AUTOGRADER: at(".") } }),
    ]);
    expect([name, inBrowser.questions.every(({ passed }) => passed)]).toEqual([name, isRight]);

    const { tests } = JSON.parse(readFileSync(at("results/results.json"), "utf8"));
    expect(tests.map(({ score, output }) => [score, output])).toEqual(
      inBrowser.questions.map(({ score, message }) => [score, message]),
    );

    expect(JSON.parse(marked.stdout).students[index]).toMatchObject({ student: name, score: inBrowser.score });
    const pageName = readdirSync(at("marks-feedback")).find((file) => file.startsWith(name));
    const feedback = readFileSync(at(`marks-feedback/${pageName}`), "utf8");
    for (const { message } of inBrowser.questions) expect(feedback).toContain(html`<pre>${message}</pre>`.text);
  }
}

const SAME_MARKS = "gets the same marks and messages in Chromium, from project mark and from the autograder";

async function mistakesOf(id, question) {
  const { default: mistakes } = await import(`../course/projects/mistakes/${id}.ts`);
  return mistakes.filter((mistake) => mistake.question === question);
}

for (const project of PROJECTS) {
  const { id } = project;
  test(`${id} ${SAME_MARKS}`, async ({ page }) => {
    const questions = withPart(project, 1).questions.map((question) => question.id);
    const mistakes = await Promise.all(questions.map((question) => mistakesOf(id, question)));
    const firstOfEach = mistakes.flatMap((list) => list.slice(0, 1));
    await expectSameMarks(page, id, questions, firstOfEach);
  });

  // Every mistake of both parts takes too long for each run of the long tests.
  for (const question of process.env.ALL_MISTAKES ? project.questions : []) {
    test(`every answer to ${question.id} ${SAME_MARKS}`, async ({ page }) => {
      await expectSameMarks(page, id, [question.id], await mistakesOf(id, question.id));
    });
  }
}
