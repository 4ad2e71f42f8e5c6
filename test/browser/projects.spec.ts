import { solution } from "../course/projects/students.ts";
import { ghostlight, scratchFile } from "../support/cli.ts";
import { expectAccessible, savedBy } from "./checks.ts";
import { expect, test } from "./fixtures.ts";
import { button } from "./play.ts";
import { choose, SLOW } from "./project-steps.ts";

test("work is kept for each language, checked, and handed in as it stands @main", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("#/projects/search");
  await button(page, "Use JavaScript").click();
  await expect(page.getByText("problem.isGoal(state)").first()).toBeVisible();
  const wrong = solution("search.mjs").replace("cheapest, heuristic)", "cheapest)");
  await choose(page, "Open files", scratchFile("search.mjs", wrong));
  await expect(page.getByText("search.mjs is open.")).toBeVisible();
  await page.reload();
  await button(page, "Check").click();
  await expect(page.getByRole("heading", { name: "17 of 20" })).toBeVisible(SLOW);
  await expect(page.getByText("You never add the heuristic")).toBeVisible();
  await expectAccessible(page);
  expect(await savedBy(page, () => button(page, "Hand in").click())).toBe(wrong);
  expect(fetched.filter((url) => url.includes("pyodide"))).toEqual([]);

  await choose(page, "Open files", scratchFile("other.mjs", "export function depthFirst() {}"));
  await expect(button(page, "Undo")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("heading", { name: "17 of 20" })).toBeVisible();
  await expect(page.getByText("Your code has changed since this check.")).toBeVisible();
  await page.goto("#/deleted");
  await button(page, "Restore Search in JavaScript").click();
  await button(page, "Open").click();
  await expect(page.getByText("You never add the heuristic")).toBeVisible();
  await expect(page.getByText("Your code has changed since this check.")).toHaveCount(0);
});

test("pictures from the command line are stepped through", async ({ page }) => {
  const { stdout } = ghostlight("project", "check", scratchFile("learning.mjs", solution("learning.mjs")), "--json");
  await page.goto("#/projects");
  await choose(page, "Open pictures from the command line", JSON.parse(stdout).pictures);
  await button(page, "Step back").first().click();
  await expect(page.getByText("After sweep 7,")).toBeVisible();
});

test("Python is fetched once, names the line of an endless loop, and plays in the workshop", async ({ page }) => {
  test.slow();
  await page.goto("#/projects/search");
  await button(page, "Use Python").click();
  const looping = `def depth_first(problem):\n    while True: pass\n${solution("search.py").replace("def depth_first", "def other")}`;
  await choose(page, "Open files", scratchFile("search.py", looping));
  await expect(page.getByText("search.py is open.")).toBeVisible();
  await button(page, "Check").click();
  await expect(page.getByRole("heading", { name: "18 of 20" })).toBeVisible(SLOW);
  await expect(page.getByText("search.py:2: Your code was still running")).toBeVisible();
  await page.getByLabel("Language").selectOption("js");
  await expect(page.getByText("Press Check, and your marks show here.")).toBeVisible();
  await button(page, "Check").click();
  await expect(page.getByRole("heading", { name: "0 of 20", exact: true })).toBeVisible(SLOW);
  await page.getByRole("link", { name: "All projects" }).click();
  await expect(page.getByText("when last checked")).toHaveText([
    /^Part 1: 0 of 20 in JavaScript/,
    /^Part 1: 18 of 20 in Python/,
  ]);

  await page.route(/pyodide|python_stdlib/, (route) => route.abort());
  await page.goto("#/workshop");
  await page.reload();
  await button(page, "New").click();
  await page.getByRole("button", { name: /In Python/ }).click();
  await button(page, "Watch").click();
  const bot = "src/web/pages/workshop/templates/in-python.py";
  const [{ ticks }] = JSON.parse(ghostlight("run", "classroom", "--bot", bot, "--json").stdout).results;
  await expect(page.getByText(`after ${ticks} turns`)).toBeVisible(SLOW);

  await button(page, "File").click();
  await choose(page, "Open a file", scratchFile("stuck.py", "def create_bot(context):\n    while True: pass\n"));
  await button(page, "Allow it to run").click();
  await button(page, "Watch").click();
  await expect(page.getByText("Line 2: Your code ran for 3 seconds")).toBeVisible(SLOW);
});
