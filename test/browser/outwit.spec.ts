import { readFileSync } from "node:fs";
import { solve } from "../../src/games/outwit/solve.ts";
import { startState } from "../../src/games/outwit/state.ts";
import { buildMaze } from "../../src/maze/build.ts";
import { expect, test } from "./fixtures.ts";
import { button, copyMomentLink } from "./play.ts";

const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", stop: "x" };

async function play(page, moves) {
  for (const move of moves) await page.keyboard.press(KEYS[move]);
}

test("a puzzle is lost, undone, hinted at and won, and the map remembers", async ({ page }) => {
  await page.goto("#/play/outwit");
  await expect(page.getByRole("heading", { name: "First Steps" })).toBeVisible();
  await play(page, ["stop"]);
  await expect(page.getByText("Blinky caught you.")).toBeVisible();
  await page.keyboard.press("z");
  await play(page, ["left", "left", "left"]);
  await page.reload();
  await button(page, "Hint").click();
  await button(page, "Undo 1").click();

  await button(page, "Peek").click();
  await play(page, ["up"]);
  await expect(page.getByText("If you go up: Blinky left.")).toBeVisible();
  await button(page, "Peek").click();
  await play(page, ["up", "up", "right", "right"]);
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await page.getByRole("link", { name: "Map" }).click();
  await expect(page.getByRole("heading", { name: "Outwit: 3 of 144" })).toBeVisible();
  await page.goto("#/play/outwit");
  await expect(page.getByRole("heading", { name: "The Long Way" })).toBeVisible();
});

test("the daily puzzles are those of the fixture, and make a streak @main", async ({ page }) => {
  const days = readFileSync("test/fixtures/daily-puzzles-1.txt", "utf8").split("\n");
  for (const [day, line] of days.slice(0, 2).entries()) {
    const { moves, par } = solve(startState(buildMaze(line.slice(9).split("/"))));
    await page.clock.setFixedTime(new Date(2027, 0, day + 1, 12));
    await page.goto(`#/play/outwit?daily=2027-01-0${day + 1}`);
    await expect(page.getByRole("heading", { name: `2027-01-0${day + 1}` })).toBeVisible();
    await expect(page.getByText(`par ${par}`)).toBeVisible();
    await play(page, moves);
    await expect(button(page, "Share")).toBeVisible();
  }
  await expect(page.getByText("2 days in a row")).toBeVisible();
});

test("another day's puzzle pads no streak, and an open page moves on to the new day at midnight", async ({ page }) => {
  const days = readFileSync("test/fixtures/daily-puzzles-1.txt", "utf8").split("\n");
  await page.clock.install({ time: new Date(2027, 0, 2, 23) });
  for (const [day, line] of days.slice(0, 2).entries()) {
    const { moves, par } = solve(startState(buildMaze(line.slice(9).split("/"))));
    await page.goto(`#/play/outwit?daily=2027-01-0${day + 1}`);
    await expect(page.getByRole("heading", { name: `2027-01-0${day + 1}` })).toBeVisible();
    await expect(page.getByText(`par ${par}`)).toBeVisible();
    await play(page, moves);
    await expect(button(page, "Share")).toBeVisible();
  }
  await page.goto("#/");
  const link = page.getByRole("link", { name: "Today’s puzzle" });
  await expect(link).toHaveText("✓ Today’s puzzle");
  await page.clock.fastForward("02:00:00");
  await expect(link).toHaveText("Today’s puzzle");
  await expect(link).toHaveAttribute("href", /daily=2027-01-03/);
  await expect(page.getByRole("link", { name: "Daily challenge" })).toHaveAttribute("href", /daily=2027-01-03/);
});

test("today's puzzle is carried on, however often it is asked for", async ({ page }) => {
  for (let visit = 0; visit < 3; visit++) {
    await page.goto("#/play/outwit?daily=2026-12-26");
    await expect(page.getByText(`${Math.min(visit, 1)} / par`)).toBeVisible();
    if (visit === 0) await play(page, ["stop"]);
    await page.getByRole("link", { name: "Map" }).click();
  }
});

test("a replay says that it is one, and neither it nor a bot earns stars", async ({ page }) => {
  await page.goto("#/play/outwit?puzzle=first-steps&bot=expert");
  await expect(page.getByText("The expert bot wins.")).toBeVisible();
  const link = await copyMomentLink(page);
  await button(page, "Undo").click();
  await play(page, ["right"]);
  await expect(page.getByText("Won in 6, but not every move was yours.")).toBeVisible();

  await page.goto(link.replace(/tick=\d+/, "tick=0"));
  await expect(page.getByText("A replay of 6 turns.")).toBeVisible();
  await button(page, "Watch").click();
  await expect(page.getByText("The player wins.")).toBeVisible();
  await page.getByRole("link", { name: "Map" }).click();
  await expect(page.getByRole("heading", { name: "Outwit: 0 of 144" })).toBeVisible();
});

test("the editor shows par", async ({ page }) => {
  await page.goto("#/editor?maze=outwit");
  await expect(page.getByText("In Outwit: par 22, by one line.")).toBeVisible();
});
