import { readFileSync } from "node:fs";
import { ghostlight, scratchFile } from "../support/cli.ts";
import { expect, test } from "./fixtures.ts";
import { playTo, showFrames, takeOverFrames, tickOnScreen } from "./frames.ts";
import { button, chooseFromMenu, copyMomentLink, openGame, playUntilOver, stat } from "./play.ts";

async function openReplay(page, path) {
  const chooser = page.waitForEvent("filechooser");
  await chooseFromMenu(page, "Open a replay");
  await (await chooser).setFiles(path);
}

test("tick 10 reads 36 against 40 and 61 against 85, here and through a link @main", async ({ page }) => {
  await openGame(page, "dot-muncher?seed=1");
  await page.keyboard.press("m");
  await button(page, "Next choice").click();
  expect(await tickOnScreen(page)).toBe(10);

  await button(page, "Red").click();
  await expect(page.getByRole("row", { name: /Left/ })).toContainText("(8 − 8)² + (9 − 15)² = 36");
  await expect(page.getByRole("row", { name: /Right/ })).toContainText("(10 − 8)² + (9 − 15)² = 40");
  await expect(page.getByRole("row", { name: /Up/ })).toContainText("ruled out: a wall");
  await button(page, "Teal").click();
  await expect(page.getByText("Left scores 37, right 37: left wins the tie.")).toBeVisible();
  await button(page, "Pink").click();
  await expect(page.getByText("Left scores 61, right 85: left wins.")).toBeVisible();

  const link = await copyMomentLink(page);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(button(page, "Pink")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("Left scores 61, right 85: left wins.")).toBeVisible();
  expect(await tickOnScreen(page)).toBe(10);
});

test("an eaten dot leaves the board, and is back after a rewind", async ({ page }) => {
  // Dot Muncher's maze is 20 by 21, and its first step eats the dot on (8, 15).
  const isDotPainted = () =>
    page.evaluate(() => {
      const canvas = document.querySelector(".board canvas");
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy.drawImage(canvas, -Math.floor((8.5 / 20) * canvas.width), -Math.floor((15.5 / 21) * canvas.height));
      return copy.getImageData(0, 0, 1, 1).data[3] === 255;
    });
  await openGame(page, "dot-muncher?seed=1");
  await button(page, "Start").click();
  await playTo(page, 5);
  expect(await isDotPainted()).toBe(true);
  await playTo(page, 40);
  expect(await isDotPainted()).toBe(false);
  await page.getByRole("slider", { name: "Timeline" }).fill("5");
  await showFrames(page, 1);
  expect(await isDotPainted()).toBe(true);
});

test("the gauges, the tick and the marks keep up with a game in play @main", async ({ page }) => {
  await openGame(page, "arcade?seed=1&minds=1");
  await button(page, "Start").click();
  // Level 1 scatters for 7 seconds. In play the words may be half a second behind.
  await playTo(page, 240);
  await expect(page.locator(".minds-gauges div").first()).toHaveText(/^Scatter ends in3\.[0-5] s$/);
  await expect(page.getByText(/^tick (2[1-3]\d|240) of \1$/)).toBeVisible();
  await expect(page.locator(".timeline-marks span")).toHaveCount(0);

  while ((await stat(page, "Lives").textContent()) === "3") await showFrames(page, 30);
  const deathTick = await tickOnScreen(page);
  await playTo(page, deathTick + 200);
  await button(page, "Pause").click();
  await expect(page.getByText("life lost")).toBeVisible();
  const row = await page.locator(".timeline-marks").boundingBox();
  const mark = await page.locator(".timeline-marks .life-lost").boundingBox();
  expect((mark.x + mark.width / 2 - row.x) / row.width).toBeCloseTo(deathTick / (deathTick + 200), 2);
});

test("neither canvas of the board drifts as a game is painted @main", async ({ page }) => {
  const transforms = () =>
    page
      .locator(".board canvas")
      .evaluateAll((canvases) =>
        canvases.flatMap((canvas) => [...canvas.getContext("2d").getTransform().toFloat64Array()]),
      );
  await openGame(page, "arcade?seed=1&minds=1");
  await button(page, "Start").click();
  await playTo(page, 1);
  const before = await transforms();
  await showFrames(page, 900);
  const drift = (await transforms()).map((value, index) => Math.abs(value - before[index]));
  // In pixels. Browsers keep a transform in single precision, which allows about this much rounding.
  expect(Math.max(...drift)).toBeLessThan(0.0002);
});

test("rewinding, replaying at fourfold speed, and playing on from there", async ({ page }) => {
  await openGame(page, "dot-muncher?seed=1");
  await button(page, "Start").click();
  await playTo(page, 40);
  await page.getByLabel("Timeline").fill("16");
  await expect(stat(page, "Score")).toHaveText("20");
  await button(page, "Back one tick").click();
  await expect(stat(page, "Score")).toHaveText("10");

  await page.getByLabel("Speed").selectOption("4");
  await button(page, "Watch").click();
  await showFrames(page, 2);
  expect(await tickOnScreen(page)).toBe(23);
  await showFrames(page, 30);
  expect(await tickOnScreen(page)).toBe(40);

  await page.getByLabel("Timeline").fill("0");
  await button(page, "Play on from here").click();
  await expect(page.getByText("tick 0 of 0")).toBeVisible();
  await expect(page.getByLabel("Speed")).toHaveValue("1");
  await playUntilOver(page);
  await expect(page.getByRole("main").getByText("sets no best score: it was rewound")).toBeVisible();
});

