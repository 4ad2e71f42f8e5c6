/** The forward filter on a corridor of five cells, small enough to work by hand. */
import { clamp } from "../../../core/tiles.ts";
import { clueLikelihood, type ReadingAt } from "../../../games/ghost-buster/evidence.ts";
import { beliefFrom } from "../../../inference/belief.ts";
import { ForwardFilter } from "../../../inference/forward.ts";
import { matrixTransition } from "../../../inference/transition.ts";
import { type Block, decimal, type Figure, type Table } from "../content.ts";
import { bayesTable, believe, division, GRID_LEGEND, gridBoard, onGrid, READINGS_LEGEND } from "./bayes.ts";

export const CORRIDOR = gridBoard("noisy", 5, 1);

/** The chances of stepping left, staying and stepping right. */
export type Drift = readonly [number, number, number];

function transitionRows(drift: Drift): number[][] {
  return CORRIDOR.cells.map((from) => {
    const row = CORRIDOR.cells.map(() => 0);
    drift.forEach((chance, step) => {
      row[clamp(from.x + step - 1, 0, row.length - 1)] += chance;
    });
    return row;
  });
}

export function driftRule([left, stay, right]: Drift): string {
  return `A ghost is in a corridor of cells 0 to ${CORRIDOR.width - 1}. Each turn it steps left with chance ${left}, stays with chance ${stay} and steps right with chance ${right}. A step into either end wall leaves it where it is.`;
}

export function afterDrift(belief: readonly number[], drift: Drift): number[] {
  const filter = new ForwardFilter(belief);
  filter.predict(matrixTransition(transitionRows(drift)));
  return [...filter.belief];
}

export function driftTable(caption: string, belief: readonly number[], drift: Drift, keyRow?: number): Table {
  const moves = transitionRows(drift);
  const rows = afterDrift(belief, drift).map((chance, to) => {
    const terms = belief.flatMap((there, from) =>
      there * moves[from][to] > 0 ? `${decimal(there)}\u00A0×\u00A0${decimal(moves[from][to])}` : [],
    );
    return [String(to), terms.join(" + ") || "none", decimal(chance)];
  });
  return { caption, head: ["Cell", "Ways in: was there × steps here", "Chance"], rows, keyRow };
}

export function afterReading(belief: readonly number[], reading: ReadingAt): number[] {
  const filter = new ForwardFilter(belief);
  filter.update(CORRIDOR.cells.map((cell) => clueLikelihood(CORRIDOR.sensors, reading, cell)));
  return [...filter.belief];
}

export function readingWorking(belief: readonly number[], reading: ReadingAt, cell: number): Block[] {
  const prior = beliefFrom(belief);
  const table = bayesTable(CORRIDOR, prior, reading, ({ x }) => `cell ${x}`, CORRIDOR.cells[cell]);
  return [{ ...table, caption: "Update by the reading" }, division(believe(CORRIDOR, prior, reading), cell)];
}

export function corridorFigure(chances: readonly number[], reading?: ReadingAt): Figure {
  return onGrid(CORRIDOR, { chances, readings: reading && [reading], legend: reading ? READINGS_LEGEND : GRID_LEGEND });
}
