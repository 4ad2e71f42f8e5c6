import { expect, test } from "./fixtures.ts";
import { playTo, showFrames } from "./frames.ts";
import { message } from "./ghost-buster.ts";
import { testLayout } from "./layout.ts";
import { button, chooseFromMenu, openGame, playUntilOver } from "./play.ts";

testLayout("Dot Muncher", async (page, check) => {
  await openGame(page, "dot-muncher?seed=1");
  await check("the start", button(page, "Start"));
  await button(page, "Start").click();
  await playTo(page, 30);
  await check("in play", button(page, "Left"));
  await button(page, "Pause").click();
  await check("paused", button(page, "Resume"));
  await button(page, "Minds").click();
  await button(page, "Pink").click();
  await check("Minds", button(page, "Run the clock"));
  await button(page, "Minds").click();
  await button(page, "Resume").click();
  await playUntilOver(page);
  await check("the end", button(page, "Start again"));
  await button(page, "Why did I die?").click();
  await check("Why did I die?", button(page, "Back to the game"));
  await button(page, "Menu").click();
  await check("the menu", button(page, "New game"));
  await button(page, "Best games").click();
  await check("best games", button(page, /^Watch the game/));
});

testLayout("the other chases", async (page, check) => {
  await openGame(page, "arcade");
  await check("Arcade", button(page, "Start"));
  await page.goto("#/play/four-ghosts?bot=greedy");
  await button(page, "Pause").click();
  await check("a bot", button(page, "Play on from here"));
  await page.goto("#/play/classroom?seed=1");
  await check("Classroom", button(page, "Start"));
  await button(page, "Start").click();
  await button(page, "Stay").click();
  await showFrames(page, 20);
  await button(page, "Minds").click();
  await check("Classroom with Minds", button(page, "Stay"));
  await chooseFromMenu(page, "Choose a maze");
  await check("the mazes", page.getByRole("link", { name: "Open the editor" }));
});

testLayout("Minds", async (page, check) => {
  await openGame(page, "four-ghosts?seed=1&minds=1");
  await button(page, "Start").click();
  await playTo(page, 240);
  await button(page, "Pause").click();
  // Inky has the longest sentence.
  await button(page, "Inky").click();
  const sums = await page.locator(".choice tr:not(.dim)").all();
  expect(sums.length).toBeGreaterThan(1);
  await check("a choice", button(page, "Next choice"), { inView: [page.locator(".choice p"), ...sums] });
});

test("beside the board, Minds has its ghosts in one even row and each sum on one line", async ({ page }) => {
  await openGame(page, "arcade?seed=1&minds=1");
  await button(page, "Start").click();
  await playTo(page, 240);
  await button(page, "Pause").click();
  await button(page, "Blinky").click();
  const boxesOf = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  for (const size of [
    { width: 900, height: 660 },
    { width: 1180, height: 780 },
    { width: 1280, height: 720 },
  ]) {
    await page.setViewportSize(size);
    const pictureTops = (await boxesOf(".minds-cast button > *")).map(({ top }) => top);
    expect(pictureTops, `at ${size.width}`).toEqual(Array(4).fill(pictureTops[0]));
    const rowHeights = (await boxesOf(".choice tr")).map(({ height }) => height);
    expect(rowHeights).toHaveLength(4);
    // One line of text is about 25 px tall.
    expect(Math.max(...rowHeights), `at ${size.width}`).toBeLessThan(32);
  }
});

testLayout("Ghost Buster", async (page, check) => {
  await page.goto("#/play/ghost-buster?seed=101");
  await check("the start", button(page, "Read"));
  await button(page, "Read").click();
  await check("a reading", button(page, "Read"), { inView: [message(page), page.getByLabel("Walk-through")] });
  await button(page, "Skip").click();
  const place = await page.getByRole("grid").boundingBox();
  for (const name of ["Why?", "Log", "Options"]) {
    await button(page, name).click();
    expect(await page.getByRole("grid").boundingBox(), name).toEqual(place);
    const inView = name === "Why?" ? [page.locator(".gb-why table")] : [];
    await check(name, button(page, "Back to the game"), { inView });
  }
  for (const name of ["Percentage", "Directions", "View", "Back to the game", "Advisor"]) {
    await button(page, name).click();
    expect(await page.getByRole("grid").boundingBox(), name).toEqual(place);
  }
});

testLayout("Ghost Buster's messages", async (page, check) => {
  await page.goto("#/play/ghost-buster?seed=101");
  await button(page, "Read").click();
  for (const name of ["Skip", "Options", "Percentage", "Back to the game", "Advisor"]) await button(page, name).click();
  await check("advice", button(page, "Read"), { inView: [message(page)] });
  for (let credit = 14; credit > 1; credit--) await page.keyboard.press("r");
  await expect(message(page)).toContainText("Last credit");
  await check("the last credit", button(page, "Bust"), { inView: [message(page)] });
  await button(page, "Bust").click();
  await check("the end", button(page, "New game"), { inView: [message(page)] });
});

testLayout("Ghost Buster's sandbox", async (page, check) => {
  await page.goto("#/play/ghost-buster?seed=101");
  await chooseFromMenu(page, "Sandbox");
  await check("the sandbox", button(page, "Play these rules"));
  await button(page, "Play these rules").click();
  await expect(button(page, "Time passes")).toBeVisible();
  await button(page, "Read").click();
  await check("a game in the sandbox", button(page, "Time passes"), { inView: [message(page)] });
});

testLayout("Hunt", async (page, check) => {
  await page.goto("#/play/hunt?seed=32&sensors=color,direction,sonar");
  await check("the start", button(page, /^Wait/));
  for (let turn = 0; turn < 10; turn++) await button(page, /^Wait/).click();
  await expect(message(page)).toContainText("You are touched");
  await button(page, /^Aqua/).click();
  await check("the walk-through", button(page, /^Bust/), { inView: [message(page)] });
  await button(page, "Got it").click();
  for (const name of ["Why this number?", "1 Predict", "Trackers", "History"]) {
    await button(page, name).click();
    const inView = [message(page), ...(await page.locator(".hunt-sum").all())];
    await check(name, button(page, "Back to the game"), { mayScroll: true, inView });
  }
  await button(page, "Back to the game").click();
  for (let bust = 0; bust < 8; bust++) await page.keyboard.press("b");
  await check("the end", button(page, "New game"));
  await chooseFromMenu(page, "Difficulty and sensors");
  await check("the set-up", button(page, "Start a new game"), { mayScroll: true });
});
