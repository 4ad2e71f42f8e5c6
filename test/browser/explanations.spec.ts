import { paintedOnBoard, recordPainting } from "./canvas.ts";
import { expect, SMALL_PHONE, test } from "./fixtures.ts";
import { playTo, showFrames } from "./frames.ts";
import { cell, message, open, read } from "./ghost-buster.ts";
import { PHONE_WITH_BARS, screenChanger } from "./layout.ts";
import { button, copyMomentLink, openGame } from "./play.ts";

function pointIn(text) {
  const [x, y] = /\((\d+), ?(\d+)\)/.exec(text).slice(1).map(Number);
  return { x, y };
}

async function wait(page, turns) {
  for (let turn = 0; turn < turns; turn++) await button(page, /^Wait/).click();
}

test("Minds draws the target that its sums measure, and names it apart from the present one", async ({ page }) => {
  await recordPainting(page);
  await openGame(page, "four-ghosts?seed=1&ghost=0");
  await button(page, "Start").click();
  let pausesWithTwoTargets = 0;
  for (const tick of [100, 115]) {
    await playTo(page, tick, { 80: "ArrowRight" });
    await button(page, "Pause").click();
    await showFrames(page, 1);
    const { boxes, labels } = await paintedOnBoard(page);
    const [drawn, ...others] = boxes.filter(({ isSquare, isSolid }) => isSquare && isSolid);
    expect(others).toEqual([]);
    const rows = await page.locator(".choice tr:not(.dim)").allTextContents();
    expect(rows).toHaveLength(2);
    for (const row of rows) {
      const { x, y } = pointIn(row);
      expect(row).toMatch(new RegExp(`= ${Math.abs(x - drawn.x) + Math.abs(y - drawn.y)}$`));
    }
    await expect(page.locator(".choice p")).toContainText(/^Then, at tick \d+: Blinky/);
    const now = pointIn(await page.locator(".minds-thoughts").textContent());
    const hasMoved = now.x !== drawn.x || now.y !== drawn.y;
    const names = labels.map(({ text }) => text).filter((text) => /then|now/.test(text));
    expect(names.sort()).toEqual(hasMoved ? ["now", "then"] : []);
    if (hasMoved) {
      pausesWithTwoTargets++;
      await button(page, "Blinky").click();
      await expect(page.locator(".minds-thoughts li").first()).toContainText(`aimed at (${drawn.x},${drawn.y})`);
      await button(page, "Blinky").click();
    }
    await button(page, "Play").click();
  }
  expect(pausesWithTwoTargets).toBeGreaterThan(0);
});

test("a tile of Hunt says what it shows under any tracker, and a link keeps the tracker", async ({ page }) => {
  await recordPainting(page);
  await page.goto("#/play/hunt?seed=9");
  await button(page, "Skip").click();
  await wait(page, 8);
  await button(page, /^Aqua/).click();
  await button(page, "Trackers").click();
  const board = page.locator(".hunt-board canvas");
  for (const tracker of ["Exact", "Particles", "Random walk"]) {
    await button(page, tracker).click();
    await page.evaluate(() => new Promise((shown) => requestAnimationFrame(() => requestAnimationFrame(shown))));
    const [likeliest] = (await paintedOnBoard(page)).labels;
    const { width, height } = await board.boundingBox();
    await board.click({ position: { x: likeliest.across * width, y: likeliest.down * height } });
    await expect(message(page)).toContainText(`Aqua ${likeliest.text}%`);
  }
  await expect(message(page)).toContainText("by a random walk");

  const link = await copyMomentLink(page);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".hunt-legend")).toContainText("Aqua's chance in %, by a random walk");
});

test("Read and Bust name their cell, which is the advisor's until the player chooses another", async ({ page }) => {
  await open(page);
  await read(page, { x: 2, y: 1 });
  await expect(button(page, "Bust")).toHaveText("Bust (2, 1)");
  await button(page, "Advisor").click();
  await expect(page.getByRole("region", { name: "Legend" })).toContainText("b bits to gain");
  for (let verb = "Read"; verb === "Read"; ) {
    const advice = await message(page).locator(".gb-advice").textContent();
    verb = /Read|Bust/.exec(advice)[0];
    const { x, y } = pointIn(advice);
    await expect(button(page, verb)).toHaveText(`${verb} (${x}, ${y})`);
    if (verb === "Bust") {
      await cell(page, { x: (x + 1) % 13, y }).click();
      await expect(button(page, "Bust")).toHaveText(`Bust (${(x + 1) % 13}, ${y})`);
      await cell(page, { x, y }).click();
    }
    await button(page, verb).click();
    await expect(page.getByRole("list", { name: "Turns" }).getByRole("listitem").last()).toContainText(`(${x}, ${y})`);
  }
});

