/** A sensor reading as features, for Ghost Buster and Hunt. */
import type { Reading } from "../../inference/readings.ts";
import { ARROWS, COLORS } from "../../inference/sensors.ts";
import { prefixed } from "./learning.ts";
import type { Sheet } from "./sheet.ts";

export const READING_NAMES = [...prefixed("color", COLORS), ...prefixed("direction", ARROWS)];

/** In the order of READING_NAMES. All are 0 for a sensor that was not read. */
export function pushReading(sheet: Sheet, reading: Reading | null): void {
  sheet.pushChoice(reading?.color ? COLORS.indexOf(reading.color) : -1, COLORS.length);
  sheet.pushChoice(reading?.direction ? ARROWS.indexOf(reading.direction) : -1, ARROWS.length);
}
