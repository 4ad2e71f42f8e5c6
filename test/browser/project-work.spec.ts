import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { writePictures } from "../../src/course/projects/pictures.ts";
import { gameTree } from "../course/drawing/samples.ts";
import { solution } from "../course/projects/students.ts";
import { scratchFile } from "../support/cli.ts";
import { expectAccessible, savedBy } from "./checks.ts";
import { expect, SMALL_PHONE, test } from "./fixtures.ts";
import { button } from "./play.ts";
import { choose, editor, openFiles, openPictures, SLOW, THROWS_IN_HELPER } from "./project-steps.ts";

test("helper files are added, renamed, deleted, brought back, and handed in as a zip that opens again", async ({
  page,
}) => {
  await page.goto("#/projects/search");
  await button(page, "Use JavaScript").click();
  await button(page, "Add a helper file").click();
  await page.getByLabel("The file’s name").fill("SEARCH");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("You already have a file called search.mjs.");
  await page.getByLabel("The file’s name").fill(" queue ");
  await page.keyboard.press("Enter");
  await editor(page).fill("export const mine = 1;");

  // Each file has its own Undo, which outlasts a look at another.
  await button(page, "search.mjs").click();
  await button(page, "queue.mjs").click();
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).toContainText("To use this file");
  await editor(page).press("ControlOrMeta+Shift+Z");

  await button(page, "Rename or delete queue.mjs").click();
  await page.getByLabel("The file’s name").fill("heap.mjs");
  await button(page, "Rename").click();
  await button(page, "Rename or delete heap.mjs").click();
  await button(page, "Delete heap.mjs").click();
  await page.goto("#/deleted");
  await page.reload();
  await button(page, "Restore heap.mjs in Search").click();
  await button(page, "Open").click();

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Hand in").click()]);
  const zip = readFileSync(await download.path());
  const handedIn = unzipSync(zip);
  expect([download.suggestedFilename(), ...Object.keys(handedIn)]).toEqual(["search.zip", "search.mjs", "heap.mjs"]);
  expect(Buffer.from(handedIn["heap.mjs"]).toString()).toBe("export const mine = 1;");

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await button(page, "Use JavaScript").click();
  await choose(page, "Open files", scratchFile("search (1).zip", zip));
  await button(page, "heap.mjs").click();
  await expect(editor(page)).toHaveText("export const mine = 1;");
});

test("a traceback leads to its line in a helper file, and one question is checked again", async ({ page }) => {
  await page.goto("#/projects/search");
  await button(page, "Use JavaScript").click();
  await openFiles(page, THROWS_IN_HELPER);
  await expect(page.getByText("2 files are open.")).toBeVisible();
  await button(page, "Check").click();
  await expect(page.getByRole("heading", { name: "0 of 20" })).toBeVisible(SLOW);
  await page.getByText("What the handout says").click();
  await expectAccessible(page);
  await button(page, /util.mjs, line 2/).click();
  await expect(page.locator(".cm-activeLine")).toHaveText("return list[0].moves;");

  await editor(page).fill("// Half typed\nconst = 1;");
  await button(page, "search.mjs").click();
  await button(page, "Check again").click();
  await expect(page.getByText("SyntaxError")).toBeVisible(SLOW);
  await button(page, "util.mjs, line 2").click();
  await expect(page.locator(".cm-activeLine")).toHaveText("const = 1;");

  await openFiles(page, { "search.mjs": solution("search.mjs") });
  await expect(page.getByText("Your code has changed since this check.")).toBeVisible();
  await button(page, "Check again").click();
  await expect(page.getByRole("heading", { name: "2 of 20" })).toBeVisible(SLOW);
  await expect(page.getByText("since some questions were checked")).toBeVisible();
  await expect(page.getByRole("img", { name: /maze/i }).first()).toBeVisible();
});

test("a debug script is run and edited in Python, with its output and a traceback", async ({ page }) => {
  await page.goto("#/projects/search");
  await button(page, "Use Python").click();
  await openFiles(page, {
    "search.py": "import util\n\ndef depth_first(problem):\n    return util.first([])\n",
    "util.py": "def first(items):\n    if not items: print('given', items)\n    return items[0]\n",
  });
  await expect(page.getByText("2 files are open.")).toBeVisible();
  await button(page, "Check").click();
  await button(page, "Debug this case").click(SLOW);
  const output = page.getByRole("region", { name: "Output" });
  await expect(output).toContainText(/given \[\].*IndexError/s, SLOW);
  await expect(output.getByRole("button").last()).toHaveText("util.py, line 3return items[0]");
  await expect(output.getByRole("button").first()).toContainText("debug/depth-first.py");

  await editor(page, "Debug script").fill("def look(depth):\n    breakpoint()\nlook(6 * 7)\nprint('end', end='')");
  await page.reload();
  await button(page, "Debug").click();
  await button(page, "Run").click();
  await expect(output).toContainText(/depth-first.py:2\s+depth = 42\s+end/, SLOW);
  await button(page, "Close the script").click();
  await expect(page.getByText("The script that you had edited is in Recently deleted.")).toBeVisible();
});

