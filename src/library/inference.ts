/**
 * The public library's functions for probabilistic inference. Each checks its arguments before it calls the internal
 * function, which would give a wrong number for a bad argument instead of an error. A reading is what the sensors say
 * of a hidden ghost.
 */
import * as v from "valibot";
import type { Maze } from "../core/maze.ts";
import { checkSetup } from "../core/setup.ts";
import type { Point } from "../core/tiles.ts";
import { sumsToOne } from "../games/ghost-buster/options.ts";
import { hunt } from "../games/hunt/index.ts";
import type { HuntOptions } from "../games/hunt/options.ts";
import { type HuntModel, tablesFor } from "../games/hunt/tables.ts";
import type { Distribution } from "../inference/distribution.ts";
import { informationGain as gainOf } from "../inference/information.ts";
import {
  readingLikelihood as likelihoodOf,
  type Reading,
  SENSOR_NAMES,
  type SensorName,
  type Sensors,
  standardSensors as sensorsOf,
} from "../inference/readings.ts";
import { ARROWS, COLORS, NOISES, type Noise } from "../inference/sensors.ts";
import { checkLength, type Transition, matrixTransition as transitionOf } from "../inference/transition.ts";
import { mazeFromRows } from "../maze/playable.ts";
import { checkArgument } from "./arguments.ts";

const WHOLE_NUMBER = v.pipe(v.number(), v.integer());
const OFFSET = v.array(WHOLE_NUMBER);
const READING = v.object({
  color: v.optional(v.picklist(COLORS)),
  direction: v.optional(v.picklist(ARROWS)),
  sonar: v.optional(WHOLE_NUMBER),
});
const READING_IN_WORDS = `an object with any of color (${COLORS.join(", ")}), direction (${ARROWS.join(", ")}) and sonar (a whole number)`;
const SENSOR = v.optional(v.object({ truthAt: v.function(), outcomes: v.function() }));
const SENSORS = v.pipe(
  v.custom((sensors) => !Array.isArray(sensors)),
  v.strictObject({ color: SENSOR, direction: SENSOR, sonar: SENSOR }),
);
const MATRIX = v.pipe(
  v.array(v.array(v.pipe(v.number(), v.minValue(0)))),
  v.check((rows) => rows.every((row) => row.length === rows.length && sumsToOne(row))),
);

/** The games' own sensors; by default all three. */
export function standardSensors(noise: Noise, names: readonly SensorName[] = SENSOR_NAMES): Sensors {
  checkArgument("The noise", noise, v.picklist(NOISES), NOISES.join(" or "));
  checkArgument("The names", names, v.array(v.picklist(SENSOR_NAMES)), `a list of any of ${SENSOR_NAMES.join(", ")}`);
  return sensorsOf(noise, names);
}

/**
 * The chance of a reading when the ghost is `dx` to the right of the sensors and `dy` below them. A sensor not in use,
 * or not in the reading, counts as 1.
 */
export function readingLikelihood(sensors: Sensors, reading: Reading, dx: number, dy: number): number {
  checkSensors(sensors);
  checkArgument("The reading", reading, READING, READING_IN_WORDS);
  checkArgument("dx and dy", [dx, dy], OFFSET, "whole numbers");
  return likelihoodOf(sensors, reading, dx, dy);
}

/** The expected information gain, in bits, of one reading at `spot`. The belief gives the chance of each place. */
export function informationGain(sensors: Sensors, spot: Point, places: readonly Point[], belief: Distribution): number {
  checkSensors(sensors);
  const points = v.array(v.object({ x: WHOLE_NUMBER, y: WHOLE_NUMBER }));
  checkArgument("The spot and each place", [spot].concat(places), points, "{ x, y } in whole numbers");
  checkLength("The belief", belief, places.length);
  return gainOf(sensors, spot, places, belief);
}

/**
 * The transition of a model with one state for each place, in which `chances[a][b]` is the chance of going from a to b.
 */
export function matrixTransition(chances: readonly (readonly number[])[]): Transition {
  checkArgument("The matrix", chances, MATRIX, "square, with rows of chances that each sum to 1");
  return transitionOf(chances);
}

/**
 * How the hidden ghosts of the game Hunt are placed, move and are sensed. A bot passes the `maze` and `options` that it
 * was given when it was created.
 */
export function huntModel(maze: Pick<Maze, "rows">, options: Partial<HuntOptions> = {}): HuntModel {
  const tables = tablesFor(mazeFromRows(maze?.rows), checkSetup(hunt, { options }).options);
  return {
    ...tables,
    likelihoods(reading, player) {
      checkArgument("The reading", reading, READING, READING_IN_WORDS);
      return tables.likelihoods(reading, player);
    },
  };
}

function checkSensors(sensors: Sensors): void {
  checkArgument("The sensors", sensors, SENSORS, 'from standardSensors, as in standardSensors("noisy", ["color"])');
}
