/** A gesture acts on what was under the finger when it began, and once. Quick play that is meant all counts. */
import { readFileSync } from "node:fs";
import { createGame } from "../../src/index.ts";
import { doubleTap, middleOf, tap, tapPoints } from "./finger.ts";
import { expect, LAPTOP, SMALL_PHONE, test } from "./fixtures.ts";
import { tickOnScreen } from "./frames.ts";
import { cell, counters } from "./ghost-buster.ts";
import { button, openGame, stat } from "./play.ts";
import { editor } from "./workshop.ts";

const huntTurns = (page) => page.locator(".hunt-tally div", { hasText: "Turns" }).locator("dd");

const STEP_BUTTONS = {
  "ghost-buster": "Next turn",
  hunt: "Forward one turn",
  capture: "Forward one turn",
  classroom: "Forward one turn",
  "four-ghosts": "Forward one tick",
};

/** The address of a replay of these actions, opened at a tick. */
function replayOf(id, seed, actions, tick) {
  const game = createGame(id, { seed });
  for (const action of actions) game.step(action);
  return `${game.link().replace(/^[^#]*/, "")}&tick=${tick}`;
}

test.describe("by touch", () => {
  test.use(SMALL_PHONE);

  async function playToLastTurnOfCapture(page) {
    await page.goto("#/play/capture?length=12&first=1");
    await button(page, "Turn by turn").tap();
    for (const turnsLeft of [3, 2]) {
      await expect(stat(page, "moves")).toHaveText(`${turnsLeft}`);
      await button(page, "Stay").tap();
    }
    await expect(stat(page, "moves")).toHaveText("1");
  }

  test("the press that ends a game does not also start the next", async ({ page }) => {
    await playToLastTurnOfCapture(page);
    await tap(button(page, "Up"));
    await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
    expect(page.url()).not.toContain("new=1");
  });

  test("a thumb that is still pressing the pad does not press what takes its place", async ({ page }) => {
    await playToLastTurnOfCapture(page);
    await tap(button(page, "Up"), 4, 400);
    await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
    expect(page.url()).not.toContain("new=1");
  });

  test("a double tap on New game plays no move", async ({ page }) => {
    await playToLastTurnOfCapture(page);
    await button(page, "Up").tap();
    await doubleTap(button(page, "New game"));
    await expect(page).toHaveURL(/new=1/);
    await expect(stat(page, "moves")).toHaveText("3");
  });

  test("a double tap on Play on from here does not bust in Ghost Buster", async ({ page }) => {
    await page.goto(replayOf("ghost-buster", 101, ["sense 0 0", "sense 1 0"], 1));
    const before = await counters(page).textContent();
    await doubleTap(button(page, "Play on from here"));
    await expect(button(page, "Bust")).toBeVisible();
    await expect(counters(page)).toHaveText(before);
  });

  test("a double tap on Play on from here spends no turn in Hunt", async ({ page }) => {
    await page.goto(replayOf("hunt", 9, ["wait", "wait", "wait"], 2));
    await doubleTap(button(page, "Play on from here"));
    await expect(button(page, /^Bust/)).toBeVisible();
    await expect(huntTurns(page)).toHaveText("298");
  });

  test("a double tap removes one game from Carry on", async ({ page }) => {
    for (const seed of [1, 2]) {
      await page.goto(`#/play/hunt?seed=${seed}`);
      await expect(huntTurns(page)).toHaveText("300");
      await button(page, /^Wait/).tap();
    }
    await page.getByRole("link", { name: "Home" }).tap();
    const rows = button(page, /^Remove/);
    await expect(rows).toHaveCount(2);
    await doubleTap(rows.first());
    await expect(rows).toHaveCount(1);
  });

  test("a double tap on Check does not stop the check", async ({ page }) => {
    await page.goto("#/projects/search");
    await button(page, "Use JavaScript").tap();
    await doubleTap(button(page, "Check"));
    await expect(page.getByText("0 of 20")).toBeVisible();
  });

  test("a double tap on Menu leaves it open", async ({ page }) => {
    await page.goto("#/play/hunt?seed=9");
    await button(page, "Menu").tap();
    await button(page, "Close").tap();
    await doubleTap(button(page, "Menu"));
    await expect(page.getByRole("dialog")).toBeVisible();
  });

  test("a menu that opens under a finger takes no tap from it", async ({ page }) => {
    await page.goto("#/play/ghost-buster?seed=101");
    await button(page, "Menu").tap();
    const point = await middleOf(page.getByRole("dialog").getByRole("button", { name: "New game" }));
    await button(page, "Close").tap();
    await expect(page.getByRole("dialog")).toBeHidden();
    await page.evaluate(() => {
      addEventListener("pointerdown", () => document.querySelector("[aria-label=Menu]").click(), { once: true });
    });
    await tapPoints(page, [point]);
    await expect(page.getByRole("dialog")).toBeHidden();
    expect(page.url()).not.toContain("new=1");
  });

  test("every quick press of the pad, of Wait and of a step counts", async ({ page }) => {
    await openGame(page, "classroom?seed=1");
    await tap(button(page, "Stay"), 3, 40);
    expect(await tickOnScreen(page)).toBe(3);
    const arrows = [await middleOf(button(page, "Left")), await middleOf(button(page, "Right"))];
    await tapPoints(page, [...arrows, ...arrows], { pauseMs: 40 });
    expect(await tickOnScreen(page)).toBe(7);
    await button(page, "Minds").tap();
    await tap(button(page, "Back one turn"), 4, 40);
    expect(await tickOnScreen(page)).toBe(3);
    await tap(button(page, "Forward one turn"), 3, 40);
    expect(await tickOnScreen(page)).toBe(6);

    await page.goto("#/play/hunt?seed=9");
    await tap(button(page, /^Wait/), 6, 40);
    await expect(huntTurns(page)).toHaveText("294");
  });

  test("a swipe that begins where Start was just tapped steers", async ({ page }) => {
    await openGame(page, "classroom?seed=1");
    const { x, y } = await middleOf(button(page, "Start"));
    const cdp = await page.context().newCDPSession(page);
    const start = Date.now();
    const touch = (type, ms, touchPoints) =>
      cdp.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (start + ms) / 1000 });
    await Promise.all([touch("touchStart", 0, [{ x, y }]), touch("touchEnd", 1, [])]);
    await expect(button(page, "Start")).toBeHidden();
    await touch("touchStart", 2, [{ x, y, radiusX: 3, radiusY: 3 }]);
    await touch("touchMove", 3, [{ x: x - 60, y }]);
    await touch("touchEnd", 4, []);
    await expect.poll(() => tickOnScreen(page)).toBe(1);
  });
});