test("each part has its own handout and marks, and part 2 is added to the code", async ({ page }) => {
  await page.goto("#/projects/logic");
  await button(page, "Use JavaScript").click();
  await editor(page).fill("// Mine\n");
  await button(page, "Check").click();
  await expect(page.getByRole("heading", { name: "0 of 20" })).toBeVisible(SLOW);

  await page.getByLabel("Part", { exact: true }).selectOption("2");
  await expect(page.getByRole("heading", { name: "7. Arc consistency" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "2. Entailment" })).toHaveCount(0);
  await button(page, "Start part 2").click();
  await button(page, "Check").click();
  await expect(page.getByText("✗ Arc consistency: 0 of")).toBeVisible(SLOW);
  await expect(page.getByRole("heading", { name: "0 of 20" })).toBeVisible(SLOW);
  expect(await savedBy(page, () => button(page, "Hand in").click())).toMatch(/^\/\/ Mine\n+\/\/ -+ Part 2/);
  await page.goto("#/projects");
  await page.reload();
  await expect(page.getByText("when last checked")).toHaveText([/^Part 1: 0 of 20/, /^Part 2: 0 of 20/]);

  await page.goto("#/projects/set");
  await page.getByRole("combobox", { name: "Project" }).selectOption("logic");
  await button(page, "Part 2").click();
  await button(page, "Make the assignment").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/, part 2$/);
  await page.getByRole("link", { name: "Try it as a student" }).click();
  await expect(page.getByRole("rowheader", { name: "7. Arc consistency" })).toBeVisible();
  await expect(page.getByText("other questions do not count")).toHaveCount(0);
});

test("code with no types is completed, and a check's game is watched with its values", async ({ page }) => {
  await page.goto("#/projects/learning");
  await button(page, "Use JavaScript").click();
  await editor(page).fill("export function valueIteration(world) {\n  world");
  await page.keyboard.type(".");
  const offers = page.getByRole("listbox", { name: "Completions" }).getByRole("option");
  await expect(offers).toHaveText([/^actions\(state/, /^outcomes/, /^states/]);

  await page.getByLabel("Part", { exact: true }).selectOption("2");
  await openFiles(page, { "learning.mjs": solution("learning.mjs") });
  await expect(button(page, "Undo")).toBeVisible();
  await button(page, "Check").click();
  await expect(page.getByRole("heading", { name: "20 of 20" })).toBeVisible(SLOW);
  const slider = page.getByRole("slider").first();
  await slider.fill("3");
  await expect(button(page, /^Watch Your best game/)).toBeVisible();
  await button(page, /^Watch Your worst game/).click();
  await expect(page.getByRole("heading", { level: 1, name: "Classroom" })).toBeVisible();
  await page.keyboard.press(".");
  await expect(page.getByRole("region", { name: "The bot's mind" }).getByRole("listitem").first()).toHaveText(/\d/);
  await page.goBack();
  await expect(slider).toHaveValue("3");
});

test.describe("on a phone", () => {
  test.use(SMALL_PHONE);

  test("a maze that is too wide for the screen follows the player", async ({ page }) => {
    const boardWith = (row) => ({
      title: "",
      rows: [row],
      marks: [{ tile: 9, tint: "good", strength: 1, text: "-1234" }],
    });
    const frames = ["P".padEnd(20), "P".padStart(20)].map((row) => ({ caption: "", boards: [boardWith(row)] }));
    await openPictures(page, [{ title: "Wide", picture: { kind: "maze", legend: "", rows: [" "], frames } }]);
    await expect(page.getByText("P", { exact: true })).toBeInViewport();
    await button(page, "Step back").tap();
    await expect(page.getByRole("slider")).toHaveValue("0");
    await expect(page.getByText("P", { exact: true })).toBeInViewport();
  });

  test("the page of project watch opens a tree at its root, and is found as it was after a game", async ({ page }) => {
    const replay = readFileSync("test/fixtures/replays/classroom-1.json", "utf8");
    const body = writePictures([
      { id: "minimax", title: "Minimax", picture: gameTree(4), score: 4, outOf: 4 },
      { id: "evaluation", title: "Evaluation", games: [{ title: "Your best game", replay }] },
    ]);
    await page.route("**/served.json", (route) => route.fulfill({ body }));
    await page.goto("#/projects/watch?file=served.json&question=minimax");
    const tree = page.getByRole("group", { name: "The tree" });
    await expect(tree.getByText("100", { exact: true })).toBeInViewport();
    await button(page, /^Open ↑ ▲ 102$/).tap();
    await expect(tree.getByText("100", { exact: true })).toHaveCount(0);
    await expectAccessible(page);

    await button(page, "Watch Your best game").tap();
    await expect(page.getByRole("heading", { level: 1, name: "Classroom" })).toBeVisible();
    await page.getByRole("link", { name: "Back" }).tap();
    await expect(button(page, "Watch Your best game")).toBeInViewport();
    await button(page, "Back up the tree").tap();
    await expect(tree.getByText("100", { exact: true })).toBeVisible();

    await page.goto("#/projects/watch?file=../elsewhere.json");
    await expect(page.getByRole("alert")).toContainText("not being served");
  });
});
