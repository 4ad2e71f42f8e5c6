// Takes the README's pictures from the built app. The moving one needs ImageMagick's `convert`.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withApp } from "./with-app.mjs";

const FOLDER = "docs/pictures";
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const LAPTOP = { viewport: { width: 1180, height: 780 }, deviceScaleFactor: 0.75 };

/** The moving picture shows the expert's game of Arcade, from a tick at which all four ghosts are chasing. */
const FILM = { route: "play/arcade?seed=3&bot=expert", firstTick: 1880, frames: 28, frameMs: 80 };

const button = (page, name) => page.getByRole("button", { name }).first();

async function pressTimes(page, key, times) {
  for (let press = 0; press < times; press++) await page.keyboard.press(key);
}

const PHONES = {
  "play/outwit?puzzle=merry-go-round": async (page) => {
    await button(page, "Peek").click();
    await page.keyboard.press("ArrowUp");
  },
  "play/ghost-buster?seed=3": async (page) => {
    await button(page, /Skip/).click();
    for (const cell of ["(6, 3)", "(3, 5)"]) {
      await page.locator(`table [aria-label^="${cell}"]`).tap();
      await page.keyboard.press("r");
    }
  },
  "play/hunt?seed=5": async (page) => {
    await button(page, /Skip/).click();
    await pressTimes(page, "ArrowLeft", 2);
    await pressTimes(page, "Space", 7);
  },
  "lessons/targets": async () => {},
};

/** Runs in the page. It puts the animation frames under our control, so that a slow machine takes the same film. */
function takeOverFrames() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.showFrame = async (elapsedMs) => {
    now += elapsedMs;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
    // The page's components render in the meantime.
    await new Promise((resolve) => setTimeout(resolve));
  };
}

/** Saves the frames of the film as numbered files in a folder. */
async function takeFrames(address, browser, folder) {
  const page = await browser.newPage({ ...LAPTOP, serviceWorkers: "block" });
  await page.addInitScript(takeOverFrames);
  await page.goto(`${address}#/${FILM.route}`);
  await page.getByRole("region", { name: "Minds" }).waitFor();
  await page.evaluate(async (firstTick) => {
    while (document.querySelector(".timeline").tick < firstTick) await window.showFrame(100);
  }, FILM.firstTick);

  for (let frame = 0; frame < FILM.frames; frame++) {
    await page.evaluate((elapsedMs) => window.showFrame(elapsedMs), FILM.frameMs);
    await page.screenshot({ path: join(folder, `${String(frame).padStart(3, "0")}.png`) });
  }
  await page.close();
}

async function takeFilm(address, browser) {
  const folder = mkdtempSync(join(tmpdir(), "ghostlight-film-"));
  try {
    await takeFrames(address, browser, folder);
    const frames = ["-delay", String(FILM.frameMs / 10), join(folder, "*.png")];
    // With one palette and no dithering, each frame has to store only the pixels that really changed.
    const palette = ["+dither", "-remap", join(folder, "palette.gif")];
    execFileSync("convert", [join(folder, "000.png"), "+dither", "-colors", "96", join(folder, "palette.gif")]);
    execFileSync("convert", [...frames, ...palette, "-layers", "Optimize", `${FOLDER}/minds.gif`]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function takePhones(address, browser) {
  let html = '<body style="margin:16px;display:flex;gap:16px;background:#1d2445">';
  for (const [route, arrange] of Object.entries(PHONES)) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.goto(`${address}#/${route}`);
    await page.getByRole("heading", { level: 1 }).waitFor();
    await arrange(page);
    await page.waitForTimeout(2000);
    const image = await page.screenshot();
    await page.close();
    html += `<img style="border-radius:18px" src="data:image/png;base64,${image.toString("base64")}">`;
  }
  const sheet = await browser.newPage({ viewport: { width: 1640, height: 876 } });
  await sheet.setContent(html);
  await sheet.screenshot({ path: `${FOLDER}/phones.png` });
}

await withApp(async (address, browser) => {
  await takeFilm(address, browser);
  await takePhones(address, browser);
});
