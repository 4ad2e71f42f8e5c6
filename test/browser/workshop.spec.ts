import { readFileSync } from "node:fs";
import { createGame } from "../../src/index.ts";
import { ghostlight, scratchFile } from "../support/cli.ts";
import { expectAccessible } from "./checks.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { showFrames, takeOverFrames, tickOnScreen } from "./frames.ts";
import { stat } from "./play.ts";
import { bot, editor, press, problem, write } from "./workshop.ts";

const fromTemplate = async (page, name: string) => {
  await press(page, "New");
  await page.getByRole("dialog").getByRole("button", { name }).click();
};
const fileMenu = async (page, entry: string) => {
  await press(page, "File");
  await press(page, entry);
};

test.beforeEach(({ page }) => page.goto("#/workshop"));

test("100 seeds give the same figures here as the downloaded file does on the command line", async ({ page }) => {
  await fromTemplate(page, "Likeliest cell");
  await press(page, "Run 100 seeds");
  await expect(page.getByText("400 of 400 games")).toBeVisible({ timeout: 150_000 });
  const [download] = await Promise.all([page.waitForEvent("download"), fileMenu(page, "Download")]);
  const file = scratchFile(download.suggestedFilename(), readFileSync(await download.path()));

  for (const [label, player] of [
    ["Your bot", file],
    ["Random", "random"],
  ]) {
    const { wins, results } = JSON.parse(
      ghostlight("run", "ghost-buster", "--bot", player, "--games", "100", "--json").stdout,
    );
    // The chart ranks as a tournament does, where a lost game keeps none of its credit.
    const meanScore = results.reduce((sum, { ended, score }) => sum + (ended === "won" ? score : 0), 0) / 100;
    const row = page.getByRole("listitem").filter({ hasText: label });
    await expect(row).toContainText(
      `won ${wins} of 100, mean ${meanScore.toLocaleString("en-US", { maximumFractionDigits: 1 })} ±`,
    );
    await expect(row.locator("circle.won")).toHaveCount(wins);
  }
  await press(page, /Watch the highest score/);
  await page.getByRole("link", { name: "Step through it in Ghost Buster" }).click();
  await expect(page).toHaveURL(/play\/ghost-buster\?replay=/);
  await page.goBack();
  await expect(page.getByText("400 of 400 games")).toBeVisible();
  await expect(page.getByText("This chart is out of date")).toHaveCount(0);
  await write(page, bot("return seen.legal[0];"));
  await expect(page.getByText("This chart is out of date")).toBeVisible();
});

test("a watched bot shows its values, its ties and what it printed @main", async ({ page }) => {
  await write(
    page,
    bot(`if (seen.tick === 1) console.log("<b>at</b>", { tick: seen.tick });
    return { action: "stop", values: { stop: 7.5, left: 7.5, right: -1 } };`),
  );
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.getByText(/Seed 1: the player lost/)).toBeVisible();
  await expect(page.getByRole("region", { name: "The bot's mind" })).toContainText("stop 7.5 tie");
  await expect(page.getByText('turn 1: <b>at</b> {"tick":1}')).toBeVisible();
});

test("a ghost's rule steers it, and the inspector shows the rule's own reason", async ({ page }) => {
  await fromTemplate(page, "Interceptor");
  await page.getByLabel("Steers").selectOption("All four");
  await write(
    page,
    'export function target({ ghost }) { return { x: 0, y: 0, reason: "is homesick, says " + ghost.name }; }',
  );
  await press(page, "Watch");
  await page.getByLabel("Timeline").fill("400");
  await expect(page.getByText("is homesick, says pinky")).toBeVisible();
  await expect(page.getByText("your rule was not asked")).toHaveCount(0);

  await press(page, "Run 100 seeds");
  await expect(page.getByText("200 of 200 games")).toBeVisible({ timeout: 150_000 });
  const [homesick, classic] = (await page.getByText(/^won \d+ of 100/).allTextContents()).map((text) =>
    Number(text.split(" ")[1]),
  );
  expect(homesick).toBeGreaterThan(classic);

  await write(page, "export function target() {\n  return 5;\n}");
  await press(page, "Watch");
  await expect(problem(page)).toContainText("must return a tile such as { x: 3, y: 4 }, not 5");
});

