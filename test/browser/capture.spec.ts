import { loadReplay } from "../../src/index.ts";
import { mazeToParam } from "../../src/web/mazes/param.ts";
import { expectAccessible, savedBy } from "./checks.ts";
import { expect, SMALL_PHONE, test } from "./fixtures.ts";
import { showFrames, takeOverFrames } from "./frames.ts";
import { testLayout } from "./layout.ts";
import { button, chooseFromMenu, copyMomentLink, stat, touchDown } from "./play.ts";

/** Eight dots, so the goal is two. Blue's nearest are at x 7 and 8 of row 1, and red starts at 2 and 1. */
const LANES = ["##############", "#31    ..   .#", "#.##########.#", "#.   ..    24#", "##############"];
const ON_LANES = `maze=${mazeToParam({ title: "Lanes", rows: LANES })}&first=0&seed=1`;

const roster = (page) => page.getByRole("list", { name: "Runners" }).getByRole("listitem");
const message = (page) => page.locator(".capture-message");
/** Long enough for all four to move. */
const round = (page) => showFrames(page, 5, 62.5);

async function open(page, params) {
  await takeOverFrames(page);
  await page.goto(`#/play/capture?${params}`);
  await expect(page.getByRole("heading", { name: "Capture" })).toBeVisible();
  await showFrames(page, 1);
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await round(page);
  }
}

async function runnersNow(page) {
  const text = await savedBy(page, () => chooseFromMenu(page, "Save replay"));
  return loadReplay(text)
    .snapshot()
    .runners.map(({ x, y }) => [x, y]);
}

test("turn by turn, a raider carries two dots home and wins, with a reload on the way @main", async ({ page }) => {
  await open(page, `${ON_LANES}&mate=random&opponent=random`);
  await button(page, "Turn by turn").click();
  await press(page, "ArrowUp");
  await expect(stat(page, "moves")).toHaveText("300");
  await press(page, ...Array(6).fill("ArrowRight"));
  await expect(roster(page).first()).toHaveText("You raiding · carries 2");
  await expect(message(page)).toContainText("You carry enough to win.");

  await page.reload();
  await expect(stat(page, "moves")).toHaveText("294");
  await expect(page.getByRole("region", { name: "Score" })).toContainText("Random");
  await showFrames(page, 30, 100);
  await expect(stat(page, "moves")).toHaveText("294");
  await press(page, "a", "a");
  await expect(page.getByRole("heading", { name: "Red wins, 2 to 0" })).toBeVisible();
  await button(page, "Face greedy").click();
  await expect(page.getByRole("region", { name: "Score" })).toContainText("Greedy");
  await expect(stat(page, "red")).toHaveText("0");
});

test("at a steady pace a runner keeps going, and the menu stops the clock", async ({ page }) => {
  await open(page, `${ON_LANES}&mate=random&opponent=random`);
  await button(page, "Play at a steady pace").click();
  await showFrames(page, 20, 100);
  await expect(stat(page, "moves")).toHaveText("300");
  await page.keyboard.press("ArrowRight");
  await showFrames(page, 16, 62.5);
  expect((await runnersNow(page))[0]).toEqual([6, 1]);
  await showFrames(page, 20, 100);
  await expect(message(page)).toContainText("Paused.");
  await expect(stat(page, "moves")).toHaveText("296");
  await press(page, "ArrowRight");
  await button(page, "Go turn by turn").click();
  await showFrames(page, 20, 100);
  await expect(stat(page, "moves")).toHaveText("294");
});

test("looking back keeps its timeline at the end, and its speed stays out of the game", async ({ page }) => {
  await open(page, `${ON_LANES}&mate=random&opponent=random`);
  await button(page, "Play at a steady pace").click();
  await page.keyboard.press("x");
  await showFrames(page, 8, 62.5);
  await chooseFromMenu(page, "Look back");
  await page.getByLabel("Speed").selectOption("4");
  await page.getByRole("slider").press("End");
  await expect(message(page)).toContainText("this far");
  await button(page, "Play on from here").click();
  await page.keyboard.press("x");
  await showFrames(page, 16, 62.5);
  await expect(stat(page, "moves")).toHaveText("294");
});

