/** Stores the user's sound, speed and keys in the browser. A value that is not valid falls back to its default. */

import * as v from "valibot";
import { stored } from "../stored.ts";

const keyCode = (fallback: string): v.GenericSchema<unknown, string> => v.fallback(v.string(), fallback);
const numberBetween = (lowest: number, highest: number, fallback: number): v.GenericSchema<unknown, number> =>
  v.fallback(v.pipe(v.number(), v.minValue(lowest), v.maxValue(highest)), fallback);

const FORMAT_VERSION = 1;

const SettingsSchema = v.object({
  muted: v.fallback(v.boolean(), false),
  volume: numberBetween(0, 1, 0.7),
  /** The speed that real-time games start at, as a share of full speed. */
  pace: numberBetween(0.25, 1, 1),
  /** Keys go by position (KeyboardEvent.code), so caps lock and other layouts change nothing. */
  keys: v.optional(
    v.object({
      up: keyCode("KeyW"),
      left: keyCode("KeyA"),
      down: keyCode("KeyS"),
      right: keyCode("KeyD"),
      pause: keyCode("KeyP"),
      /** The key that toggles Minds, the inspector of the ghosts' thinking. */
      minds: keyCode("KeyM"),
    }),
    {} as never,
  ),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;
/** A command whose key the user may choose. */
export type Control = keyof Settings["keys"];

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});
export const settings = stored("settings", FORMAT_VERSION, SettingsSchema, DEFAULT_SETTINGS);

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
}
