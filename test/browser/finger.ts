/** Touches and links as they come from a person, where Playwright's own differ in a way that hides faults. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";

/** Playwright lifts at once, so a page has no time to change under its finger. */
const HOLD_MS = 50;
const DOUBLE_TAP_PAUSE_MS = 100;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export async function middleOf(target: Locator): Promise<Point> {
  // A trial waits until the target is in view, still and uncovered.
  await target.hover({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Taps each point in turn, through Chromium's own input pipeline. Each touch carries its own time, so the page sees the
 * same rhythm however busy the machine is. `between` is called after each tap but the last.
 */
export async function tapPoints(
  page: Page,
  points: readonly Point[],
  { pauseMs = DOUBLE_TAP_PAUSE_MS, between = async () => {} } = {},
) {
  const cdp = await page.context().newCDPSession(page);
  let time = Date.now();
  const send = (type, touchPoints) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
  for (const [index, { x, y }] of points.entries()) {
    if (index > 0) {
      await Promise.all([sleep(pauseMs), between()]);
      time += pauseMs;
    }
    // The wider touch tells fixtures.ts to leave this tap as close to the one before as it is.
    const radius = index === 0 ? 1 : 3;
    // To wait for a busy page's answer before lifting would make a long press of it.
    const landing = send("touchStart", [{ x, y, radiusX: radius, radiusY: radius }]);
    await sleep(HOLD_MS);
    time += HOLD_MS;
    await Promise.all([landing, send("touchEnd", [])]);
  }
  await cdp.detach();
}

export async function tap(target: Locator, times = 1, pauseMs = DOUBLE_TAP_PAUSE_MS) {
  await tapPoints(target.page(), Array(times).fill(await middleOf(target)), { pauseMs });
}

export const doubleTap = (target: Locator) => tap(target, 2);

/** Follows a link as a click on it does. Unlike `goto`, this keeps the history's state if the address is open. */
export function followLink(page: Page, address: string) {
  return page.evaluate((href) => Object.assign(document.createElement("a"), { href }).click(), address);
}