test("a game that is carried on from a look back keeps the opponents hidden", async ({ page }) => {
  await open(page, "seed=1&first=0");
  await button(page, "Turn by turn").click();
  await press(page, "x", "x");
  await chooseFromMenu(page, "Look back");
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /Capture Tied, 298 to go/ }).click();
  await expect(button(page, "Red's view")).toHaveAttribute("aria-pressed", "true");
  await expect(roster(page).filter({ hasText: "hidden" })).toHaveCount(2);
});

test("two people are told whose turn it is, even beside the news", async ({ page }) => {
  await open(page, `${ON_LANES}&players=against&mate=random`);
  await button(page, "Turn by turn").click();
  const said = [];
  for (const key of "ddddda") {
    for (const each of [key, "Space"]) {
      await press(page, each);
      said.push(await message(page).textContent());
    }
  }
  expect(said.map((text) => text.slice(0, 17))).toEqual(
    Array(6).fill(["Player 2 to move.", "Player 1 to move."]).flat(),
  );
  expect(said.at(-1)).toContain("Player 1 banked 1 dot.");
});

test("a team's view shows its own bot's mind alone, and another maze keeps the bots", async ({ page }) => {
  await open(page, "bot=greedy&opponent=greedy&seed=1&first=0");
  await showFrames(page, 8, 62.5);
  await button(page, "Stop the clock").click();
  await page.getByRole("slider").fill("4");
  const mind = page.getByRole("region", { name: "The bot's mind" });
  await expect(mind).toContainText("After turn 3 Blue 2 chose");
  await button(page, "Red's view").click();
  await expect(mind).toHaveCount(0);
  await button(page, "Back one turn").click();
  await expect(mind).toContainText("After turn 2 Red 2 chose");
  await chooseFromMenu(page, "Choose a maze");
  await page.getByRole("button", { name: "Matinee" }).click();
  await expect(page.locator(".capture-team.red")).toHaveText(/Greedy0\/9/);
});

test("two people share a keyboard, and each gamepad steers its own runner", async ({ page }) => {
  await page.addInitScript(() => {
    window.held = [[], []];
    const pad = (held) => ({
      buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: held.includes(at) })),
      axes: [],
    });
    navigator.getGamepads = () => [null, ...window.held.map(pad)];
  });
  await open(page, `${ON_LANES}&players=against&mate=random`);
  await button(page, "Turn by turn").click();
  await press(page, "d");
  await expect(message(page)).toContainText("Player 2 to move.");
  await press(page, "ArrowLeft");
  await page.evaluate(() => Object.assign(window, { held: [[15], [14]] }).dispatchEvent(new Event("gamepadconnected")));
  await round(page);
  expect((await runnersNow(page)).slice(0, 2)).toEqual([
    [4, 1],
    [9, 3],
  ]);
});

test("a link shows either team's view or the truth, and can be played on from", async ({ page }) => {
  await open(page, "bot=greedy&opponent=random&seed=1&first=0");
  await showFrames(page, 8, 62.5);
  const hidden = async () => (await roster(page).allTextContents()).map((text) => text.includes("hidden"));
  expect(await hidden()).toEqual([false, false, false, false]);
  await button(page, "Red's view").click();
  await expect.poll(hidden).toEqual([false, false, true, true]);
  await button(page, "Blue's view").click();
  const link = await copyMomentLink(page);

  await page.goto("about:blank");
  await page.goto(`${link.replace(/tick=\d+/, "tick=4")}&red=${encodeURIComponent("<b>ada</b>")}`);
  await expect.poll(hidden).toEqual([true, true, false, false]);
  await expect(page.getByRole("region", { name: "Score" })).toContainText("<b>ada</b>");
  await expectAccessible(page);
  await button(page, "Play on from here").click();
  await expect.poll(hidden).toEqual([false, false, true, true]);
  await press(page, "x");
  await expect(stat(page, "moves")).toHaveText("298");
  await page.reload();
  await expect(page.locator(".capture-team.red")).toContainText("You");
  await page.goto("#/");
  await expect(
    page.getByRole("link", { name: /Capture Tied, 298 to go · against greedy · from a link/ }),
  ).toBeVisible();
});