test("Why did I die? names the catcher, shows an escape that works, and costs nothing", async ({ page }) => {
  await openGame(page, "dot-muncher?seed=1");
  await button(page, "Start").click();
  await playTo(page, 181);
  await expect(stat(page, "Lives")).toHaveText("2");
  await button(page, "Why did I die?").click();
  await expect(
    page.getByText(/while Red closed in\. Even at the last instant .+: go right 16 tiles, .+, then/),
  ).toBeVisible();
  await page
    .getByRole("button", { name: /Red, .* before/ })
    .first()
    .click();
  await expect(page.getByRole("table")).toContainText("The lowest squared distance wins");

  await button(page, "Show me").click();
  await showFrames(page, 150, 100);
  await expect(page.getByText("tick 360 of 360")).toBeVisible();
  await expect(page.getByText("life lost")).toHaveCount(0);

  await button(page, "Back to the game").click();
  await button(page, "Resume").click();
  await showFrames(page, 150, 100);
  await expect(page.getByText("A new best score!")).toBeVisible();
});

test("an unfinished game survives a reload, a bad link and a bad file @main", async ({ page }) => {
  await openGame(page, "arcade");
  await button(page, "Start").click();
  await playTo(page, 100);
  const score = await stat(page, "Score").textContent();
  await page.reload();
  await expect(button(page, "Resume")).toBeVisible();
  await expect(stat(page, "Score")).toHaveText(score);

  const link = await copyMomentLink(page);
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cut off");
  await expect(page.getByText("tick 100 of 100")).toBeVisible();
  await openReplay(page, scratchFile("new.json", '{"format":"ghostlight-replay","version":99}'));
  await expect(page.getByRole("alert")).toContainText("newer");
  await expect(page.getByText("tick 100 of 100")).toBeVisible();
});

test("replays pass between the app and the command line, by picker and by drop", async ({ page }) => {
  await openGame(page, "dot-muncher");
  await button(page, "Start").click();
  await playTo(page, 50, { 10: "ArrowRight" });
  const download = page.waitForEvent("download");
  await chooseFromMenu(page, "Save replay");
  expect(ghostlight("replay", await (await download).path()).status).toBe(0);

  const path = scratchFile("arcade.json", "");
  const [{ ticks }] = JSON.parse(ghostlight("run", "arcade", "--save-replay", path, "--json").stdout).results;
  await openReplay(page, path);
  await expect(page.getByText(`tick 0 of ${ticks}`)).toBeVisible();

  await page.goto("#/");
  await expect(page.getByRole("heading", { name: "Ghostlight" })).toBeVisible();
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "arcade.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    readFileSync(path, "utf8"),
  );
  await expect(page.getByText(`tick 0 of ${ticks}`)).toBeVisible();
});

test("the space bar pauses and resumes after a click on a button", async ({ page }) => {
  await openGame(page, "arcade");
  await button(page, "Start").click();
  await button(page, "Minds").click();
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
});

test("the daily challenge has the date's seed", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 14, 12));
  await page.goto("#/");
  await page.getByRole("link", { name: "Daily challenge" }).click();
  await expect(page.getByText("the same seed for 2027-03-14")).toBeVisible();
  await button(page, "Menu").click();
  await expect(page.getByText("Seed 20270314")).toBeVisible();
});

test("a bot can be watched, with its values and its view", async ({ page }) => {
  await takeOverFrames(page);
  await page.goto("#/play/dot-muncher?seed=1&bot=expert");
  await expect(page.getByRole("region", { name: "Minds" })).toBeVisible();
  await playTo(page, 8);
  const mind = page.getByRole("region", { name: "The bot's mind" });
  await expect(mind).toContainText("After tick 7 the bot chose");
  await expect(mind.getByRole("listitem")).toHaveCount(3);
  await mind.getByText("What it saw").click();
  await expect(mind).toContainText('legal: ["down","left","right"]');
});

test("a saved replay shows a bot's values, stats and painting tick by tick, also after a reload", async ({ page }) => {
  const bot = scratchFile(
    "painter.mjs",
    `export default () => ({ act: ({ tick }) => ({ action: "stop", values: { stop: tick }, stats: { nodes: 7 * tick },
      paint: { tiles: [{ x: 1, y: 1, color: "#00ff00" }] } }) });`,
  );
  const replay = scratchFile("painted.json", "");
  ghostlight("run", "classroom", "--bot", bot, "--max-ticks", "5", "--save-replay", replay);
  await openGame(page, "classroom?seed=2");
  await openReplay(page, replay);
  await expect(page.getByText("turn 0 of 5")).toBeVisible();
  await page.reload();
  await page.getByLabel("Timeline").fill("3");
  await showFrames(page, 30);
  await expect(page.getByRole("region", { name: "The bot's mind" })).toContainText(/After turn 2.*stop 2.*nodes 14/);
});
