import { judge } from "../../src/course/lessons/question.ts";
import { LESSONS } from "../../src/course/lessons/units/index.ts";
import { expect, test } from "./fixtures.ts";
import { button } from "./play.ts";
import { giveAnswer } from "./teaching.ts";

/** A wrong answer has the longest verdict. */
function wrongAnswerTo({ expected }) {
  const answers = expected.options ?? ["0", "0, 0"];
  return answers.findLast((answer) => judge(expected, answer) === "wrong");
}

/** How many pixels of the page, or of the parts that a step would clip, lie outside the screen. */
function pixelsOutside() {
  const boxes = [...document.querySelectorAll("main :is(table, p, button, figure, svg)")].map((part) =>
    part.getBoundingClientRect(),
  );
  const below = document.documentElement.scrollHeight - innerHeight;
  return Math.max(below, ...boxes.map(({ right }) => right - innerWidth));
}

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
]) {
  test.describe(`on a projector of ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport, contextOptions: { reducedMotion: "reduce" } });

    test("every step of every lesson fits the screen", async ({ page }) => {
      const tooLarge = [];
      async function measure(moment) {
        const pixels = await page.evaluate(pixelsOutside);
        if (pixels > 0) tooLarge.push(`${moment}: ${pixels} px`);
      }

      for (const [topic, { steps }] of Object.entries(LESSONS)) {
        await page.goto(`#/lessons/${topic}`);
        for (const { title, question, toy } of steps) {
          const name = `${topic}, ${title}`;
          await page.getByRole("heading", { name: title, level: 2 }).waitFor();
          await measure(name);
          if (question) {
            await giveAnswer(page, wrongAnswerTo(question));
            await measure(`${name}, revealed`);
          }
          // Each button is followed by a tap or by the first button, as a toy says most once it has been played with.
          const controls = await page.locator(".step-buttons button").all();
          for (const control of controls) {
            await control.dispatchEvent("click");
            await (toy.tap ? page.locator(".figure td button").nth(15) : controls[0]).dispatchEvent("click");
            await measure(`${name}, ${await control.textContent()}`);
          }
          await button(page, "Next").dispatchEvent("click");
        }
        await button(page, "Start over").waitFor();
        await measure(`${topic}, the recap`);
      }
      expect(tooLarge).toEqual([]);
    });
  });
}
