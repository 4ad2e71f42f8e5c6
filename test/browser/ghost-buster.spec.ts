import { largestGap, likelihood, posterior } from "../games/ghost-buster/oracle.ts";
import { expectAccessible } from "./checks.ts";
import { expect, test } from "./fixtures.ts";
import { button, cell, counters, figures, message, open, read, SEED, trace } from "./ghost-buster.ts";

const SPOTS = [
  { x: 6, y: 3 },
  { x: 3, y: 2 },
  { x: 3, y: 6 },
];
const EVIDENCE = trace(SPOTS.map(({ x, y }) => `sense ${x} ${y}`))
  .slice(1)
  .map(({ reading }, turn) => ({ ...SPOTS[turn], ...reading }));

async function expectBelief(page, evidence) {
  await expect(async () => {
    const shown = (await figures(page)).map((text) => Number(text.replace(/[<>]/, "")));
    expect(largestGap(shown, posterior("noisy", evidence))).toBeLessThanOrEqual(0.005);
  }).toPass({ timeout: 10_000 });
}

test("each toggle changes only what is shown @main", async ({ page }) => {
  await open(page);
  await button(page, "Every figure").click();
  expect(await figures(page)).toEqual(Array(104).fill("0.0096"));
  await read(page, SPOTS[0]);
  await read(page, SPOTS[1]);
  await expect(counters(page)).toContainText("Credit 13");
  const grid = () => page.getByRole("grid").ariaSnapshot();
  const saved = () =>
    page.evaluate(() => JSON.parse(localStorage["ghostlight:unfinished-games"]).data.map(({ replay }) => replay));
  const [gridBefore, savedBefore] = [await grid(), await saved()];
  expect(savedBefore).toHaveLength(1);

  const effects = {
    View: () => expect(page.locator("table .gb-figure")).toHaveCount(0),
    Directions: () => expect(page.locator("table .gb-arrow")).toHaveCount(0),
    Percentage: () => expect(page.locator("table .gb-figure", { hasText: /^<?\d+%$/ })).toHaveCount(104),
    Advisor: () => expect(page.locator("table .gb-bits")).toHaveCount(104),
  };
  for (const [name, expectEffect] of Object.entries(effects)) {
    await button(page, name).click();
    await expectEffect();
    await expect(page.locator("table .gb-reading")).toHaveCount(2);
    if (name !== "View" && name !== "Percentage") await expectBelief(page, EVIDENCE.slice(0, 2));
    await button(page, name).click();
    await expect.poll(grid).toEqual(gridBefore);
  }
  for (const [kept, dropped] of [
    ["color", "direction"],
    ["direction", "color"],
  ]) {
    await page.getByLabel("Belief from").selectOption(kept);
    await expectBelief(
      page,
      EVIDENCE.slice(0, 2).map((entry) => ({ ...entry, [dropped]: undefined })),
    );
  }
  await page.getByLabel("Belief from").selectOption("both");
  expect(await saved()).toEqual(savedBefore);

  // The next reading is still the one that an untouched game gives.
  await read(page, SPOTS[2]);
  await expectBelief(page, EVIDENCE);
  await expect(counters(page)).toContainText(/Busts 2.*Credit 12/);
});

test("a sensor that was not paid for tells nothing later", async ({ page }) => {
  await open(page);
  await button(page, "Every figure").click();
  await page.getByLabel("Next reading").selectOption("color");
  await cell(page, SPOTS[0]).click();
  await button(page, "Read color").click();
  await page.getByLabel("Next reading").selectOption("both");
  await page.getByLabel("Belief from").selectOption("direction");
  await expect(counters(page)).toContainText("Credit 14");
  await expect.poll(() => figures(page)).toEqual(Array(104).fill("0.0096"));
});

test("Why this number? shows Bayes' rule for any cell, and steps back at no cost", async ({ page }) => {
  await open(page);
  await button(page, "Every figure").click();
  for (const spot of SPOTS) await read(page, spot);
  const at = { x: 2, y: 5 };
  await cell(page, at).click();
  for (const turn of [3, 2, 1]) {
    await expect(page.getByRole("region", { name: "Why this number?" })).toContainText(`Turn ${turn} of 3`);
    const { x, y, color, direction } = EVIDENCE[turn - 1];
    const [before, after] = [turn - 1, turn].map((count) => posterior("noisy", EVIDENCE.slice(0, count))[5 * 13 + 2]);
    const factors = [{ color }, { direction }].map((part) => likelihood("noisy", { x, y, ...part }, at) / 1e6);
    const terms = [before, ...factors, (before * factors[0] * factors[1]) / after, after];
    const signs = ["", "×", "×", "÷", "="];
    await expect(page.locator(".gb-why-value")).toHaveText(
      terms.map((term, index) => `${signs[index]} ${+term.toPrecision(4)}`),
    );
    await expectBelief(page, EVIDENCE.slice(0, turn));
    await button(page, "Earlier turn").click();
  }
  await expect(counters(page)).toContainText("Credit 12");
  await expect(page.getByText("sets no best score")).toHaveCount(0);
});

test("following the advisor's words plays the expert's game", async ({ page }) => {
  const expert = trace(["sense 6 3"], "--bot", "expert", "--ticks", "20");
  await open(page);
  await read(page, SPOTS[0]);
  await button(page, "Advisor").click();
  await expect(cell(page, SPOTS[0])).toHaveAccessibleName(/^\(6, 3\) \S+; read \w+, [\w-]+; \d\.\d\d bits/);
  await expectAccessible(page);
  for (const { action } of expert.slice(2)) {
    const verb = action.type === "sense" ? "Read" : "Bust";
    await expect(message(page)).toContainText(`${verb} (${action.x}, ${action.y})`);
    await page.keyboard.press(verb[0].toLowerCase());
  }
  await expect(message(page)).toContainText(`Your score is ${expert.at(-1).score}.`);
  await expect(message(page)).toContainText("sets no best score: the advisor helped");
  await expectAccessible(page);
});

/** Key by key, so that the field passes through "0." as it does for a user. */
async function retype(field, value) {
  await field.selectText();
  await field.pressSequentially(`${value}`);
}

test("the sandbox checks rows, paints the prior, drifts, undoes and survives a reload @main", async ({ page }) => {
  await open(page);
  await button(page, "Sandbox").click();
  const dialog = page.getByRole("dialog");
  await retype(dialog.getByLabel("green when the truth is 0 away"), 0.13);
  await expect(dialog.getByRole("alert")).toHaveText("The color row “0 away” sums to 1.08, not 1.");
  await expect(button(page, "Play these rules")).toBeDisabled();
  for (const [color, chance] of Object.entries({ red: 0, orange: 0, yellow: 0, green: 1 })) {
    await retype(dialog.getByLabel(`${color} when the truth is 0 away`), chance);
  }
  await retype(dialog.getByLabel("E when the truth is N", { exact: true }), 0.5);
  await expect(dialog.getByLabel("N when the truth is W", { exact: true })).toHaveValue("0.5");
  await dialog.getByRole("button", { name: "Scale rows to 1", disabled: false }).click();
  for (const [name, value] of Object.entries({ Width: 3, Height: 2, Credit: 7, Busts: 4 })) {
    await retype(dialog.getByLabel(name), value);
  }
  await button(dialog, "0").click();
  await button(dialog, "Fill").click();
  await expect(dialog.getByRole("alert")).toHaveText("The prior must allow some cell.");
  await button(dialog, "3").click();
  await button(dialog, "(0, 0) weight 0").click();
  await expectAccessible(page);
  await button(page, "Play these rules").click();

  await expect(counters(page)).toContainText(/Busts 4.*Credit 7/);
  await read(page, { x: 0, y: 0 });
  await expect(message(page)).toContainText("(0, 0) says green");
  await button(page, "Undo").click();
  await expect(counters(page)).toContainText("Credit 7");
  await button(page, "Time passes").click();
  await page.reload();
  await expect(page.locator("table .gb-figure")).toHaveText(["0.50", "0.25", "0.25"]);
  await button(page, "Time passes").click();
  await expect(page.getByText("sets no best score: it is in the sandbox")).toBeVisible();

  await button(page, "Edit rules").click();
  await button(page, "Play these rules").click();
  await expect(message(page)).toContainText("A ghost hides");
});

test("a link to a sandbox's rules opens a new game with them", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  await button(page, "Sandbox").click();
  await retype(page.getByRole("dialog").getByLabel("Credit"), 7);
  await button(page, "Copy a link to these rules").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(counters(page)).toContainText("Credit 7");
});

test("with one sensor on show, the advisor says that it goes by both", async ({ page }) => {
  await open(page);
  await read(page, SPOTS[0]);
  await page.getByLabel("Belief from").selectOption("color");
  await button(page, "Advisor").click();
  await expect(message(page)).toContainText(/By color alone, the chance.*Advisor, going by both sensors:/);
});

test("a reading, a miss and the reveal are each animated", async ({ page }) => {
  await page.addInitScript(() => {
    window.animations = new Set();
    addEventListener("animationstart", ({ animationName }) => window.animations.add(animationName));
  });
  const expectPlayed = (name) => expect.poll(() => page.evaluate(() => [...window.animations])).toContain(name);
  const [{ ghost }] = trace(["sense 0 0"]);
  await page.goto(`#/play/ghost-buster?seed=${SEED}`);
  await button(page, "Read").click();
  await expectPlayed("gb-ripple");
  for (const [at, name] of [
    [{ ...ghost, x: (ghost.x + 1) % 13 }, "gb-miss"],
    [ghost, "gb-rise"],
  ]) {
    await cell(page, at).click();
    await page.keyboard.press("b");
    await expectPlayed(name);
  }
});
