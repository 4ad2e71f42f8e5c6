/**
 * Defines the options of the game Ghost Buster, in which the player looks for a ghost that is hidden on a grid, and the
 * schema that checks them. The sandbox here is the mode in which the player sets the grid, the prior and the sensors'
 * errors.
 */
import * as v from "valibot";
import { sum } from "../../inference/distribution.ts";
import { ARROWS, COLORS, NOISES, type Noise, type NoiseTable } from "../../inference/sensors.ts";

/** The color tells roughly how far away the ghost is, and the direction is one of the compass `ARROWS`. */
export const GRID_SENSORS = ["color", "direction"] as const;
export type GridSensor = (typeof GRID_SENSORS)[number];

/**
 * Rules that the player sets. The ghost can move only in a game with such rules, and that game's score does not count.
 */
export interface Sandbox {
  readonly width: number;
  readonly height: number;
  /** The points to start with. Each reading and each wrong guess costs one. */
  readonly credit: number;
  /** How many guesses at the ghost's cell the player has. */
  readonly busts: number;
  /** The prior, as rows of weights. If it is left out, every cell is as likely as any other. */
  readonly prior?: readonly (readonly number[])[];
  /**
   * A sensor's errors: a row for each true value, with the chance of each reading. A table takes the place of the
   * standard one that the option `noise` picks.
   */
  readonly colorTable?: NoiseTable;
  readonly directionTable?: NoiseTable;
}

export interface GhostBusterOptions {
  /** Whether the sensors are exact or noisy. */
  readonly noise: Noise;
  readonly sensors: readonly GridSensor[];
  readonly sandbox?: Sandbox;
}

export const STANDARD_RULES: Sandbox = { width: 13, height: 8, credit: 15, busts: 2 };

/** The highest that a sandbox may set each number to. The lowest is 1. */
export const SANDBOX_LIMITS = { width: 20, height: 20, credit: 999, busts: 99 } as const;
/** The most that one cell may weigh in the prior. */
const MAX_WEIGHT = 1e9;

/** Decimals such as 0.1 are not held exactly, so a row may miss 1 by a hair. */
export function sumsToOne(row: readonly number[]): boolean {
  return Math.abs(sum(row) - 1) < 1e-9;
}

function settingSchema(name: keyof typeof SANDBOX_LIMITS) {
  const message = `it must be a whole number from 1 to ${SANDBOX_LIMITS[name]}`;
  const limited = v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(1, message),
    v.maxValue(SANDBOX_LIMITS[name], message),
  );
  return v.optional(limited, STANDARD_RULES[name]);
}

function numbersUpTo(highest: number) {
  const message = `it must be a number from 0 to ${highest}`;
  return v.array(v.pipe(v.number(message), v.minValue(0, message), v.maxValue(highest, message)));
}

function noiseTableSchema(side: number) {
  const row = v.pipe(
    numbersUpTo(1),
    v.length(side, `a row must have ${side} chances`),
    v.check((chances) => sumsToOne(chances), "a row must sum to 1"),
  );
  return v.optional(v.pipe(v.array(row), v.length(side, `it must have ${side} rows`)));
}

const SANDBOX = v.pipe(
  v.strictObject({
    width: settingSchema("width"),
    height: settingSchema("height"),
    credit: settingSchema("credit"),
    busts: settingSchema("busts"),
    prior: v.optional(v.array(numbersUpTo(MAX_WEIGHT))),
    colorTable: noiseTableSchema(COLORS.length),
    directionTable: noiseTableSchema(ARROWS.length),
  }),
  v.check(
    ({ prior, width, height }) => !prior || (prior.length === height && prior.every((row) => row.length === width)),
    "the prior must be the size of the grid",
  ),
  v.check(({ prior }) => !prior || prior.some((row) => sum(row) > 0), "the prior must allow at least one cell"),
);

const WORD = v.pipe(v.string(), v.trim(), v.toLowerCase());

export const GHOST_BUSTER_OPTIONS: v.GenericSchema<unknown, GhostBusterOptions> = v.strictObject({
  noise: v.optional(v.pipe(WORD, v.picklist(NOISES, "it must be exact or noisy")), "noisy"),
  sensors: v.optional(
    v.pipe(
      v.array(WORD),
      v.check(
        (names) => names.length > 0 && names.every((name) => GRID_SENSORS.some((known) => known === name)),
        "its sensors are color, direction or both",
      ),
      v.transform((names) => GRID_SENSORS.filter((known) => names.includes(known))),
    ),
    [...GRID_SENSORS],
  ),
  sandbox: v.optional(SANDBOX),
});
