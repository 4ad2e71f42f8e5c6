/**
 * Puts sensor readings of a hidden ghost, and probabilities, into words for the player.
 *
 * There are three sensors. A color stands for a band of distances to the ghost, an arrow is the compass direction to
 * it, and the sonar gives the distance as a number.
 */

import type { Reading } from "./readings.ts";
import { type Arrow, COLOR_BANDS, COLORS, type Color } from "./sensors.ts";

export const ARROW_NAMES: Readonly<Record<Arrow, string>> = {
  N: "north",
  NE: "north-east",
  E: "east",
  SE: "south-east",
  S: "south",
  SW: "south-west",
  W: "west",
  NW: "north-west",
  here: "here",
};

/** A reading in few words, such as "orange, north-east". */
export function nameReading({ color, direction, sonar }: Reading): string {
  return [color, direction && ARROW_NAMES[direction], sonar === undefined ? "" : `sonar ${sonar}`]
    .filter(Boolean)
    .join(", ");
}

/** What the sensors claim, which need not be so: "orange (1–2 cells away) and north-east". */
export function describeReading({ color, ...rest }: Reading): string {
  return [color && `${color} (${distanceOf(color)})`, nameReading(rest)].filter(Boolean).join(" and ");
}

function distanceOf(color: Color): string {
  if (color === "red") return "this very cell";
  return `${COLOR_BANDS[COLORS.indexOf(color)].replace("+", " or more")} cells away`;
}

/** A probability at a glance: "8%" or "0.08", and when it is small "<1%" or "0.0096". Only a true 0 shows as 0. */
export function formatChance(chance: number, style: "percent" | "decimal"): string {
  const nearlyCertain = chance >= 0.995 && chance < 1;
  if (style === "percent") {
    if (chance > 0 && chance < 0.01) return "<1%";
    return nearlyCertain ? ">99%" : `${Math.round(chance * 100)}%`;
  }
  if (chance === 0) return "0";
  if (chance < 0.0001) return "<.0001";
  return nearlyCertain ? ">0.99" : chance.toFixed(chance < 0.01 ? 4 : 2);
}

export function percent(chance: number): string {
  return formatChance(chance, "percent");
}
