import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { scratchFile } from "../support/cli.ts";
import { expectAccessible, savedBy } from "./checks.ts";
import { expect, LAPTOP, PHONE, test } from "./fixtures.ts";
import { button, chooseFromMenu, stat } from "./play.ts";

const GAMES = ["dot-muncher", "four-ghosts", "arcade", "ghost-buster", "hunt", "classroom", "outwit", "capture"];
const ROUTES = [
  "",
  "settings",
  "editor",
  "lessons",
  "homework",
  "workshop",
  "puzzles",
  "projects",
  "projects/learning",
  "lessons/search",
  "nowhere",
  ...GAMES.map((id) => `play/${id}`),
];

async function visit(page, route) {
  await page.goto("about:blank");
  await page.goto(`#/${route}`);
  await expect(page.getByRole("heading", { level: 1, includeHidden: true })).toBeVisible();
}

for (const [name, size] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  test.describe(`at ${name} size`, () => {
    test.use({ ...size, contextOptions: { reducedMotion: "reduce" } });

    for (const route of ROUTES) {
      test(`#/${route} is accessible`, async ({ page }) => {
        await visit(page, route);
        await expectAccessible(page);
      });
    }

    test("Minds, the menu and the guide are accessible", async ({ page }) => {
      await visit(page, "play/dot-muncher?ghost=1");
      await button(page, "Pink").waitFor();
      await page.keyboard.press("Slash");
      await expect(page.getByRole("table")).toBeVisible();
      await expectAccessible(page);
      await button(page, "Menu").click();
      await expect(button(page, "New game")).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await chooseFromMenu(page, "Guide");
      await expect(page.getByRole("heading", { name: "Pincers" })).toBeVisible();
      await expectAccessible(page);
    });
  });
}

test("no route scrolls or spills sideways at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const route of ROUTES) {
    await visit(page, route);
    const widest = await page.evaluate(() =>
      Math.max(...[document.documentElement, ...document.querySelectorAll("#app > *")].map((part) => part.scrollWidth)),
    );
    expect(widest, route).toBeLessThanOrEqual(320);
  }
});

test("a page opens at its top, and the home page is found as it was left", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 480 });
  await visit(page, "");
  const card = page.getByRole("link", { name: /Classroom/ });
  await card.scrollIntoViewIfNeeded();
  await card.click();
  await expect(page.getByRole("heading", { level: 1, name: "Classroom" })).toBeInViewport();
  await page.locator('a[href="#/"]').click();
  await expect(card).toBeInViewport();
  await expect(page.getByRole("heading", { level: 1 })).not.toBeInViewport();
});

test("Dot Muncher is playable from the home page on the first 60 KB, whatever else is still on its way", async ({
  page,
}) => {
  const firstDownload = new Map();
  const html = readFileSync("dist/web/index.html", "utf8");
  await page.route("**/*", (route) => {
    const file = new URL(route.request().url()).pathname.slice(1) || "index.html";
    // The previews and the sounds are left hanging for ever.
    if (file !== "index.html" && !html.includes(file)) return;
    firstDownload.set(file, gzipSync(readFileSync(`dist/web/${file}`)).length);
    return route.continue();
  });
  await page.goto("#/", { waitUntil: "commit" });
  await page.getByRole("link", { name: /Dot Muncher/ }).click();
  await button(page, "Start").click();
  await expect(stat(page, "Score")).not.toHaveText("0");
  const bytes = [...firstDownload.values()].reduce((total, size) => total + size, 0);
  console.log(`First download: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(60_000);
});

test("everything stored can be exported, and imported on another device @main", async ({ page }) => {
  await page.goto("#/settings");
  await page.getByLabel("Pace of the chases").selectOption("0.5");
  const text = await savedBy(page, () => button(page, "Export everything").click());
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByLabel("Pace of the chases")).toHaveValue("1");

  async function offer(content) {
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Import").click();
    await (await chooser).setFiles(scratchFile("export.json", content));
  }
  await offer(text.slice(0, -30));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await offer(`\uFEFF${text.replaceAll("\n", "\r\n")}`);
  await button(page, "Replace them").click();
  await expect(page.getByLabel("Pace of the chases")).toHaveValue("0.5");

  await offer(JSON.stringify({ ...JSON.parse(text), items: { settings: '{"version":1,"da' } }));
  await expect(page.getByRole("alert")).toContainText("damaged (settings), so nothing was imported.");
  await page.reload();
  await expect(page.getByLabel("Pace of the chases")).toHaveValue("0.5");
});
