/**
 * Chooses the color of a cell in Ghost Buster's heat map from the chance that the hidden ghost is on it, and decides
 * which cells are likely enough to have their chance printed.
 */

/**
 * The heat map's scale. A step applies from the chance `from` upward, with `fill` for the cell and `ink` for its text.
 * The fills are blues and violets, so that none is mistaken for a reading of the color sensor.
 */
export const HEAT_STEPS = [
  { from: 0, fill: "#0b0e1f", ink: "#8d95bd" },
  { from: Number.MIN_VALUE, fill: "#151b3d", ink: "#939bc8" },
  { from: 0.003, fill: "#202a63", ink: "#dfe3fb" },
  { from: 0.01, fill: "#333591", ink: "#ffffff" },
  { from: 0.03, fill: "#5942c0", ink: "#ffffff" },
  { from: 0.1, fill: "#a27df2", ink: "#0b0620" },
  { from: 0.3, fill: "#d3b4ff", ink: "#0b0620" },
  { from: 0.6, fill: "#f8efff", ink: "#0b0620" },
] as const;

export type HeatStep = (typeof HEAT_STEPS)[number];

export function heatOf(chance: number): HeatStep {
  return HEAT_STEPS.findLast(({ from }) => chance >= from) ?? HEAT_STEPS[0];
}

const MAX_PRINTED_CELLS = 10;
const MIN_PRINTED_CHANCE = 0.01;
/** The chances of cells that mirror each other differ by rounding alone, and by less than this. */
const ROUNDING_ERROR = 1e-9;

/** The smallest chance that is printed. Only the likeliest few cells reach it, and cells that tie do so together. */
export function minPrintedChance(chances: Float64Array): number {
  const firstLeftOut = chances.toSorted().at(-MAX_PRINTED_CELLS - 1) ?? 0;
  return Math.max(firstLeftOut + ROUNDING_ERROR, MIN_PRINTED_CHANCE);
}

export { READING_COLORS } from "../../board/palette.ts";
