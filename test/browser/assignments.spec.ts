import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { solution } from "../course/projects/students.ts";
import { ghostlight } from "../support/cli.ts";
import { expectAccessible, savedBy } from "./checks.ts";
import { expect, test } from "./fixtures.ts";
import { button } from "./play.ts";

const SLOW = { timeout: 120_000 };
/** Depth-first search for 2 points and A* for 7.5. */
const ASSIGNMENT = "test/fixtures/assignments/version-1.json";
const STUDENTS_PAGE = new URL(readFileSync("test/fixtures/assignments/version-1-link.txt", "utf8")).hash;
const TEACHERS_PAGE = STUDENTS_PAGE.replace("projects/search", "projects/mark");
const RIGHT = solution("search.mjs");
const NO_HEURISTIC = RIGHT.replace("cheapest, heuristic)", "cheapest)");

let folder = "";
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "ghostlight-"));
});
test.afterEach(() => rmSync(folder, { recursive: true }));

function fileWith(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const zipWith = (name, files) =>
  fileWith(name, zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]))));

async function drop(page, ...paths) {
  const files = paths.map((path) => [basename(path), [...readFileSync(path)]]);
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

async function openTeachersPage(page) {
  await page.goto(TEACHERS_PAGE);
  await expect(page.getByText("Choose files")).toBeVisible();
}

async function downloadResults(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download all the results").click(),
  ]);
  return readFileSync(await download.path());
}

test.use({ timezoneId: "America/New_York" });

test("a teacher sets an assignment, and a student sees and is checked on only that", async ({ page }) => {
  await page.goto("#/projects");
  await page.getByRole("link", { name: "Set an assignment" }).click();
  await page.getByLabel("Title").fill("Week 1: Zoë");
  for (const name of [/Breadth/, /Uniform/, /state space/, /heuristic/]) {
    await page.getByRole("group", { name: "Part 1" }).getByRole("checkbox", { name }).uncheck();
  }
  await page.getByLabel("Points for A* search").fill("7.5");
  await page.getByLabel("Due date").fill("2027-01-15");
  await expectAccessible(page);
  await button(page, "Make the assignment").click();
  const saved = await savedBy(page, () => button(page, "Save as a file").click());
  expect(JSON.parse(saved)).toEqual(JSON.parse(readFileSync(ASSIGNMENT, "utf8")));

  const link = await page.getByLabel("The link for your class").inputValue();
  await page.goto(link.slice(0, -12));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await page.goto(link);
  await expect(page.getByText(/Friday,? 15 January 2027 at 23:59/)).toBeVisible();
  const summaryRows = page.locator(".assignment-summary").getByRole("row");
  await expect(summaryRows).toHaveText([/Points/, /1\. Depth-first search2/, /4\. A\* search7\.5/, /9\.5/]);
  await drop(page, fileWith("search.mjs", NO_HEURISTIC));
  await button(page, "Check").click();
  await expect(page.getByRole("heading", { name: "2 of 9.5" })).toBeVisible(SLOW);

  await page.getByRole("link", { name: "All projects" }).click();
  await expect(page.getByRole("region", { name: "Your assignments" })).toContainText("2 of 9.5 in JavaScript");
});

