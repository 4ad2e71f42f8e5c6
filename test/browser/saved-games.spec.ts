import { readFileSync } from "node:fs";
import { createGame } from "../../src/index.ts";
import { scratchFile } from "../support/cli.ts";
import { expect, test } from "./fixtures.ts";
import { playTo, takeOverFrames, tickOnScreen } from "./frames.ts";
import { cell, counters, message, trace } from "./ghost-buster.ts";
import { button, chooseFromMenu, copyMomentLink, openGame, stat } from "./play.ts";

const onScreen = (page, text) => expect(page.getByText(text, { exact: true })).toBeVisible();

async function goHome(page) {
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("heading", { name: "Ghostlight" })).toBeVisible();
}

async function stay(page, turns) {
  for (let turn = 0; turn < turns; turn++) await button(page, "Stay").click();
}

test("a link opens at its own tick, with what was played on from it on offer @main", async ({ page }) => {
  const game = createGame("four-ghosts");
  while (game.tick < 76) game.step();
  const link = `${game.link().replace(/^[^#]*/, "")}&tick=76`;
  await takeOverFrames(page);
  await page.goto(link);
  await button(page, "Resume").click();
  await playTo(page, 150);
  await page.reload();
  await onScreen(page, "tick 150 of 150");
  await goHome(page);
  await expect(page.getByRole("region", { name: "Carry on" })).toContainText(/Four Ghosts.*from a link/);

  await page.goto(link);
  await onScreen(page, "tick 76 of 76");
  await button(page, "Carry on").click();
  await onScreen(page, "tick 150 of 150");
});

test("asking for a bot gives the bot, which leaves Minds off for the next game", async ({ page }) => {
  await takeOverFrames(page);
  await page.goto("#/play/arcade?bot=greedy");
  await expect(page.getByRole("region", { name: "Minds" })).toBeVisible();
  await playTo(page, 20);
  await button(page, "Play on from here").click();
  await playTo(page, 60);
  await chooseFromMenu(page, "The greedy bot");
  await expect.poll(() => tickOnScreen(page)).toBe(0);
  await playTo(page, 20);
  await expect(page.getByRole("region", { name: "The bot's mind" })).toBeVisible();

  await chooseFromMenu(page, "New game");
  await onScreen(page, "tick 0 of 0");
  await expect(button(page, "Minds")).toHaveAttribute("aria-pressed", "false");
  await page.goto("#/play/arcade");
  await onScreen(page, "tick 60 of 60");
});

test("a new game is new, and the one that it replaces can be got back", async ({ page }) => {
  await openGame(page, "arcade?level=5");
  await button(page, "Start").click();
  await playTo(page, 40);
  await expect(page.getByRole("status").getByText("sets no best score: it is practice")).toBeVisible();
  await page.keyboard.press("p");
  await button(page, "New game").click();
  await onScreen(page, "tick 0 of 0");
  await button(page, "Go back").click();
  await onScreen(page, "tick 40 of 40");

  await chooseFromMenu(page, "Ordinary game");
  await page.getByLabel("Begin at").selectOption("5");
  await expect(stat(page, "Level")).toHaveText("5");
  await onScreen(page, "tick 0 of 0");
  await chooseFromMenu(page, "Carry on");
  await button(page, /^Remove Arcade/).click();
  await button(page, "Undo").click();
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /Arcade/ })
    .click();
  await onScreen(page, "tick 40 of 40");
});

