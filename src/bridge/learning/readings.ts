/**
 * In Ghost Buster and Hunt, a noisy sensor hints where a hidden ghost is, by a color for its distance and an arrow for
 * its direction. This file writes such a reading as one-hot features, for Python's learning environments.
 */
import type { Reading } from "../../inference/readings.ts";
import { ARROWS, COLORS } from "../../inference/sensors.ts";
import { prefixed } from "./adapter.ts";
import type { ObservationBuffer } from "./observation-buffer.ts";

export const READING_NAMES = [...prefixed("color", COLORS), ...prefixed("direction", ARROWS)];

/** Writes the features in the order of `READING_NAMES`. Those of a sensor that was not read are all 0. */
export function pushReading(buffer: ObservationBuffer, reading: Reading | null): void {
  buffer.pushOneHot(reading?.color ? COLORS.indexOf(reading.color) : -1, COLORS.length);
  buffer.pushOneHot(reading?.direction ? ARROWS.indexOf(reading.direction) : -1, ARROWS.length);
}