test("a dropped class gets the very files that the command writes, also with late work and edits", async ({ page }) => {
  test.slow();
  const classZip = zipWith("submissions.zip", {
    "ada_101_5001_search.py": solution("search.py"),
    "bo_102_5002_search.mjs": NO_HEURISTIC,
    "cy_103_5003_search.mjs": "export const = 1;",
    "di_104_text.html": "<p>Sorry</p>",
  });
  const gradebook = fileWith(
    "grades.csv",
    'Student,ID,SIS User ID,SIS Login ID,Section,Week 1: Zoë (77)\n    Points Possible,,,,,9.5\n"A, Ada",101,,a,S,\n"B, Bo",102,,b,S,\n"E, Ed",105,,e,S,\n',
  );
  const out = join(folder, "marks.csv");
  function expectSameAsCommand(results, zip, ...flags) {
    const common = ["--assignment", ASSIGNMENT, "--gradebook", gradebook, "--out", out];
    expect(ghostlight("project", "mark", "search", zip, ...common, ...flags).status).toBe(0);
    const files = Object.entries(unzipSync(results));
    expect(files.map(([path]) => path)).toEqual(
      expect.arrayContaining(["marks.csv", "marks-gradebook.csv", "marks-feedback/upload-to-canvas.zip"]),
    );
    for (const [path, bytes] of files) {
      // The command was given whole paths, and names the files that it did not use by them.
      const written = readFileSync(join(folder, path), "latin1").replaceAll(`${folder}/`, "");
      expect(Buffer.from(bytes).toString("latin1"), path).toBe(written);
    }
  }

  await openTeachersPage(page);
  await drop(page, classZip, gradebook);
  await expect(page.getByRole("progressbar", { name: /Marked \d of 4/ })).toBeVisible(SLOW);
  const summary = page.getByText(/The mark book has 4 students/);
  await expect(summary).toBeVisible(SLOW);
  const first = await downloadResults(page);
  expectSameAsCommand(first, classZip, "--seed", /seed (\d+)/.exec(await summary.innerText())[1]);
  expect(readFileSync(out, "utf8")).toMatch(/ada 101,9\.5,.*\r\nbo 102,2,.*\r\ncy 103,0,/s);

  // On another computer, the teacher brings the results, their edits, and the late work.
  writeFileSync(out, readFileSync(out, "utf8").replace(/(bo 102,.*),,2,\r/, "$1,8,2,Nearly\r"));
  const lateZip = zipWith("late.zip", { "ed_LATE_105_5005_search.mjs": RIGHT });
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.getByText("Late penalty, gradebook").click();
  await page.getByLabel("Late penalty, in percent").fill("20");
  await page.keyboard.press("Enter");
  await drop(page, out, fileWith("search-results.zip", first), lateZip, gradebook);
  await expect(page.getByText(/The mark book has 5 students/)).toBeVisible(SLOW);
  expectSameAsCommand(await downloadResults(page), lateZip, "--late-penalty", "20");
  expect(readFileSync(join(folder, "marks-gradebook.csv"), "utf8")).toMatch(/102,,b,S,8\r?\n.*105,,e,S,7\.6/);

  const pages = page.frameLocator("iframe[title='The class at a glance']");
  await pages
    .getByRole("row", { name: /bo 102 ed 105/ })
    .getByRole("link")
    .click();
  await expect(pages.getByRole("heading", { name: "Function by function" })).toBeVisible();
});

test("a wrong drop or a stop loses nothing, and marks.csv alone keeps its rows and the seed", async ({ page }) => {
  await page.goto(STUDENTS_PAGE);
  await expect(button(page, "Use Python")).toBeVisible();
  await drop(page, zipWith("class.zip", { "ada/search.mjs": RIGHT, "bo/search.mjs": NO_HEURISTIC }));
  await button(page, "Mark it as a class").click();
  const summary = page.getByText(/The mark book has/);
  await expect(summary).toContainText("2 students", SLOW);
  const [seed] = /seed \d+/.exec(await summary.innerText());

  await drop(page, fileWith("cut.zip", readFileSync(join(folder, "class.zip")).subarray(0, 300)));
  await expect(page.getByRole("alert")).toContainText("cut.zip: This zip is damaged");
  const marks = await savedBy(page, () => button(page, /^marks\.csv/).click());
  await drop(page, fileWith("shopping.csv", "eggs,milk\n"));
  await expect(page.getByText("shopping.csv is not Ghostlight’s project marks")).toBeVisible();

  await page.reload();
  await expect(page.getByText("Choose files")).toBeVisible();
  await drop(page, fileWith("marks (1).csv", marks.replace(/(bo,.*),,2,\r/, "$1,8,2,Nearly\r").replaceAll(",", ";")));
  await expect(page.getByText("Now drop the students’ files.")).toBeVisible();
  const slow = `for (const end = performance.now() + 1500; performance.now() < end; );\n${RIGHT}`;
  await drop(page, zipWith("late.zip", { "cy/search.mjs": slow, "di/search.mjs": RIGHT }));
  await button(page, "Stop").click();
  await button(page, "Carry on").click();
  await expect(summary).toContainText(`4 students, with the ${seed}`, SLOW);
  expect(await savedBy(page, () => button(page, /^marks\.csv/).click())).toMatch(/\nbo,2,.*,8,8,Nearly\r\ncy,9\.5,/);
});
