/**
 * The boards, sentences and tables that lessons and homework use to teach Bayes' rule. As in the game Ghost Buster, a
 * ghost hides on an open grid, and a reading is what the sensors say about it on one cell: a color for its distance, an
 * arrow for its direction, or both.
 */
import type { Point } from "../../../core/tiles.ts";
import { type Board, boardFor, nameCell } from "../../../games/ghost-buster/board.ts";
import { clueLikelihood, type ReadingAt } from "../../../games/ghost-buster/evidence.ts";
import { GRID_SENSORS, STANDARD_RULES } from "../../../games/ghost-buster/options.ts";
import { type Belief, type BeliefUpdate, update } from "../../../inference/belief.ts";
import { indexOfLargest, sum } from "../../../inference/distribution.ts";
import { onlySensors } from "../../../inference/readings.ts";
import { COLOR_BANDS, COLOR_TABLES, COLORS, DIRECTION_TABLES, type Noise } from "../../../inference/sensors.ts";
import { type BoardFigure, decimal, type TextTable } from "../content.ts";

/** A small board with both sensors. The option `sandbox` holds custom rules, of which only the size differs here. */
export function gridBoard(noise: Noise, width = 7, height = 5): Board {
  return boardFor({ noise, sensors: GRID_SENSORS, sandbox: { ...STANDARD_RULES, width, height } });
}

export function gridFigure({ width, height }: Board, shown: Omit<BoardFigure, "width" | "height">): BoardFigure {
  return { width, height, ...shown };
}

export const GRID_LEGEND = "Each percentage is the chance that the ghost is on that cell.";
export const READINGS_LEGEND = `${GRID_LEGEND} A badge is a reading, with its color’s initial.`;

export const GAINS_LEGEND = `${GRID_LEGEND} The figure in gold is the bits to expect from a reading there.`;

export const COLOR_RULE = `The color sensor tells the ghost’s Manhattan distance, |dx| + |dy|: ${COLORS.map((color, band) => `${color} for ${COLOR_BANDS[band]}`).join(", ")}.`;

export const NOISY_COLORS: TextTable = {
  caption: "The chance of each color, by the ghost’s Manhattan distance from the sensor",
  head: ["Distance", ...COLORS],
  rows: COLOR_TABLES.noisy.map((row, band) => [COLOR_BANDS[band], ...row.map(decimal)]),
};

// The table's first row has the chance of the true arrow, then of its neighbor, then of the arrows beyond that.
const [ON_TARGET, ONE_OFF, FAR_OFF] = DIRECTION_TABLES.noisy[0];
export const ARROW_RULE = `The true arrow goes by signs alone: straight up is north, and anywhere both up and to the right is north-east. The sensor shows the true arrow with chance ${ON_TARGET}, each of its two neighbors with ${ONE_OFF}, and each of the others with ${FAR_OFF}.`;

/** Applies Bayes' rule for one reading, which must be possible under the prior. */
export function bayesUpdate(board: Board, prior: Belief, reading: ReadingAt): BeliefUpdate {
  return update(prior, (cellIndex) => clueLikelihood(board.sensors, reading, board.cells[cellIndex])) as BeliefUpdate;
}

/** Says how far `cell` is from the sensor on `sensorCell`, as the range that one color stands for: "1–2 away". */
export function describeDistance({ sensors }: Board, sensorCell: Point, cell: Point): string {
  return `${COLOR_BANDS[sensors.color?.truthAt(cell.x - sensorCell.x, cell.y - sensorCell.y) ?? 0]} away`;
}

/**
 * Shows one update by Bayes' rule as a table. Cells that `rowOf` gives the same name share a row, and rows are sorted
 * by name. The row of `askedCell` is highlighted, or else the total.
 */
export function bayesTable(
  board: Board,
  prior: Belief,
  reading: ReadingAt,
  rowOf: (cell: Point) => string,
  askedCell?: Point,
): TextTable {
  const { posterior, evidence } = bayesUpdate(board, prior, reading);
  const possible = [...board.cells.keys()].filter((cellIndex) => prior.chances[cellIndex] > 0);
  const names = [...new Set(possible.map((cellIndex) => rowOf(board.cells[cellIndex])))].sort();
  const rows = names.map((name) => {
    const cellIndexes = possible.filter((cellIndex) => rowOf(board.cells[cellIndex]) === name);
    const before = sum(cellIndexes.map((cellIndex) => prior.chances[cellIndex]));
    const after = sum(cellIndexes.map((cellIndex) => posterior.chances[cellIndex]));
    const [factors, ...others] = new Set(
      cellIndexes.map((cellIndex) => factorsAt(board, reading, board.cells[cellIndex])),
    );
    const heading = cellIndexes.length > 1 ? `${name} (${cellIndexes.length} cells)` : name;
    return [
      heading,
      decimal(before),
      others.length > 0 ? "varies" : factors,
      decimal(after * evidence),
      decimal(after),
    ];
  });
  return {
    caption: "Multiply, add up, divide",
    // Soft hyphens let the long words break on a narrow screen.
    head: ["Ghost", "Prior", "× Like\u00ADlihood", "= Prod\u00ADuct", "Poste\u00ADrior"],
    rows: [...rows, ["Total", "1", "", decimal(evidence), "1"]],
    keyRow: askedCell ? names.indexOf(rowOf(askedCell)) : rows.length,
  };
}

/** Writes each sensor's own likelihood as a product: "0.65 × 0.7". */
function factorsAt({ sensors }: Board, reading: ReadingAt, cell: Point): string {
  return GRID_SENSORS.filter((name) => reading[name])
    .map((name) => decimal(clueLikelihood(onlySensors(sensors, [name]), reading, cell)))
    .join(" × ");
}

/** The sentence for the last step of Bayes' rule, in which one cell's product is normalized. */
export function describeDivision({ posterior, evidence }: BeliefUpdate, cellIndex: number): string {
  const chance = posterior.chances[cellIndex];
  return `Divide this one cell’s product by the total: ${decimal(chance * evidence)} ÷ ${decimal(evidence)} = ${decimal(chance)}.`;
}

/**
 * Makes a `rowOf` for `bayesTable`. The three likeliest cells after a reading get a row each, and the rest share one.
 */
export function likeliestRows(board: Board, prior: Belief, reading: ReadingAt): (cell: Point) => string {
  const chances = bayesUpdate(board, prior, reading).posterior.chances.slice();
  const leaders = [0, 1, 2].map(() => {
    const cellIndex = indexOfLargest(chances);
    chances[cellIndex] = 0;
    return nameCell(board.cells[cellIndex]);
  });
  return (cell) => (leaders.includes(nameCell(cell)) ? nameCell(cell) : "others");
}