test("a walk-through is at the same step after a reload", async ({ page }) => {
  await page.goto("#/play/hunt?seed=9");
  await wait(page, 2);
  await page.reload();
  await expect(page.locator('.walk-through p[aria-hidden="false"]')).toContainText("3/5");
});

test("a lesson paints no dot over a tile's value", async ({ page }) => {
  await page.goto("#/lessons/learning");
  const label = await page.locator(".figure-label", { hasText: "0.0" }).first().boundingBox();
  const center = { x: label.x + label.width / 2, y: label.y + label.height / 2 };
  const opacity = (canvas, { x, y }) => {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
    copy.drawImage(canvas, 0, 0);
    const isPainted = copy.getImageData(0, 0, canvas.width, canvas.height).data.some((value) => value > 0);
    return isPainted ? copy.getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1).data[3] : 255;
  };
  await expect.poll(() => page.locator(".figure-picture canvas").first().evaluate(opacity, center)).toBeLessThan(40);
});

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);
  test.beforeEach(async ({ page }) => (await screenChanger(page))(PHONE_WITH_BARS));

  test("a chosen ghost's choice is shown close up, and play gets the whole board back", async ({ page }) => {
    await openGame(page, "four-ghosts?seed=1&ghost=0");
    await button(page, "Start").click();
    await playTo(page, 100);
    await button(page, "Pause").click();
    await showFrames(page, 1);
    const board = page.locator(".board");
    // The maze is 28 tiles by 31, so these are tiles of 12 px.
    expect((await board.boundingBox()).width).toBeCloseTo(336);
    await button(page, "Play").click();
    await showFrames(page, 1);
    const whole = await board.boundingBox();
    expect(whole.width / whole.height).toBeCloseTo(28 / 31);
  });

  test("with Minds on, play has tiles of 9 px, and a pause keeps the names of two near targets apart", async ({
    page,
  }) => {
    await recordPainting(page);
    await openGame(page, "four-ghosts?seed=1&ghost=2");
    await button(page, "Start").click();
    await playTo(page, 240);
    const board = page.locator(".board");
    await expect.poll(async () => (await board.boundingBox()).width).toBeGreaterThan(28 * 9);
    await button(page, "Pause").click();
    await showFrames(page, 1);
    // Inky aimed at (7, 26), and now aims three tiles higher.
    const { labels } = await paintedOnBoard(page);
    const downOf = (name) => labels.find(({ text }) => text === name).down;
    const { height } = await board.boundingBox();
    expect((downOf("then") - downOf("now")) * height).toBeGreaterThan(20);
  });

  test("Ghost Buster's close-up has every chance and the advisor's bits", async ({ page }) => {
    await open(page);
    await button(page, "Read").click();
    await button(page, "Skip").click();
    await expect(page.locator(".gb-close-up .gb-figure:visible")).toHaveCount(9);
    await button(page, "Advisor").click();
    await cell(page, { x: 6, y: 3 }).tap();
    await expect(page.locator(".gb-close-up .gb-bits:visible")).toHaveText(Array(9).fill(/^\d\.\d\db$/));
    await expect(page.getByText("bits to gain")).toBeInViewport({ ratio: 1 });
  });

  test("no notice covers the score or the board", async ({ page }) => {
    async function expectClearOf(notice) {
      const box = await notice.boundingBox();
      await expect
        .poll(async () => (await page.getByRole("main").boundingBox()).y)
        .toBeGreaterThan(box.y + box.height - 1);
    }
    await page.clock.install();
    await open(page);
    await button(page, "Skip").click();
    await page.clock.pauseAt(Date.now() + 600_000);
    await button(page, "Advisor").click();
    await expectClearOf(page.locator(".notice"));
    await page.clock.resume();
    await page.goto("#/play/ghost-buster?replay=broken");
    await expectClearOf(page.getByRole("alert"));
    await expect(button(page, "Read")).toBeInViewport({ ratio: 1 });
  });

  test("a lesson is one tap from home, the first puzzle says how to move, and your own has a par", async ({ page }) => {
    await page.goto("#/");
    await page.getByRole("link", { name: "Lesson 1" }).tap();
    await expect(page).toHaveURL(/#\/lessons\/turns$/);
    await page.goto("#/play/outwit");
    await expect(page.getByText(/^Eat every dot\..* To move, swipe/)).toBeInViewport({ ratio: 1 });
    await page.goto("#/puzzles");
    await page.getByRole("link", { name: "draw your own" }).tap();
    await expect(page.getByText("In Outwit: par 22")).toBeInViewport();

    // With more dots it is no puzzle, and the board must not move under the finger as the par goes.
    const place = await page.getByRole("application").boundingBox();
    await button(page, "Fill dots").tap();
    await expect(page.getByText("In Outwit:")).toHaveCount(0);
    expect(await page.getByRole("application").boundingBox()).toEqual(place);
  });
});