for (const [screen, { viewport }] of Object.entries({ "a phone": SMALL_PHONE, "a laptop": LAPTOP })) {
  test(`stepping to the end of a replay leaves the button in its place, disabled, on ${screen}`, async ({ page }) => {
    async function stepToEnd(address, label) {
      await page.goto(address);
      await expect(button(page, label)).toBeEnabled();
      const { x, y } = await middleOf(button(page, label));
      await page.mouse.click(x, y);
      await expect(button(page, label)).toBeDisabled();
      const underFinger = await page.evaluate(
        ([x, y]) => {
          const control = document.elementFromPoint(x, y).closest("a, button, input");
          return control?.ariaLabel ?? control?.textContent.trim();
        },
        [x, y],
      );
      expect.soft(underFinger, address.slice(0, 20)).toBe(label);
    }
    await page.setViewportSize(viewport);
    for (const [id, label] of Object.entries(STEP_BUTTONS)) {
      const finished = JSON.parse(readFileSync(`test/fixtures/replays/${id}-1.json`, "utf8"));
      const link = readFileSync(`test/fixtures/replays/${id}-1.link`, "utf8").trim();
      await stepToEnd(`${link}&tick=${finished.ticks - 1}`, label);
      const unfinished = createGame(id, { seed: 9 });
      while (unfinished.tick < 2) unfinished.step(unfinished.legal[0]);
      await stepToEnd(`${unfinished.link().replace(/^[^#]*/, "")}&tick=1`, label);
    }
  });
}

test("a double click on a cell reads it once, whether or not it was chosen", async ({ page }) => {
  await page.goto("#/play/ghost-buster?seed=101");
  await cell(page, { x: 0, y: 0 }).dblclick();
  await expect(counters(page)).toContainText("Credit 14");
  await cell(page, { x: 0, y: 0 }).dblclick();
  await expect(counters(page)).toContainText("Credit 13");
});

test("a held Enter reads once and steps on, and every separate press counts", async ({ page }) => {
  async function holdEnter(target) {
    await target.focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
  }
  await page.goto("#/play/ghost-buster?seed=101");
  await holdEnter(button(page, "Read"));
  await expect(counters(page)).toContainText("Credit 14");
  for (let press = 0; press < 3; press++) await page.keyboard.press("Enter");
  await expect(counters(page)).toContainText("Credit 11");
  await holdEnter(button(page, "Back one turn"));
  await expect(page.getByText("turn 1 of 4")).toBeVisible();
});

test("a file that is dropped on the editor is opened, and not also pasted into the draft", async ({ page }) => {
  await page.goto("#/workshop");
  await expect(editor(page)).toContainText("export default");
  await editor(page).evaluate(async (content) => {
    const dataTransfer = new DataTransfer();
    const file = new File(["// dropped\nexport default () => ({ act() {} });"], "mine.js");
    dataTransfer.items.add(file);
    const { left, top } = content.getBoundingClientRect();
    const at = { clientX: left + 20, clientY: top + 10 };
    content.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, ...at }));
    await file.text();
  });
  await expect(editor(page)).toContainText("// dropped");
  const drafts = await page.evaluate(() => localStorage.getItem("ghostlight:workshop-drafts"));
  expect(drafts.match(/\/\/ dropped/g)).toHaveLength(1);
});
