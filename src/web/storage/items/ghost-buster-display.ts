/**
 * Stores the player's choices of what the grid shows in Ghost Buster, the game of finding a hidden ghost with sensors.
 * It also writes a probability as a decimal or a percentage, as the player chose.
 */

import * as v from "valibot";
import { formatChance } from "../../../inference/wording.ts";
import { stored } from "../stored.ts";

const DisplaySchema = v.object({
  /** Whether the cells show their probabilities. */
  view: v.fallback(v.boolean(), true),
  /** Whether the cells show the arrows that the direction sensor gave. */
  directions: v.fallback(v.boolean(), true),
  /** Whether probabilities are written as percentages rather than decimals. */
  percentage: v.fallback(v.boolean(), false),
});

export type Display = v.InferOutput<typeof DisplaySchema>;

/** What Ghost Buster's page shows. None of it affects the game. */
export const display = stored("ghost-buster-display", 1, DisplaySchema, v.parse(DisplaySchema, {}));

export function toggleDisplay(name: keyof Display): void {
  display.value = { ...display.value, [name]: !display.value[name] };
}

export function shortChance(chance: number): string {
  return formatChance(chance, display.value.percentage ? "percent" : "decimal");
}

/** Formats a chance with four significant digits, which is enough to check a sum by hand. */
export function longChance(chance: number): string {
  const { percentage } = display.value;
  const value = Number((percentage ? 100 * chance : chance).toPrecision(4));
  return `${value > 0 && value < 1e-5 ? value.toExponential() : value}${percentage ? "%" : ""}`;
}
