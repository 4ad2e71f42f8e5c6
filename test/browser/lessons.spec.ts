import { expectAccessible } from "./checks.ts";
import { expect, LAPTOP, PHONE, test } from "./fixtures.ts";
import { button } from "./play.ts";
import { expectNoSpill, giveAnswer } from "./teaching.ts";

const ANSWERS = {
  turns: ["Right", "18", "Up"],
  targets: ["9, 5", "(11, 3)", "0 10"],
  pen: ["Never", "Within 10", "Never"],
  bayes: ["1/12", "20%", "70%"],
  sensors: ["3, 2", "30%", "C (6, 2)"],
  tracking: ["0,24", "65%", "cell 4"],
};

/** These lessons lead to a project. */
const LATER_ANSWERS = {
  games: ["−491", "7", "6", "Up"],
  "q-learning": ["5", "2,25", "The dot", "The star"],
  logic: ["cannot tell", "1, 2", "dead end"],
  neural: ["−8.5", ".7", "No", "2.5"],
};

const verdict = (page) => page.locator(".step-verdict");
const status = (page) => page.locator("main").getByRole("status");

test("a lesson runs from its first prediction into the game that it explains @main", async ({ page }) => {
  await page.goto("#/lessons");
  await page.getByRole("link", { name: "How a ghost picks a turn" }).click();

  await expect(page.locator("main")).not.toContainText("wins");
  await giveAnswer(page, "Up");
  await expect(verdict(page)).toContainText("Not quite: the answer is “right”");
  await expect(page.locator("main")).toContainText("Up scores 17, down 25, right 13: right wins.");

  await button(page, "Next").click();
  await giveAnswer(page, "many");
  await expect(page.getByRole("alert")).toContainText("does not count as an answer yet");
  await giveAnswer(page, "18");
  await page.reload();
  await expect(verdict(page)).toContainText("Correct: 18");
  await button(page, "Next").click();
  await giveAnswer(page, "Up");
  await button(page, "Next").click();

  await page.getByRole("button", { name: "(3, 7)" }).click();
  await expect(status(page)).toContainText("will go down");
  await button(page, "Let Blinky step").click();
  await expect(status(page)).toContainText("Blinky, on (5, 4)");
  await button(page, "Next").click();

  await page.getByRole("link", { name: "Play Dot Muncher" }).click();
  await expect(page.getByRole("region", { name: "Minds" })).toBeVisible();
  await page.goto("#/lessons");
  await expect(page.getByText("✓ Finished")).toHaveCount(1);
});

test("Reveal works with no answer given, and calls nobody wrong", async ({ page }) => {
  await page.goto("#/lessons/games");
  await button(page, "Reveal").click();
  await expect(verdict(page)).toHaveText("The answer is “−491”.");
  await button(page, "Next").click();
  await button(page, "Reveal").click();
  await page.reload();
  await expect(verdict(page)).toHaveText("The answer is 7.");
});

test("a lesson that is answered out of order is finished all the same", async ({ page }) => {
  await page.goto("#/lessons/turns");
  for (const step of [2, 1, 0]) {
    await button(page, new RegExp(`^${step + 1}:`)).click();
    await giveAnswer(page, ANSWERS.turns[step]);
  }
  await page.goto("#/lessons");
  await expect(page.getByText("✓ Finished")).toHaveCount(1);
});

test("the keyboard alone picks a tile, and the focus follows the lesson", async ({ page }) => {
  await page.goto("#/lessons/targets");
  await expect(page.getByRole("heading", { name: "Pinky, the ambusher" })).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await expect(button(page, "(5, 5): you, facing right")).toBeFocused();
  for (const key of [...Array(4).fill("ArrowRight"), "Enter", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toBeFocused();
  await expect(verdict(page)).toContainText("Correct: (9, 5)");
  await expect(page.getByRole("cell", { name: "Pinky’s target, your answer" })).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Inky, the flanker" })).toBeFocused();
});

test("starting over hides the answers again, for the next class", async ({ page }) => {
  await page.goto("#/lessons/pen");
  await giveAnswer(page, "Never");
  await page.getByRole("button", { name: "What you found" }).click();
  await button(page, "Start over").click();
  await expect(button(page, "Reveal")).toBeVisible();
});

test.describe("at 320 px", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: "reduce" } });

  for (const [topic, answers] of Object.entries(ANSWERS)) {
    test(`the lesson on ${topic} can be finished, fits, and is accessible`, async ({ page }) => {
      await page.goto(`#/lessons/${topic}`);
      for (const [step, answer] of answers.entries()) {
        await giveAnswer(page, answer);
        await expect(verdict(page)).toContainText("Correct");
        await expectNoSpill(page);
        if (step === 2) await expectAccessible(page);
        await button(page, "Next").tap();
      }
      const before = await status(page).textContent();
      for (const control of await page.locator(".step-buttons button").all()) {
        if (!/Hide another/.test(await control.textContent())) await control.tap();
      }
      if (topic !== "tracking") await page.getByRole("button", { name: "(1, 3)" }).tap();
      await expect(status(page)).not.toHaveText(before);
      await expectNoSpill(page);
      await expectAccessible(page);
      await button(page, "Next").tap();
      await page.getByRole("link", { name: /^Play / }).tap();
      await expect(button(page, "Menu")).toBeVisible();
    });
  }

  for (const [topic, answers] of Object.entries(LATER_ANSWERS)) {
    test(`the lesson on ${topic} fits, is accessible, and leads to its project`, async ({ page }) => {
      await page.goto(`#/lessons/${topic}`);
      for (const [step, answer] of answers.entries()) {
        await giveAnswer(page, answer);
        await expect(verdict(page)).toContainText("Correct");
        await expectNoSpill(page);
        if (step === 0) await expectAccessible(page);
        await button(page, "Next").tap();
      }
      const before = await status(page).textContent();
      await page.locator(".step-buttons button, .figure td button").first().tap();
      await expect(status(page)).not.toHaveText(before);
      await expectNoSpill(page);
      await button(page, "Next").tap();
      const project = topic === "q-learning" ? "learning" : topic;
      await expect(page.getByRole("link", { name: "Start the project" })).toHaveAttribute(
        "href",
        `#/projects/${project}`,
      );
    });
  }
});

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("each kind of question, and the recap, is accessible", async ({ page }) => {
    for (const topic of ["turns", "sensors", "tracking"]) {
      await page.goto(`#/lessons/${topic}`);
      await button(page, "Reveal").waitFor();
      await expectAccessible(page);
    }
    await page.getByRole("button", { name: "What you found" }).click();
    await expectAccessible(page);
  });
});
