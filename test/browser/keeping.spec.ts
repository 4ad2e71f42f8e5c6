import { expectAccessible, savedBy } from "./checks.ts";
import { expect, test } from "./fixtures.ts";
import { playTo } from "./frames.ts";
import { cell, message, trace } from "./ghost-buster.ts";
import { testLayout } from "./layout.ts";
import { button, chooseFromMenu, openGame } from "./play.ts";
import { editor, write } from "./workshop.ts";

/** Takes all the room that the browser really gives the site. */
function fillStorage(page) {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
}

async function deleteDraft(page) {
  await button(page, "File").click();
  await button(page, "Delete").click();
}

test("with storage full nothing is called saved or kept, and an export has it all", async ({ page }) => {
  const [{ ghost }] = trace(["sense 0 0"], "--seed", "5");
  await page.goto("#/play/ghost-buster?seed=5");
  await fillStorage(page);
  await cell(page, ghost).click();
  await page.keyboard.press("b");
  await expect(message(page)).toContainText("Your best so far, but it could not be saved.");

  await page.goto("#/play/classroom?seed=1");
  await button(page, "Stay").click();
  await chooseFromMenu(page, "New game");
  await expect(page.getByText("Your last game could not be saved.")).toBeVisible();

  await page.goto("#/editor");
  await page.getByLabel("Title").fill("Attic");
  await button(page, "Save").click();
  await button(page, "Save in My mazes").click();
  await expect(page.getByText("Storage is full or blocked, so this is not saved.")).toBeVisible();
  await page.getByRole("link", { name: "Not saved" }).click();
  const { items } = JSON.parse(await savedBy(page, () => button(page, "Export now").click()));
  expect(Object.keys(items)).toEqual(expect.arrayContaining(["best-games", "unfinished-games", "mazes"]));

  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.getByLabel("Pace of the chases").selectOption("0.5");
  await expect(page.getByRole("link", { name: "Not saved" })).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem("ghostlight:mazes"))).toContain("Attic");
});

test("a second tab leaves the workshop's first on its own draft, and a deleted one outlasts a reload", async ({
  page,
  context,
}) => {
  await page.goto("#/workshop");
  await write(page, "// my own bot");
  const other = await context.newPage();
  await other.goto("#/workshop");
  await button(other, "New").click();
  await button(other, /^Tracker/).click();
  await expect(page.getByLabel("Draft").getByRole("option")).toHaveCount(2);
  await expect(editor(page)).toHaveText("// my own bot");

  await deleteDraft(page);
  await page.reload();
  await button(page, "File").click();
  await page.getByRole("link", { name: "Recently deleted" }).click();
  await expectAccessible(page);
  await button(page, "Restore Nearest dot").click();
  await button(page, "Open").click();
  await expect(editor(page)).toHaveText("// my own bot");
});

test("a new draft does not inherit the chart of a deleted one", async ({ page }) => {
  const chart = page.getByRole("region", { name: "What it did" }).getByText("Expert", { exact: true });
  await page.goto("#/workshop");
  await button(page, /^Run \d+ seeds/).click();
  await button(page, "Stop").click();
  await expect(chart).toBeVisible();
  await deleteDraft(page);
  await expect(page.getByText('"Nearest dot" is in Recently deleted.')).toBeVisible();
  await expect(editor(page)).toBeVisible();
  await expect(chart).toHaveCount(0);
});

test("a game is at full speed and counts, if the pace is put back before Start", async ({ page }) => {
  await openGame(page, "dot-muncher?seed=1");
  for (const [pace, warnings] of [
    ["0.5", 1],
    ["1", 0],
  ]) {
    await chooseFromMenu(page, "Settings");
    await page.getByLabel("Pace of the chases").selectOption(pace);
    await button(page, "Close").click();
    await page.reload();
    await expect(button(page, "Start")).toBeVisible();
    await expect(page.getByText("sets no best score")).toHaveCount(warnings);
  }
  await button(page, "Start").click();
  await playTo(page, 30);
  await page.keyboard.press("p");
  const saved = await page.evaluate(() => JSON.parse(localStorage.getItem("ghostlight:unfinished-games")).data);
  expect(saved).toMatchObject([{ unranked: null }]);
});

test("a bot's win is the bot's", async ({ page }) => {
  await page.goto("#/play/ghost-buster?seed=1&bot=expert");
  await expect(message(page)).toContainText("The expert bot wins.");
});

testLayout("Recently deleted", async (page, check) => {
  await page.goto("#/workshop");
  await deleteDraft(page);
  await page.goto("#/editor");
  await page.getByLabel("Title").fill("A maze with a rather long title");
  await button(page, "Save").click();
  await button(page, "Save in My mazes").click();
  await button(page, "Open").click();
  await button(page, /^Delete A maze/).click();
  await page.getByRole("link", { name: "Recently deleted" }).click();
  await check("the list", button(page, /^Restore A maze/), { mayScroll: true });
  await button(page, "Delete all for good").click();
  await check("deleting for good", button(page, "Delete for good"));
  await button(page, "Delete for good").click();
  await expect(page.getByText("Nothing is here.")).toBeVisible();
});
