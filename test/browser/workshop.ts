import type { Page } from "@playwright/test";

/** A bot whose `act` has this body, which starts on line 2. */
export const bot = (body: string) => `export default () => ({ act(seen, model) {\n${body}\n} });`;

export const editor = (page: Page) => page.getByRole("textbox", { name: "Code" });
export const problem = (page: Page) => page.locator(".workshop-problem");
export const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();

export async function write(page: Page, code: string) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.keyboard.insertText(code);
}
