/**
 * A seeded walk over every page, by touch. It checks that one gesture makes one change, that nothing stored is lost
 * without a way back, and that a link opens what it says. WALK_SEEDS (such as "3,4,5") and WALK_STEPS make it go further.
 */
import { expect, SMALL_PHONE, test } from "./fixtures.ts";
import { GAMES, OTHER_PAGES, SAMPLE } from "./walk/stops.ts";
import { Walk } from "./walk/Walk.ts";

const SHORT_STEPS = 3;
const LONG_STEPS = Number(process.env.WALK_STEPS ?? 12);
const LONG_SEEDS = (process.env.WALK_SEEDS ?? "2").split(",").map(Number);

test.use({ ...SMALL_PHONE, deviceScaleFactor: 1, timezoneId: "UTC", reducedMotion: "reduce", acceptDownloads: false });

async function walkOver(page, stops, seed, steps) {
  // It only guards against hanging.
  test.setTimeout(stops.length * (steps + 10) * 10_000);
  const walk = await Walk.begin(page, seed);
  for (const stop of stops) await walk.visit(stop, steps);
  expect(walk.faults.length, walk.faults.join("\n")).toBe(0);
}

test("a short walk @sample", ({ page }) => walkOver(page, SAMPLE, 1, SHORT_STEPS));

for (const [name, stops] of Object.entries({ "the games": GAMES, "the other pages": OTHER_PAGES })) {
  for (const seed of LONG_SEEDS) {
    test(`a long walk over ${name}, with seed ${seed}`, ({ page }) => walkOver(page, stops, seed, LONG_STEPS));
  }
}
