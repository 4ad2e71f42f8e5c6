/**
 * The forward filter on a corridor of five cells, which is small enough to work by hand in the lesson and the homework
 * on tracking. A belief is the probability that the ghost is on each cell. A reading, one kind of clue, is what a noisy
 * sensor on one cell says about the ghost.
 */
import { clamp } from "../../../core/tiles.ts";
import { clueLikelihood, type ReadingAt } from "../../../games/ghost-buster/evidence.ts";
import { beliefFrom } from "../../../inference/belief.ts";
import { ForwardFilter } from "../../../inference/forward.ts";
import { matrixTransition } from "../../../inference/transition.ts";
import { type BoardFigure, decimal, type TextBlock, type TextTable } from "../content.ts";
import {
  bayesTable,
  bayesUpdate,
  describeDivision,
  GRID_LEGEND,
  gridBoard,
  gridFigure,
  READINGS_LEGEND,
} from "./bayes.ts";

/** A board with noisy sensors, 5 cells wide and 1 high. */
export const CORRIDOR = gridBoard("noisy", 5, 1);

/** How the ghost moves: its chances of stepping left, staying and stepping right. */
export type Drift = readonly [left: number, stay: number, right: number];

/** The transition matrix. It is indexed by the cell that the ghost leaves, and then by the cell that it reaches. */
function transitionRows(drift: Drift): number[][] {
  return CORRIDOR.cells.map((from) => {
    const row = CORRIDOR.cells.map(() => 0);
    drift.forEach((chance, index) => {
      const dx = index - 1;
      row[clamp(from.x + dx, 0, row.length - 1)] += chance;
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

/** Shows the sums of one prediction step, with a row for each cell. `keyRow` is the row to highlight. */
export function driftTable(caption: string, belief: readonly number[], drift: Drift, keyRow?: number): TextTable {
  const moves = transitionRows(drift);
  const rows = afterDrift(belief, drift).map((chance, to) => {
    const terms = belief.flatMap((chanceBefore, from) =>
      chanceBefore * moves[from][to] > 0 ? `${decimal(chanceBefore)}\u00A0×\u00A0${decimal(moves[from][to])}` : [],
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

/** The worked solution for one cell's chance after a sensor's reading. */
export function explainReading(belief: readonly number[], reading: ReadingAt, cell: number): TextBlock[] {
  const prior = beliefFrom(belief);
  const table = bayesTable(CORRIDOR, prior, reading, ({ x }) => `cell ${x}`, CORRIDOR.cells[cell]);
  return [
    { ...table, caption: "Update by the reading" },
    describeDivision(bayesUpdate(CORRIDOR, prior, reading), cell),
  ];
}

export function corridorFigure(chances: readonly number[], reading?: ReadingAt): BoardFigure {
  return gridFigure(CORRIDOR, {
    chances,
    readings: reading && [reading],
    legend: reading ? READINGS_LEGEND : GRID_LEGEND,
  });
}