test("a link with an unknown bot or a maze without teams says so", async ({ page }) => {
  await page.goto("#/play/capture?opponent=nobody");
  await expect(page.getByText("opponent must be one of random, greedy, expert")).toBeVisible();
  await page.goto("about:blank");
  await page.goto("#/play/capture?maze=classroom-tiny");
  await expect(page.getByText("Capture needs 4 starts")).toBeVisible();
});

test("the editor generates a maze for teams, keeps it fair and plays it", async ({ page }) => {
  await page.goto("#/editor");
  await button(page, "New").click();
  await page.getByLabel("Seed").fill("1");
  await button(page, "For Capture").click();
  await expect(page.getByText("two teams")).toBeVisible();
  await button(page, "Paint both halves alike").click();
  await page.locator("#editor-board").focus();
  await page.keyboard.press("Delete");
  await page.keyboard.press("o");
  await expect(page.getByText("The two halves differ")).toBeVisible();
  await button(page, "Copy red's half to blue's").click();
  await expect(page.getByText("two teams")).toBeVisible();
  await button(page, "Capture").click();
  await expect(button(page, "Play at a steady pace")).toBeFocused();
});

test("the workshop's team plays blue on an even seed, and opens in its own view", async ({ page }) => {
  await page.goto("#/workshop");
  await page.getByLabel("Game").selectOption("capture");
  await page.getByLabel("Seed").fill("2");
  await button(page, "Watch").click();
  await expect(page.getByText("your team, blue,")).toBeVisible();
  await page.getByRole("link", { name: "Step through it in Capture" }).click();
  await expect(button(page, "Blue's view")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".capture-team.blue")).toContainText("Your bot");
  await button(page, "Stop the clock").click();
  await page.getByRole("slider").fill("4");
  // Blue made one of any two moves in a row.
  const mind = page.getByRole("region", { name: "The bot's mind" });
  if (!(await mind.isVisible())) await button(page, "Back one turn").click();
  await expect(mind).toContainText("Blue");
});

test.describe("on an upright phone", () => {
  test.use(SMALL_PHONE);

  test("the board is turned, and so are the pad and swipes", async ({ page }) => {
    await open(page, `${ON_LANES}&mate=random&opponent=random`);
    await button(page, "Turn by turn").tap();
    const { width, height } = await page.getByRole("img").boundingBox();
    expect(height / width).toBeCloseTo(14 / 5, 1);
    await button(page, "Up").tap();
    await round(page);
    const finger = await touchDown(page, 180, 400);
    await finger.slide(0, -60);
    await finger.lift();
    await round(page);
    expect((await runnersNow(page))[0]).toEqual([4, 1]);
  });
});

testLayout("Capture", async (page, check) => {
  await page.goto("#/play/capture?seed=1&length=8");
  await check("the start", button(page, "Play at a steady pace"));
  await button(page, "Who plays").click();
  await check("who plays", button(page, "Start a new game"), { mayScroll: true });
  await button(page, "Close").click();
  await button(page, "Turn by turn").click();
  await check("a game", button(page, "Stay"));
  await button(page, "Go at a steady pace").click();
  await check("the end", button(page, "New game"));
  await page.keyboard.press("Comma");
  await check("a replay", button(page, "Play on from here"));
  await page.keyboard.press("Period");
  await check("the end of a replay", button(page, "New game"));
});
