import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { solution } from "../../course/projects/students.ts";
import { ghostlight } from "../../support/cli.ts";

const root = mkdtempSync(join(tmpdir(), "ghostlight-"));
afterAll(() => rmSync(root, { recursive: true }));
const project = (...args) => ghostlight("project", ...args);
const WEEK_1 = "test/fixtures/assignments/version-1.json";

test("a folder remembers the assignment of a link, and takes a later one without losing work", () => {
  const file = join(root, "week-2.json");
  const flags = ["--question", "breadth-first", "--points", "breadth-first=5", "--title", "Week 2"];
  const { stdout: link } = project("set", "search", "--out", file, ...flags, "--app", "https://example.edu/ai/");
  expect(link).toMatch(/^https:\/\/example\.edu\/ai\/#\/projects\/search\?assignment=\S+\n$/);

  const folder = join(root, "work");
  expect(project("start", "search", folder, "--language", "js", "--assignment", WEEK_1).stdout).toContain("9.5 points");
  writeFileSync(join(folder, "search.mjs"), solution("search.mjs"));
  expect(project("start", "search", folder, "--assignment", link).status).toBe(0);
  expect(JSON.parse(project("check", folder, "--json").stdout)).toMatchObject({
    title: "Week 2",
    score: 5,
    outOf: 5,
    questions: [{ id: "breadth-first" }],
  });

  const outside = project("check", folder, "--question", "a-star");
  expect([outside.status, outside.stderr]).toEqual([2, expect.stringContaining('"Week 2" has no question "a-star"')]);
});

test("marks remember their assignment, so a run that leaves it out marks the same questions", () => {
  const work = join(root, "ada.mjs");
  writeFileSync(work, solution("search.mjs"));
  const mark = (...flags) => project("mark", "search", work, "--out", join(root, "marks.csv"), "--json", ...flags);
  mark("--assignment", WEEK_1);
  const again = mark();
  expect(JSON.parse(again.stdout)).toMatchObject({ outOf: 9.5, students: [{ final: 9.5 }] });
  expect(again.stderr).toContain('Marking "Week 1: Zoë", as before.');
});

test("an assignment for another project is refused, and set replaces no other file", () => {
  expect(project("start", "games", join(root, "games"), "--assignment", WEEK_1).stderr).toContain("search, not games");
  const other = join(root, "package.json");
  writeFileSync(other, "{}");
  expect(project("set", "search", "--out", other).status).toBe(2);
  expect(readFileSync(other, "utf8")).toBe("{}");
});

test("the autograder carries the assignment itself, and not its path", () => {
  const out = join(root, "autograder.zip");
  project("gradescope", "search", "--assignment", WEEK_1, "--out", out);
  const packed = unzipSync(readFileSync(out), { filter: ({ name }) => name === "assignment.json" });
  expect(JSON.parse(Buffer.from(packed["assignment.json"]))).toEqual(JSON.parse(readFileSync(WEEK_1, "utf8")));
});
