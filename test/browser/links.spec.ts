/** Following a link is never mistaken for a reload, and a reload never for a link. */

import { solve } from "../../src/games/outwit/solve.ts";
import { startState } from "../../src/games/outwit/state.ts";
import { createGame } from "../../src/index.ts";
import { generatePuzzle } from "../../src/puzzles/generate.ts";
import { followLink, tap } from "./finger.ts";
import { expect, SMALL_PHONE, test } from "./fixtures.ts";
import { button, chooseFromMenu } from "./play.ts";

test.use(SMALL_PHONE);

const huntTurns = (page) => page.locator(".hunt-tally div", { hasText: "Turns" }).locator("dd");

test("a replay's link opens the replay again, while a reload and Back find the game played on from it", async ({
  page,
}) => {
  const game = createGame("hunt", { seed: 9 });
  for (const action of ["wait", "wait"]) game.step(action);
  const link = `${game.link().replace(/^[^#]*/, "")}&tick=1`;
  await page.goto(link);
  await button(page, "Play on from here").tap();
  for (let turn = 0; turn < 3; turn++) await button(page, /^Wait/).tap();
  await page.reload();
  await expect(huntTurns(page)).toHaveText("296");
  await page.getByRole("link", { name: "Home" }).tap();
  await expect(page.getByRole("region", { name: "Carry on" })).toBeVisible();
  await page.goBack();
  await expect(huntTurns(page)).toHaveText("296");

  await followLink(page, link);
  await expect(huntTurns(page)).toHaveText("299");
  await page.reload();
  await expect(huntTurns(page)).toHaveText("299");
});

const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", stop: "x" };

/** Wins the endless puzzle that the address names, which shows that it is the one on screen. */
async function winEndless(page) {
  await expect(page).toHaveURL(/level=easy&seed=\d+$/);
  await expect(page.getByText(/^0 \/ par/)).toBeVisible();
  const seed = Number(/seed=(\d+)/.exec(page.url())[1]);
  const { moves } = solve(startState(generatePuzzle(seed, "easy")));
  for (const move of moves) await page.keyboard.press(KEYS[move]);
  await expect(page.getByText("Par!")).toBeVisible();
  return seed;
}

test("an endless puzzle stays through a reload and under a bot, and Next brings another", async ({ page }) => {
  await page.goto("#/puzzles");
  await tap(page.getByRole("link", { name: "Easy" }));
  await expect(page).toHaveURL(/seed=/);
  const address = page.url();
  await page.reload();
  const first = await winEndless(page);
  expect(page.url()).toBe(address);

  await tap(page.getByRole("link", { name: "Next" }));
  const second = await winEndless(page);
  expect(second).not.toBe(first);
  await chooseFromMenu(page, "The expert bot");
  await expect(page).toHaveURL(new RegExp(`level=easy&seed=${second}&bot=expert$`));
});

test("a bot plays the puzzle that was just won, and not the next of the campaign", async ({ page }) => {
  await page.goto("#/play/outwit");
  await expect(page.getByRole("heading", { name: "First Steps" })).toBeVisible();
  for (const move of ["left", "left", "up", "up", "right", "right"]) await page.keyboard.press(KEYS[move]);
  await expect(page.getByText("Par!")).toBeVisible();
  await chooseFromMenu(page, "The expert bot");
  await expect(page).toHaveURL(/puzzle=first-steps&bot=expert$/);
  await expect(page.getByRole("heading", { name: "First Steps" })).toBeVisible();
});

test("homework asks who is there after its link, Back or another site, but not after a reload", async ({ page }) => {
  const link = "#/homework/do?set=1-42-turns.targets.pen.bayes.sensors.tracking-1-4555";
  const question = page.getByRole("heading", { name: "Are you Ada?" });
  async function answerQuestion() {
    await expect(question).toBeVisible();
    await page.reload();
    await expect(question).toBeVisible();
    await button(page, "Yes, carry on").tap();
    await expect(button(page, "Hand in")).toBeVisible();
  }
  await page.goto(link);
  await page.getByLabel("Your name").fill("Ada");
  await page.getByLabel("Your code").fill("007");
  await button(page, "Start").tap();
  await page.reload();
  await expect(button(page, "Hand in")).toBeVisible();

  await followLink(page, link);
  await answerQuestion();

  await page.getByRole("link", { name: "Home" }).tap();
  await expect(page.getByRole("heading", { name: "Ghostlight" })).toBeVisible();
  await page.goBack();
  await answerQuestion();

  await page.goto("about:blank");
  await page.goBack();
  await answerQuestion();
});
