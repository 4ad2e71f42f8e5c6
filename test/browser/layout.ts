import type { Locator, Page } from "@playwright/test";
import { expect, SMALL_PHONE, test } from "./fixtures.ts";
import { findLayoutFaults } from "./layout-faults.ts";
import { findTextFaults, watchCanvasText } from "./layout-text.ts";

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const SYSTEM_BARS = { ...NO_INSETS, top: 24, bottom: 24 };
const NOTCH_ABOVE = { ...NO_INSETS, top: 47, bottom: 34 };
const NOTCH_BESIDE = { top: 0, right: 47, bottom: 21, left: 47 };

const PANGRAM = "The quick brown fox jumps over the lazy dog";
/** Each with the width of the pangram, in ems. */
const WIDE = { family: "DejaVu Sans", ems: 22.44 };
const NARROW = { family: "Roboto", ems: 19.72 };

const screen = (width, height, font = WIDE, textScale = 1, insets = NO_INSETS) => ({
  width,
  height,
  font,
  textScale,
  insets,
});

/** The small phone that every explanation must fit, with a status bar above and a home bar below. */
export const PHONE_WITH_BARS = screen(360, 640, WIDE, 1, SYSTEM_BARS);

const SAMPLE = [PHONE_WITH_BARS, screen(320, 560, WIDE, 2), screen(844, 390, NARROW, 1, NOTCH_BESIDE)];

const UPRIGHT = [
  [320, 560],
  [320, 930],
  [344, 700],
  [360, 640],
  [375, 600],
  [390, 664],
  [412, 780],
  [430, 560],
  [430, 930],
];
const TURNED = [
  [568, 320],
  [640, 360],
  [930, 430],
];
const SWEEP = [
  ...[WIDE, NARROW].flatMap((font) => [...UPRIGHT, ...TURNED].map(([width, height]) => screen(width, height, font))),
  screen(320, 560, WIDE, 2),
  screen(430, 930, WIDE, 2),
  PHONE_WITH_BARS,
  screen(568, 320, WIDE, 2),
  screen(360, 640, NARROW, 2),
  screen(390, 844, WIDE, 1, NOTCH_ABOVE),
  screen(844, 390, NARROW, 1, NOTCH_BESIDE),
];

/** `SCREENS=320×560` narrows the long sweep to the screens whose description matches. */
const ONLY_SCREENS = new RegExp(process.env.SCREENS ?? "");

/** A machine that lacks the font gets another, spaced out or drawn in to the same width. */
function setFont([{ family, ems }, pangram]) {
  const stack = `"${family}", sans-serif`;
  const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font: `100px ${stack}` });
  const spacing = (ems - ruler.measureText(pangram).width / 100) / pangram.length;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:root { font-family: ${stack} } :where(*) { letter-spacing: ${spacing.toFixed(2)}em }`);
  document.adoptedStyleSheets = [sheet];
}

/** Returns a way to put the open page on another screen. It needs Chromium. */
export async function screenChanger(page: Page) {
  const cdp = await page.context().newCDPSession(page);
  return async ({ width, height, font = WIDE, textScale = 1, insets = NO_INSETS }) => {
    await Promise.all([
      cdp.send("Page.setFontSizes", { fontSizes: { standard: 16 * textScale, fixed: 13 * textScale } }),
      cdp.send("Emulation.setSafeAreaInsetsOverride", { insets }),
      page.setViewportSize({ width, height }),
      page.evaluate(setFont, [font, PANGRAM]),
    ]);
  };
}

interface CheckOptions {
  /** Set for a page of reading matter, whose action comes after the text. */
  readonly mayScroll?: boolean;
  /** Text that must be read with no scrolling, on every upright screen that has the room of `PHONE_WITH_BARS`. */
  readonly inView?: readonly Locator[];
}

/**
 * Checks the page as it stands on many screens: it settles within two frames, nothing scrolls or sticks out sideways
 * (but a box marked `data-scrolls`), no text is cut off or under 10 px, and the main action is in view and uncovered.
 */
export type CheckLayout = (view: string, mainAction: Locator, options?: CheckOptions) => Promise<void>;

/** Two tests, on a sample of screens and on all. `tour` goes through a page's views at 360 × 640, checking each. */
export function testLayout(name: string, tour: (page: Page, check: CheckLayout) => Promise<void>) {
  for (const [title, screens] of [
    [`${name} fits a few screens @sample`, SAMPLE],
    [`${name} fits every screen`, SWEEP.filter((each) => ONLY_SCREENS.test(describe(each)))],
  ]) {
    test(title, async ({ page }) => {
      const changeScreen = await screenChanger(page);
      const screensByFault = {};
      await page.addInitScript(watchCanvasText);
      await changeScreen(SMALL_PHONE.viewport);
      await tour(page, async (view, mainAction, { mayScroll = false, inView = [] } = {}) => {
        await expect(mainAction).toBeVisible();
        const main = await mainAction.elementHandle();
        const mustBeRead = await Promise.all(inView.map((text) => text.elementHandle()));
        for (const next of screens) {
          await changeScreen(next);
          const ofLayout = await main.evaluate(findLayoutFaults, { ...next, mayScroll });
          const ofText = await page.evaluate(findTextFaults, { ...next, inView: isRoomy(next) ? mustBeRead : [] });
          for (const fault of [...ofLayout.slice(-4), ...ofText.slice(0, 4)]) {
            screensByFault[`${view}: ${fault}`] ??= [];
            screensByFault[`${view}: ${fault}`].push(describe(next));
          }
        }
        await changeScreen(SMALL_PHONE.viewport);
      });
      expect(Object.entries(screensByFault).map(([fault, where]) => `${fault} at ${where.join(", ")}`)).toEqual([]);
    });
  }
}

function isRoomy({ width, height, textScale, insets }) {
  const least = PHONE_WITH_BARS;
  const leastHeight = least.height - least.insets.top - least.insets.bottom;
  return textScale === 1 && width >= least.width && height - insets.top - insets.bottom >= leastHeight;
}

function describe({ width, height, font, textScale, insets }) {
  return `${width}×${height} ${font.family}${textScale > 1 ? " 200%" : ""}${insets === NO_INSETS ? "" : " notched"}`;
}
