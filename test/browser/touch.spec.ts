/** Every game from start to finish by touch alone, on a small phone. */
import { createGame } from "../../src/index.ts";
import { expect, SMALL_PHONE, test } from "./fixtures.ts";
import { playTo, showFrames, tickOnScreen } from "./frames.ts";
import { cell, message, trace } from "./ghost-buster.ts";
import { button, openGame, playUntilOver, stat, touchDown } from "./play.ts";

test.use(SMALL_PHONE);

for (const game of ["dot-muncher", "four-ghosts", "arcade"]) {
  test(`${game}: start, eat, pause, lose, ask why and start again`, async ({ page }) => {
    await openGame(page, `${game}?seed=1`);
    const dots = await stat(page, "Dots left").textContent();
    await button(page, "Start").tap();
    await button(page, "Right").tap();
    await playTo(page, 24);
    await expect(stat(page, "Score")).not.toHaveText("0");
    const pad = await page.locator(".pad").boundingBox();
    await button(page, "Pause").tap();
    await expect(page.getByLabel("Timeline")).toBeVisible();
    expect(await page.locator(".pad").boundingBox()).toEqual(pad);
    await button(page, "Resume").tap();
    await playUntilOver(page);
    await expect(page.getByText("A new best score!")).toBeVisible();

    await button(page, "Why did I die?").tap();
    const notes = page.locator(".bottom-sheet-content");
    await expect(button(page, "Try it")).toBeInViewport({ ratio: 1 });
    const { height } = await notes.boundingBox();
    const handle = await button(page, "Pull the sheet up").boundingBox();
    const finger = await touchDown(page, handle.x + handle.width / 2, handle.y + 10);
    await finger.slide(0, -100);
    await finger.lift();
    await expect(button(page, "Push the sheet down")).toBeVisible();
    expect((await notes.boundingBox()).height).toBeGreaterThan(height + 100);
    // Chromium takes a tap just after a flick for a wish to stop it.
    await expect(async () => {
      await button(page, "Back to the game").tap();
      await expect(button(page, "Start again")).toBeVisible({ timeout: 500 });
    }).toPass();
    await button(page, "Start again").tap();
    await expect(stat(page, "Dots left")).toHaveText(dots);
  });
}

test("classroom: one curved swipe is one turn, and the game can be played out", async ({ page }) => {
  const game = createGame("classroom", { seed: 1 });
  await openGame(page, "classroom?seed=1");
  await button(page, "Start").tap();
  const finger = await touchDown(page, 180, 200);
  await finger.slide(-60, 0);
  await finger.slide(90, 30);
  await finger.lift();
  expect(await tickOnScreen(page)).toBe(1);
  game.step("left");
  while (game.status === "playing") {
    const [move] = game.legal;
    await button(page, move[0].toUpperCase() + move.slice(1)).tap();
    game.step(move);
  }
  await showFrames(page, 20, 100);
  await expect(page.locator(".play-score")).toHaveText(`${game.score}`);
});

test("ghost-buster: the walk-through leads from the goal to a win, with north up and no small print", async ({
  page,
}) => {
  const [{ ghost }] = trace(["sense 0 0"], "--seed", "101");
  const step = (text) => expect(page.locator('.walk-through [aria-hidden="false"]')).toContainText(text);
  await page.goto("#/play/ghost-buster?seed=101");
  await expect(message(page)).toContainText("A ghost hides on this grid. Find it, then bust it.");
  await expect(page.locator(".gb-figure")).toHaveCount(0);
  await step("Press Read");
  await button(page, "Read").tap();
  await expect(message(page)).toContainText("says red (this very cell) and south-west. The chance there is now 0.07");
  await step("brighter is likelier");
  const [here, southWest] = [
    await cell(page, { x: 6, y: 3 }).boundingBox(),
    await cell(page, { x: 5, y: 4 }).boundingBox(),
  ];
  expect([Math.sign(southWest.x - here.x), Math.sign(southWest.y - here.y)]).toEqual([-1, 1]);
  const sizes = await page
    .locator("main *:visible")
    .evaluateAll((parts) => parts.map((part) => Number.parseFloat(getComputedStyle(part).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(10);

  await cell(page, ghost).tap();
  await button(page, "Read").tap();
  await step("press Bust");
  await button(page, "Bust").tap();
  await expect(message(page)).toContainText(/You win!.*Your score is 13.*A new best/);
  await expect.poll(async () => (await cell(page, ghost).locator("svg").boundingBox()).width).toBeGreaterThan(18);
});

test("ghost-buster: scrolling the sandbox paints nothing, and a tap can be undone", async ({ page }) => {
  await page.goto("#/play/ghost-buster");
  await button(page, "Menu").tap();
  await button(page, "Sandbox").tap();
  const painted = page.getByRole("button", { name: /weight 10$/ });
  await button(page, "(6, 3) weight 1").tap();
  await expect(painted).toHaveCount(1);
  await button(page, "Undo").tap();
  const { x, y } = await button(page, "(2, 2) weight 1").boundingBox();
  const finger = await touchDown(page, x + 5, y + 5);
  await finger.slide(0, -120);
  await finger.lift();
  await expect.poll(() => page.getByRole("dialog").evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(50);
  await expect(painted).toHaveCount(0);
});

test("hunt: things come in as they matter, a double tap busts once, and a loss shows the truth", async ({ page }) => {
  const turns = page.locator(".hunt-tally div", { hasText: "Turns" }).locator("dd");
  await page.goto("#/play/hunt?seed=9");
  await expect(page.getByRole("main").getByRole("button")).toHaveCount(6);
  expect(await page.locator(".hunt-side > :not(.hunt-message)").allInnerTexts()).not.toContainEqual(
    expect.stringContaining("%"),
  );
  await button(page, /^Wait/).tap();
  await button(page, /^Wait/).tap();
  await button(page, /^Aqua/).tap();
  await button(page, /^Wait/).tap();
  await expect(button(page, /^Aqua/)).toHaveAttribute("aria-pressed", "false");

  await button(page, /^Bust/).dblclick();
  await expect(turns).toHaveText("296");
  await expect(page.locator(".hunt-message")).toContainText("misses");
  expect((await page.locator(".hunt-message").boundingBox()).height).toBeGreaterThan(10);
  await expect(page.getByRole("region", { name: "Walk-through" })).toBeVisible();
  await expect(async () => {
    await button(page, /^Bust/)
      .tap({ timeout: 1000 })
      .catch(() => {});
    await expect(page.getByRole("heading", { name: /^You lose/ })).toBeVisible({ timeout: 400 });
  }).toPass({ intervals: [0] });
  await page.reload();
  for (const { name, personality } of createGame("hunt", { seed: 9 }).snapshot().ghosts) {
    await expect(button(page, new RegExp(`^${name}`, "i"))).toHaveText(
      new RegExp(`(Got away|Busted): ${personality}$`),
    );
  }
});

test("hunt: a swipe changes nothing while the past is on screen", async ({ page }) => {
  await page.goto("#/play/hunt?seed=9");
  await button(page, "Skip").tap();
  for (let turn = 0; turn < 4; turn++) await button(page, /^Wait/).tap();
  await button(page, "History").tap();
  await page.getByLabel("Timeline").fill("2");
  const finger = await touchDown(page, 200, 200);
  await finger.slide(-80, 0);
  await finger.lift();
  await expect(page.locator(".hunt-message")).toContainText("Play on from here");
  await expect(page.getByText("turn 2 of 4")).toBeVisible();
});