test("an untouched template gives way to one that fits the game", async ({ page }) => {
  await press(page, "File");
  await page.getByLabel("Name").fill("Mine");
  await press(page, "Close");
  await page.getByRole("combobox", { name: "Game" }).selectOption("ghost-buster");
  await expect(editor(page)).toContainText("belief");
  await expect(page.getByLabel("Draft").locator("option")).toHaveText(["Mine"]);
});

test("a downloaded bot remembers its game", async ({ page }) => {
  await fromTemplate(page, "Tracker");
  const [download] = await Promise.all([page.waitForEvent("download"), fileMenu(page, "Download")]);
  await fileMenu(page, "Delete");
  await expect(page.getByRole("combobox", { name: "Game" })).toHaveValue("classroom");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), fileMenu(page, "Open a file")]);
  await chooser.setFiles(
    scratchFile("tracker.mjs", readFileSync(await download.path(), "utf8").replaceAll("\n", "\r\n")),
  );
  await expect(page.getByRole("combobox", { name: "Game" })).toHaveValue("hunt");
});

test("you can play against your own rule, and it steers as the same rule does in the engine @main", async ({
  page,
}) => {
  await takeOverFrames(page);
  await page.reload();
  await fromTemplate(page, "Interceptor");
  await page.getByLabel("Steers").selectOption("Blinky");
  // Blinky's own rule in other words, so the game must go as the classic one does.
  await write(
    page,
    'export const target = ({ player }) => ({ ...player, reason: "sees " + typeof document + " from " + origin });',
  );
  await press(page, "Play against it");
  await press(page, "Minds");
  await press(page, "Start");
  const keys = { 30: "right", 100: "up", 160: "left" };
  const classic = createGame("four-ghosts");
  while (classic.observe().lives === 3) classic.step(keys[classic.tick]);
  for (const [tick, key] of [...Object.entries(keys), [classic.tick]]) {
    while ((await tickOnScreen(page)) < Number(tick)) await showFrames(page, Number(tick) - (await tickOnScreen(page)));
    if (key) await page.keyboard.press(`Arrow${key[0].toUpperCase()}${key.slice(1)}`);
  }
  await expect(stat(page, "Lives")).toHaveText("2");
  await expect(stat(page, "Score")).toHaveText(`${classic.score}`);
  await press(page, "Pause");
  await page.getByLabel("Timeline").fill(`${classic.tick - 1}`);
  await expect(stat(page, "Lives")).toHaveText("3");
  await expect(page.getByText("Blinky sees undefined from null")).toBeVisible();

  await press(page, "Leave the game");
  await write(page, "export function target() {\n  null.oops;\n}");
  await press(page, "Play against it");
  await expect(problem(page)).toHaveText(/^Line 2: TypeError/);
});

test("an endless loop is blamed, not a sound one that it calls, even with a slow body @main", async ({ page }) => {
  const helper = "function helper() {\n  for (let i = 0; i < 1e5; i++) Math.sqrt(i);\n}";
  await write(page, `${bot("let tries = 0;\nwhile (tries < 3) { helper(); }")}\n${helper}`);
  await press(page, "Watch");
  await expect(problem(page)).toHaveText(/^Line 3: .*outermost first, are on lines 3, 6\./);
  await write(page, bot("\n\nwhile (true) Array.from({ length: 1e6 }, Math.random).join();"));
  await press(page, "Watch");
  await expect(problem(page)).toHaveText(/^Line 4: Your code ran for 3 seconds/);
});

test("errors point to their line @main", async ({ page }) => {
  const cases = [
    [bot("\nconst a = ;"), /^Line 3: SyntaxError/],
    [bot("\n\nreturn seen.nothing.here;"), /^Line 4: TypeError.*seed 1, after tick 0/],
    [bot('\nmodel.play("sideways");'), /^Line 3: .*cannot play sideways/],
    [bot('return "jump";'), /"jump", which is not legal; the legal actions are/],
    ["const forgotten = 1;", /needs a function as its default export/],
  ] as const;
  for (const [code, message] of cases) {
    await write(page, code);
    await press(page, "Watch");
    await expect(problem(page)).toHaveText(message);
    await expect(page.locator(".cm-lint-marker-error")).toHaveCount(message.source.includes("Line") ? 1 : 0);
  }
});

