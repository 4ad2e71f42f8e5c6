/**
 * Hunt's options and the schema that checks them. The difficulty sets the lives, the turns and the busts, which are the
 * player's tries at catching a ghost.
 */
import * as v from "valibot";
import { SENSOR_NAMES, type SensorName } from "../../inference/readings.ts";
import { NOISES, type Noise } from "../../inference/sensors.ts";

const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

interface Allowance {
  readonly busts: number;
  readonly lives: number;
  readonly turns: number;
}

export const ALLOWANCES: Readonly<Record<Difficulty, Allowance>> = {
  easy: { busts: 14, lives: 5, turns: 400 },
  normal: { busts: 8, lives: 3, turns: 300 },
  hard: { busts: 5, lives: 2, turns: 100 },
};

export interface HuntOptions {
  readonly noise: Noise;
  readonly sensors: readonly SensorName[];
  readonly difficulty: Difficulty;
}

function oneOf<Name extends string>(names: readonly Name[]) {
  const message = `it must be one of ${names.join(", ")}`;
  return v.pipe(v.string(message), v.trim(), v.toLowerCase(), v.picklist(names, message));
}

export const HUNT_OPTIONS: v.GenericSchema<unknown, HuntOptions> = v.strictObject({
  noise: v.optional(oneOf(NOISES), "noisy"),
  sensors: v.optional(
    v.pipe(
      v.array(oneOf(SENSOR_NAMES), "it must be a list of sensors"),
      v.transform((names) => SENSOR_NAMES.filter((name) => names.includes(name))),
    ),
    ["color", "direction"],
  ),
  difficulty: v.optional(oneOf(DIFFICULTIES), "normal"),
});
