import type { Page } from "@playwright/test";
import { createGame } from "../../src/index.ts";
import { expect, SMALL_PHONE, test } from "./fixtures.ts";
import { showFrames, takeOverFrames } from "./frames.ts";
import { testLayout } from "./layout.ts";
import { button, chooseFromMenu, openGame, playUntilOver } from "./play.ts";

const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));
const firstButton = (page: Page, name: string) => button(page, name).first();

async function openReplay(page: Page, id, seed: number, actions: string[]) {
  const game = createGame(id, { seed });
  for (const action of actions) game.step(action);
  await takeOverFrames(page);
  await page.goto(new URL(game.link()).hash);
}
const POOR_HUNT = ["wait", "wait", "wait", "wait", "wait", "wait", "wait", "wait", "wait", "wait"];

async function showFramesUntil(page: Page, text: string) {
  await expect(async () => {
    await showFrames(page, 10, 100);
    expect(await page.getByText(text).count()).toBe(1);
  }).toPass({ intervals: [0] });
}

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("a chase is reviewed, shown and tried again, and nothing stored changes @main", async ({ page }) => {
    await openGame(page, "dot-muncher?seed=1");
    await button(page, "Start").click();
    await playUntilOver(page);
    await expect.poll(async () => (await stored(page))["ghostlight:progress"]).toContain('"standing-still":3');
    const before = await stored(page);

    await button(page, "Review").click();
    await expect(
      page.getByRole("heading", { name: "You lost 3 lives, and each time there was a way out." }),
    ).toBeFocused();
    await firstButton(page, "Show me").click();
    await showFramesUntil(page, "tick 360 of 360");
    await expect(page.getByText("life lost")).toHaveCount(0);

    await button(page, "Try it").click();
    await button(page, "Left").click();
    await showFramesUntil(page, "You were caught again.");
    await button(page, "Try again").click();
    // The try starts on tick 55. This is the way out, with each turn pressed half a step early.
    for (const [turn, ticks] of [
      ["Left", 117],
      ["Right", 128],
      ["Down", 16],
      ["Left", 16],
      ["Down", 16],
      ["Left", 0],
    ]) {
      await button(page, turn).click();
      await showFrames(page, ticks);
    }
    await showFramesUntil(page, "Better!");

    await button(page, "Back to the review").click();
    await button(page, "Back to the game").click();
    await expect(page.getByText("A new best score!")).toBeVisible();
    expect(await stored(page)).toEqual(before);

    await chooseFromMenu(page, "Best games");
    await expect(page.getByRole("img", { name: "Standing still under chase, game by game: 3" })).toBeVisible();
    await page.getByRole("link", { name: "Puzzles: Blinky" }).click();
    await expect(page).toHaveURL(/play\/outwit\?puzzle=first-steps/);
  });

  test("a replay of Ghost Buster is one tap from its review, and adds nothing to progress", async ({ page }) => {
    await openReplay(page, "ghost-buster", 5, ["sense 0 0", "bust 0 0", "bust 1 0"]);
    await button(page, "Review").tap();
    await firstButton(page, "Try it").tap();
    await page.locator(".gb-grid .gb-cell").first().tap();
    await button(page, "Read").tap();
    await expect(page.getByRole("heading", { name: "Not better yet" })).toBeVisible();
    await button(page, "Try again").tap();
    await button(page, "Read").tap();
    await expect(
      page.getByText("Reading (6, 3) was expected to give 1.60 bits, and no cell offered more."),
    ).toBeVisible();

    await button(page, "Show me").tap();
    await expect(button(page, "Before the move")).toHaveAttribute("aria-pressed", "true");
    await showFrames(page, 25, 100);
    await expect(button(page, "After it")).toHaveAttribute("aria-pressed", "true");
    expect(await stored(page)).not.toHaveProperty("ghostlight:progress");
  });
});

test("a hunt of one's own has no review until it is over", async ({ page }) => {
  await page.goto("#/play/hunt?seed=9");
  await button(page, /^Wait/).click();
  await button(page, "Menu").click();
  await expect(button(page, "Save replay")).toBeVisible();
  await expect(button(page, "Review this game")).toHaveCount(0);
  await button(page, "Close").click();
  await expect(async () => {
    await page.keyboard.press("b");
    expect(await button(page, "Review").count()).toBe(1);
  }).toPass({ intervals: [0] });
  await button(page, "Review").click();
  await firstButton(page, "Try it").click();
  await page.keyboard.press("x");
  await expect(page.getByText("Waiting risked a touch with a chance of")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(firstButton(page, "Try it")).toBeFocused();
});

testLayout("the review", async (page, check) => {
  const words = [page.locator(".review-words")];
  await openReplay(page, "four-ghosts", 1, Array(500).fill(null));
  await check("a replay", button(page, "Review"));
  await button(page, "Review").click();
  await expect(firstButton(page, "Show me")).toBeVisible();
  await check("a chase's review", button(page, "Back to the game"));
  await firstButton(page, "Show me").click();
  await check("a way out", button(page, "Try it"), { inView: words });
  await button(page, "Try it").click();
  await check("trying a chase", button(page, "Left"));

  for (const [id, seed, actions, move] of [
    ["ghost-buster", 5, ["sense 0 0"], "Read"],
    ["hunt", 9, POOR_HUNT, /^Wait/],
  ]) {
    await openReplay(page, id, seed, actions);
    await button(page, "Review").click();
    await firstButton(page, "Show me").click();
    await check(`a moment of ${id}`, button(page, "Try it"), { inView: words });
    await button(page, "Try it").click();
    await check(`trying ${id}`, button(page, move));
  }
});
