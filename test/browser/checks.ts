import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect } from "./fixtures.ts";

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html}`)).toEqual([]);
}

/** The text of the file that a click saves. */
export async function savedBy(page: Page, click: () => Promise<unknown>): Promise<string> {
  if (page.context().browser().browserType().name() === "chromium") {
    const [download] = await Promise.all([page.waitForEvent("download"), click()]);
    return readFileSync(await download.path(), "utf8");
  }
  // Playwright hears of no download from a stock Firefox, so there the file is read as the page hands it over.
  await page.evaluate(() => {
    window.saved = undefined;
    HTMLAnchorElement.prototype.click = async function () {
      window.saved = [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())];
    };
  });
  await click();
  return Buffer.from(await (await page.waitForFunction(() => window.saved)).jsonValue()).toString();
}