test("endless code is stopped, and the workshop carries on", async ({ page }) => {
  await write(page, bot('\nif (seen.tick < 2) return "stop";\nwhile (true);'));
  await press(page, "Run 100 seeds");
  await expect(problem(page)).toHaveText(/^Line 4: Your code ran for 3 seconds.*seed 1, after tick 2/);

  // This loop swallows the error that stopped the first, so only ending its worker will do.
  await write(page, bot("const spin = () => { try { for (;;); } catch {} try { spin(); } catch {} spin(); }; spin();"));
  const [worker] = await Promise.all([page.waitForEvent("worker"), press(page, "Watch")]);
  await Promise.all([worker.waitForEvent("close"), expect(problem(page)).toContainText("Your code ran for 3 seconds")]);

  await write(page, bot('return "stop";'));
  await press(page, "Watch");
  await expect(page.getByText(/Seed 1: the player lost/)).toBeVisible();
});

test("Stop ends a run and keeps the games played so far", async ({ page }) => {
  await write(page, bot('const end = Date.now() + 5; while (Date.now() < end); return "stop";'));
  await press(page, "Run 100 seeds");
  await expect(page.getByText(/^[1-9]\d? of 400 games/)).toBeVisible();
  await press(page, "Stop");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(page.getByText(/^[1-9]\d? of 400 games/)).toBeVisible();
});

test("drafts survive a reload", async ({ page }) => {
  await write(page, "// the first");
  await fromTemplate(page, "Night watch");
  await write(page, "// the second");
  await page.getByLabel("Draft").selectOption("Nearest dot");
  await page.reload();
  await expect(editor(page)).toHaveText("// the first");
  await page.getByLabel("Draft").selectOption("Night watch");
  await expect(editor(page)).toHaveText("// the second");
});

test("code from a link or a file runs only once it is allowed, and replaces nothing", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await write(page, bot('return "stop"; // shared'));
  await fileMenu(page, "Copy a link");
  await expect(page.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await write(page, "// my own");
  let workers = 0;
  page.on("worker", () => workers++);

  await page.goto(link.slice(0, -12));
  await expect(page.getByText("This link is cut off")).toBeVisible();
  await expect(editor(page)).toHaveText("// my own");
  await press(page, "Dismiss");

  await page.goto(link);
  await expect(editor(page)).toContainText("// shared");
  await page.reload();
  await expect(page.getByRole("button", { name: "Watch", exact: true })).toBeDisabled();
  await editor(page).press("ControlOrMeta+Enter");

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), fileMenu(page, "Open a file")]);
  await chooser.setFiles(scratchFile("friend.mjs", `\uFEFF${bot('return "stop";\r\n// from a file')}`));
  await expect(editor(page)).toContainText("// from a file");
  await expect(page.getByRole("button", { name: "Run 100 seeds" })).toBeDisabled();
  await expect(page.getByLabel("Draft").locator("option")).toHaveText(["Nearest dot", "Nearest dot 2", "friend"]);
  expect(workers).toBe(0);

  await press(page, "Allow it to run");
  await press(page, "Watch");
  await expect(page.getByText(/Seed 1: the player lost/)).toBeVisible();
  expect(workers).toBe(1);
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 } });

  test("every view passes axe and nothing scrolls sideways", async ({ page }) => {
    const check = async () => {
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    };
    await expect(editor(page)).toBeVisible();
    await check();
    await page.getByRole("button", { name: "Watch", exact: true }).tap();
    await expect(page.getByLabel("Timeline")).toBeVisible();
    await check();
    await page.getByRole("button", { name: "Run 100 seeds" }).tap();
    await expect(page.getByText(/won \d+ of/).first()).toBeVisible();
    await press(page, "Stop");
    await check();
  });
});