test("a new game after a link has the link's rules", async ({ page }) => {
  const hunt = createGame("hunt", { options: { difficulty: "hard" } });
  hunt.step("wait");
  await page.goto(hunt.link().replace(/^[^#]*/, ""));
  await chooseFromMenu(page, "New game");
  await expect(page).toHaveURL(/difficulty=hard&new=1$/);
  await expect(page.locator(".hunt-tally")).toContainText("Busts5Turns100");

  const buster = createGame("ghost-buster", { options: { sandbox: { width: 4, height: 3, credit: 9, busts: 3 } } });
  buster.step("sense 0 0");
  await page.goto(buster.link().replace(/^[^#]*/, ""));
  await expect(page.getByRole("heading", { name: "Ghost Buster" })).toBeVisible();
  await chooseFromMenu(page, "New game");
  await expect(page).toHaveURL(/sandbox=.*&new=1$/);
  await expect(counters(page)).toContainText(/Busts 3.*Credit 9/);
});

test("a rewind outlasts a reload, and so does what it replaced", async ({ page }) => {
  await openGame(page, "classroom?seed=1");
  await stay(page, 4);
  await page.getByLabel("Timeline").fill("1");
  await expect(page.getByText("sets no best score")).toHaveCount(0);
  await button(page, "Play on from here").click();
  await expect(page.getByText("sets no best score: it was rewound")).toBeVisible();
  await page.reload();
  await onScreen(page, "turn 1 of 1");
  await stay(page, 1);
  await expect(page.getByText("sets no best score: it was rewound")).toBeVisible();
  await chooseFromMenu(page, "Carry on");
  await page.getByRole("link", { name: /before a rewind/ }).click();
  await onScreen(page, "turn 4 of 4");
});

test("a loss below zero is kept among the best, and both it and its replay outlast a reload", async ({ page }) => {
  await openGame(page, "classroom?seed=1");
  const game = createGame("classroom", { seed: 1 });
  await button(page, "Start").click();
  for (; game.status === "playing"; game.step("stop")) await page.keyboard.press("Space");
  expect(game.score).toBeLessThan(-500);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Game over" })).toBeVisible();
  await button(page, `Watch the game of ${game.score}`).click();
  await onScreen(page, `turn 0 of ${game.tick}`);
  await page.reload();
  await onScreen(page, `turn 0 of ${game.tick}`);
});

test("two tabs on one game each keep their own line of play", async ({ page, context }) => {
  await openGame(page, "classroom?seed=1");
  await stay(page, 2);
  const other = await context.newPage();
  await other.goto("#/play/classroom");
  await stay(other, 3);
  await stay(page, 1);
  await expect(page.getByText("it was also played in another tab")).toBeVisible();
  await Promise.all([page.reload(), other.reload()]);
  await onScreen(page, "turn 3 of 3");
  await onScreen(other, "turn 5 of 5");
});

test("the daily Ghost Buster sets a best only at the first try", async ({ page }) => {
  const [{ ghost }] = trace(["sense 0 0"], "--seed", "20270314");
  async function bust(at) {
    await cell(page, at).click();
    await page.keyboard.press("b");
  }
  await page.goto("#/play/ghost-buster?daily=2027-03-14");
  for (const steps of [1, 2]) await bust({ x: (ghost.x + steps) % 13, y: ghost.y });
  await page.reload();
  await expect(message(page)).toContainText("You lose.");
  await goHome(page);
  await page.goto("#/play/ghost-buster?daily=2027-03-14");
  await bust(ghost);
  await expect(message(page)).toContainText(/You win!.*no best score: its seed has been played before/);
});

test("a link copied inside Why did I die? leads to the tick on screen", async ({ page }) => {
  await openGame(page, "dot-muncher?seed=1");
  await button(page, "Start").click();
  await playTo(page, 181);
  await button(page, "Why did I die?").click();
  await expect(page.getByRole("heading", { name: "Standing still under chase" })).toBeVisible();
  await page.getByLabel("Timeline").fill("150");
  await page.goto(await copyMomentLink(page));
  await expect(button(page, "Watch")).toBeVisible();
  expect(await tickOnScreen(page)).toBe(150);
});

test("an import names an item that it cannot read and leaves it out, and can be undone", async ({ page }) => {
  const good = readFileSync("test/fixtures/stored-v1.json", "utf8");
  const stored = (name) => page.evaluate((key) => localStorage.getItem(key), `ghostlight:${name}`);
  async function offer(text) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import").click()]);
    await chooser.setFiles(scratchFile("export.json", text));
    await button(page, "Replace them").click();
  }
  await page.goto("#/settings");
  await offer(good);
  const { items, ...head } = JSON.parse(good);
  const settings = '{"version":1,"data":{"pace":0.5}}';
  await offer(
    JSON.stringify({ ...head, items: { settings, "best-games": items["best-games"].replace("score", "scoer") } }),
  );
  await expect(page.getByText("Imported, except for best games.")).toBeVisible();
  expect([await stored("best-games"), await stored("settings")]).toEqual([items["best-games"], settings]);
  await button(page, "Undo").click();
  await expect(page.getByLabel("Pace of the chases")).toHaveValue("0.7");
});
