import { test as base, expect } from "@playwright/test";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const LAPTOP = { viewport: { width: 1440, height: 900 } };

/**
 * Playwright taps faster than any person, so the app would take two taps in one place for a double tap. This makes each
 * of its taps seem to come a second after the one before. A double tap is made with finger.ts, whose second touch is
 * wider, or with `dblclick`: Chromium's mouse needs no help, as it counts the clicks that it is told to.
 */
function spaceOutTaps(isMouseSpacedToo: boolean) {
  const realTime = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let addedMs = 0;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return realTime.call(this) + addedMs;
    },
  });
  addEventListener(
    "pointerdown",
    ({ pointerType, width }) => {
      if (pointerType === "mouse" ? isMouseSpacedToo : width <= 2) addedMs += 1000;
    },
    { capture: true },
  );
}

/** Every browser test also fails on a console error or warning, and on a request to another host. */
export const test = base.extend({
  context: async ({ context, browserName }, use) => {
    await context.addInitScript(spaceOutTaps, browserName !== "chromium");
    await use(context);
  },
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("console", (message) => {
      const fromTheHarness = message.text().includes("blocked by Playwright");
      if (["error", "warning"].includes(message.type()) && !fromTheHarness) faults.push(message.text());
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith("http") && hostname !== new URL(baseURL as string).hostname) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };
