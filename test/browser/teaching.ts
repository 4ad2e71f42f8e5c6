import type { Page } from "@playwright/test";
import { expect } from "./fixtures.ts";

/** A step clips what spills, so it is not enough that the page does not scroll. */
export async function expectNoSpill(page: Page) {
  const edge = await page.evaluate(() => {
    const parts = [...document.querySelectorAll("main :is(table, p, button, a, input, h2, svg)")];
    return Math.max(document.documentElement.scrollWidth, ...parts.map((part) => part.getBoundingClientRect().right));
  });
  expect(edge, page.url()).toBeLessThanOrEqual(page.viewportSize().width);
}

/** Picks the option of that name or, where there are none, types it. Then presses the form's button. */
export async function giveAnswer(page: Page, answer: string) {
  const form = page.locator(".step-form");
  await form.waitFor();
  if ((await form.getByRole("radio").count()) > 0) await form.getByRole("radio", { name: answer }).check();
  else await form.getByRole("textbox").fill(answer);
  await form.getByRole("button").click();
}
