/** The heat map's steps. They are blues and violets, which no sensor reads, and they lighten as they rise. */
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

const MAX_FIGURES = 10;
const MIN_FIGURE_CHANCE = 0.01;
/** The chances of cells that mirror each other differ by rounding alone, and by less than this. */
const ROUNDING = 1e-9;

/** The chance from which a cell is worth a figure: the likeliest few, with cells that tie all in or all out. */
export function figureThreshold(chances: Float64Array): number {
  const firstLeftOut = chances.toSorted().at(-MAX_FIGURES - 1) ?? 0;
  return Math.max(firstLeftOut + ROUNDING, MIN_FIGURE_CHANCE);
}

export { READING_COLORS } from "../../board/palette.ts";
