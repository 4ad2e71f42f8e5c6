import { pathToFileURL } from "node:url";
import { classroom, hold, raider } from "../support/entries.ts";
import { expectAccessible } from "./checks.ts";
import { expect, SMALL_PHONE, test } from "./fixtures.ts";

const NAME = "<img src=x> & #Zoë";
const LONG_NAME = "an-entry-whose-name-goes-on-and-on-and-on".replaceAll("-", "");
const named = (team, code) => `export const teamName = "${team}";\n${code}`;
const folder = classroom({
  "class/ada.mjs": named(NAME, raider(2)),
  "class/bob.mjs": named(LONG_NAME, raider(1)),
  "class/cy.mjs": named("Quitters", raider(0, 'if (seen.tick >= 8) throw new Error("lost");')),
});

test.use(SMALL_PHONE);
test.describe.configure({ mode: "default" });
test.beforeAll(() => hold(...folder.command(), "--final", "3", "--jobs", "2"));

test("the bracket leads to a match's games, and a forfeit is named in its replay", async ({ page }) => {
  await page.goto(pathToFileURL(folder.at("out/index.html")).href);
  const bracket = page.getByRole("region", { name: "Knockout bracket" });
  await expect(bracket.getByRole("heading")).toHaveText(["Semifinals", "Final"]);
  await bracket.getByRole("listitem").filter({ hasText: "Quitters" }).getByRole("link", { name: "Games" }).click();
  const games = page.locator("tbody:target");
  await expect(games).toContainText("Semifinals, against Quitters");
  await games.getByRole("row", { name: "as red" }).getByRole("link", { name: "Watch" }).click();
  await expect(page.getByRole("alert")).toHaveText(
    /^The blue team forfeits at tick [89]: its bot failed with an error/,
  );
});

for (const place of ["a disk", "a folder of a host"]) {
  test(`a tournament's site leads to its replays from ${place}`, async ({ page, baseURL }) => {
    const hosted = `${baseURL}course/contest/`;
    await page.route(`${hosted}**`, (route) =>
      route.fulfill({
        path: folder.at(`out/${decodeURIComponent(route.request().url().slice(hosted.length).split("#")[0])}`),
      }),
    );
    const fitsAndIsAccessible = async () => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SMALL_PHONE.viewport.width);
      await expectAccessible(page);
    };

    await page.goto(place === "a disk" ? pathToFileURL(folder.at("out/index.html")).href : `${hosted}index.html`);
    await expect(page.getByRole("row", { name: `${NAME} 100.0%` })).toBeVisible();
    await fitsAndIsAccessible();
    await page
      .getByRole("region", { name: "Cross table" })
      .getByRole("link", { name: "2", exact: true })
      .first()
      .click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(NAME);
    await fitsAndIsAccessible();

    await page.getByRole("row", { name: "as blue" }).first().getByRole("link", { name: "Watch" }).click();
    await expect(page.getByText(NAME).first()).toBeVisible();
    await expect(page.getByText(/wins, 2 to 1/).first()).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(NAME);
    await page.goForward();
    await page.locator('a[href="#/"]').first().click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Capture tournament");
  });
}
