/**
 * Takes readings of a hidden ghost, and gives their likelihoods. A reading is what all the sensors in use say at once:
 * a color for the ghost's distance, an arrow for its direction, and a sonar distance. `dx` and `dy` are the ghost's
 * offset from the sensors, to the right and down.
 */

import type { Random } from "../core/random.ts";
import {
  ARROWS,
  type Arrow,
  arrowAt,
  COLOR_TABLES,
  COLORS,
  type Color,
  colorBandAt,
  colorSensor,
  DIRECTION_TABLES,
  directionSensor,
  likelihood,
  type Noise,
  type Sensor,
  sample,
  sonarSensor,
} from "./sensors.ts";

export const SENSOR_NAMES = ["color", "direction", "sonar"] as const;
export type SensorName = (typeof SENSOR_NAMES)[number];

/** What the sensors in use said at one time and place. */
export interface Reading {
  color?: Color;
  direction?: Arrow;
  sonar?: number;
}

/** The sensors in use. */
export interface Sensors {
  readonly color?: Sensor<Color>;
  readonly direction?: Sensor<Arrow>;
  readonly sonar?: Sensor<number>;
}

export function standardSensors(noise: Noise, names: readonly SensorName[] = SENSOR_NAMES): Sensors {
  const color = colorSensor(COLOR_TABLES[noise]);
  const direction = directionSensor(DIRECTION_TABLES[noise]);
  return onlySensors({ color, direction, sonar: sonarSensor(noise) }, names);
}

export function onlySensors({ color, direction, sonar }: Sensors, names: readonly SensorName[]): Sensors {
  return {
    color: names.includes("color") ? color : undefined,
    direction: names.includes("direction") ? direction : undefined,
    sonar: names.includes("sonar") ? sonar : undefined,
  };
}

export function takeReading({ color, direction, sonar }: Sensors, dx: number, dy: number, random: Random): Reading {
  const reading: Reading = {};
  if (color) reading.color = sample(color, dx, dy, random);
  if (direction) reading.direction = sample(direction, dx, dy, random);
  if (sonar) reading.sonar = sample(sonar, dx, dy, random);
  return reading;
}

/** The color and the arrow that exact sensors give for an offset. */
export function trueReading(dx: number, dy: number): { color: Color; direction: Arrow } {
  return { color: COLORS[colorBandAt(dx, dy)], direction: ARROWS[arrowAt(dx, dy)] };
}

/**
 * The chance of a reading when the ghost is at an offset. Given the offset the sensors are independent, so their
 * likelihoods multiply. A sensor that is not in use, or that the reading lacks, counts as 1.
 */
export function readingLikelihood(sensors: Sensors, reading: Reading, dx: number, dy: number): number {
  const { color, direction, sonar } = sensors;
  let chance = 1;
  if (color && reading.color) chance *= likelihood(color, reading.color, dx, dy);
  if (direction && reading.direction) chance *= likelihood(direction, reading.direction, dx, dy);
  if (sonar && reading.sonar !== undefined) chance *= likelihood(sonar, reading.sonar, dx, dy);
  return chance;
}
