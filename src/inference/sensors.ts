/**
 * The sensors that find hidden ghosts, as in Ghost Buster and Hunt: a color for the distance, an arrow for the
 * direction, and sonar. Each has an exact and a noisy form.
 */
import type { Random } from "../core/random.ts";
import { manhattan } from "../core/tiles.ts";
import { sampleIndex } from "./distribution.ts";

/**
 * A sensor knows no grid, only the ghost's offset from it: dx to the right and dy down. It boils the offset down to
 * a truth, such as a band of distances, and each truth has its own chances of each value being read. Sampling and
 * likelihood both use those chances, so they cannot disagree.
 */
export interface Sensor<Value> {
  /** A small whole number. Offsets with the same truth are alike to this sensor. */
  truthAt(dx: number, dy: number): number;
  /** The values that might be read, and the chance of each. */
  outcomes(truth: number): Outcomes<Value>;
}

export interface Outcomes<Value> {
  readonly values: readonly Value[];
  readonly chances: readonly number[];
}

/** The chance of reading a value when the ghost is at an offset. */
export function likelihood<Value>(sensor: Sensor<Value>, value: Value, dx: number, dy: number): number {
  const { values, chances } = sensor.outcomes(sensor.truthAt(dx, dy));
  const index = values.indexOf(value);
  return index < 0 ? 0 : chances[index];
}

export function sample<Value>(sensor: Sensor<Value>, dx: number, dy: number, random: Random): Value {
  const { values, chances } = sensor.outcomes(sensor.truthAt(dx, dy));
  return values[sampleIndex(chances, random)];
}

export const NOISES = ["exact", "noisy"] as const;
export type Noise = (typeof NOISES)[number];

/** A row for each truth and a column for each value. Every row sums to 1. */
export type NoiseTable = readonly (readonly number[])[];

function tableSensor<Value>(values: readonly Value[], table: NoiseTable, truthAt: Sensor<Value>["truthAt"]) {
  const rows = table.map((chances) => ({ values, chances }));
  return { truthAt, outcomes: (truth: number) => rows[truth] };
}

/** The table of a sensor that is never wrong. */
function exactTable(values: readonly unknown[]): NoiseTable {
  return values.map((truth) => values.map((value) => (value === truth ? 1 : 0)));
}

export const COLORS = ["red", "orange", "yellow", "green"] as const;
export type Color = (typeof COLORS)[number];
/** The Manhattan distances that each color stands for, in words. */
export const COLOR_BANDS: readonly string[] = ["0", "1–2", "3–4", "5+"];

export const COLOR_TABLES: Readonly<Record<Noise, NoiseTable>> = {
  exact: exactTable(COLORS),
  noisy: [
    [0.65, 0.2, 0.1, 0.05],
    [0.1, 0.65, 0.2, 0.05],
    [0.05, 0.1, 0.65, 0.2],
    [0.05, 0.1, 0.2, 0.65],
  ],
};

/** The index of the true color. */
export function colorBandAt(dx: number, dy: number): number {
  return Math.min((manhattan(dx, dy) + 1) >> 1, COLORS.length - 1);
}

export function colorSensor(table: NoiseTable): Sensor<Color> {
  return tableSensor(COLORS, table, colorBandAt);
}

/** Clockwise from north, which is up. `here` is the ghost's own place. */
export const ARROWS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW", "here"] as const;
export type Arrow = (typeof ARROWS)[number];
export const COMPASS_POINTS = 8;

/** The chance of each error of a noisy arrow, by eighths of a turn clockwise from the true arrow. */
const CHANCE_OF_TURN = [0.7, 0.1, 0.02, 0.02, 0.02, 0.02, 0.02, 0.1];

export const DIRECTION_TABLES: Readonly<Record<Noise, NoiseTable>> = {
  exact: exactTable(ARROWS),
  noisy: ARROWS.map((truth, row) =>
    ARROWS.map((arrow, column) => {
      if (arrow === "here") return 0;
      return truth === "here" ? 1 / COMPASS_POINTS : CHANCE_OF_TURN[(column - row + COMPASS_POINTS) % COMPASS_POINTS];
    }),
  ),
};

/** The index of the arrow for each sign of dy and dx: a 3 × 3 grid in reading order, with "here" in the middle. */
const ARROW_BY_SIGNS = (["NW", "N", "NE", "W", "here", "E", "SW", "S", "SE"] as const).map((a) => ARROWS.indexOf(a));

/** The index of the true arrow. */
export function arrowAt(dx: number, dy: number): number {
  return ARROW_BY_SIGNS[3 * Math.sign(dy) + Math.sign(dx) + 4];
}

export function directionSensor(table: NoiseTable): Sensor<Arrow> {
  return tableSensor(ARROWS, table, arrowAt);
}

/** The most that noisy sonar is off by. Each step of error halves the chance. */
export const MAX_SONAR_ERROR = 7;

/** Sonar's truth is the Manhattan distance. */
export function sonarSensor(noise: Noise): Sensor<number> {
  const maxError = noise === "exact" ? 0 : MAX_SONAR_ERROR;
  const known: Outcomes<number>[] = [];
  return { truthAt: manhattan, outcomes: (distance) => (known[distance] ??= sonarOutcomes(distance, maxError)) };
}

function sonarOutcomes(distance: number, maxError: number): Outcomes<number> {
  const lowest = Math.max(0, distance - maxError);
  const values = Array.from({ length: distance + maxError - lowest + 1 }, (_, index) => lowest + index);
  const weights = values.map(() => 0);
  // No reading is below 0, so 0 gathers the whole tail.
  for (let error = -maxError; error <= maxError; error++) {
    weights[Math.max(0, distance + error) - lowest] += 1 << (maxError - Math.abs(error));
  }
  // This is the sum of the weights 1, 2, 4, …, 2^maxError, …, 4, 2, 1.
  const total = 3 * (1 << maxError) - 2;
  return { values, chances: weights.map((weight) => weight / total) };
}
