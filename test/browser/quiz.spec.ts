import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { solution } from "../course/projects/students.ts";
import { ghostlight, scratchFile } from "../support/cli.ts";
import { expectAccessible, savedBy } from "./checks.ts";
import { expect, test } from "./fixtures.ts";
import { button } from "./play.ts";
import { openFiles, SLOW } from "./project-steps.ts";

/** Depth-first search and A*. */
const LINK = readFileSync("test/fixtures/assignments/version-1-link.txt", "utf8");
const STUDENTS_PAGE = new URL(LINK).hash;

test.describe.configure({ timeout: 240_000 });

test("a student practises on their own code, and sees the run after answering", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(STUDENTS_PAGE);
  await button(page, "Use JavaScript").click();
  await openFiles(page, { "search.mjs": solution("search-second.mjs") });
  await button(page, "Check").click();
  await button(page, "Quiz me").click(SLOW);

  const quiz = page.getByRole("region", { name: "Quiz" });
  for (const number of [1, 2, 3]) {
    await expect(quiz.getByRole("heading")).toHaveText(`Question ${number} of 3`, SLOW);
    await expect(quiz.getByRole("table")).toHaveCount(0);
    await quiz.getByRole("textbox").fill("a wild guess");
    await quiz.getByRole("textbox").press("Enter");
    await expect(quiz.getByRole("status")).toContainText("That does not match ours");
    await expect(quiz.getByRole("table", { name: /The run/ })).toContainText("successors(S)");
    if (number < 3) await button(page, "Next question").click();
  }
  await expectAccessible(page);
  await button(page, "More questions").click();
  await expect(quiz.getByRole("heading")).toHaveText("Question 1 of 3", SLOW);
  await button(page, "Back to the marks").click();
  await expect(button(page, "Quiz me")).toBeVisible();
});

test("the teacher's page makes the command's sheets, which print on one page each", async ({ page, browserName }) => {
  const files = {
    "one/search.py": solution("search.py"),
    "three/search.mjs": "export function depthFirst() {}",
    "two/search.mjs": solution("search-second.mjs"),
  };
  const contents = Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]);
  const zip = scratchFile("class.zip", zipSync(Object.fromEntries(contents)));
  await page.goto(STUDENTS_PAGE.replace("projects/search", "projects/mark"));
  await page.getByLabel("Choose files").setInputFiles(zip);
  await page.getByText("A quiz on each student’s own code").click(SLOW);
  await page.getByLabel("The quiz’s seed").fill("7");
  await button(page, "Make the sheets").click();
  await expect(page.getByText("Asked about a worked example, and the key says why: three.")).toBeVisible(SLOW);
  const sheets = await savedBy(page, () => button(page, "sheets.html").click());
  const key = await savedBy(page, () => button(page, "key.html").click());

  const out = mkdtempSync(join(tmpdir(), "ghostlight-"));
  ghostlight("project", "quiz", "search", zip, "--assignment", LINK.trim(), "--seed", "7", "--out", out);
  expect(sheets).toBe(readFileSync(join(out, "sheets.html"), "utf8"));
  expect(key).toBe(readFileSync(join(out, "key.html"), "utf8"));

  // Only Chromium can print to a file.
  if (browserName !== "chromium") return;
  const printer = await page.context().newPage();
  await printer.setContent(sheets);
  for (const format of ["A4", "Letter"]) {
    const pdf = await printer.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(3);
  }
});
