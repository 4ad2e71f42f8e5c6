/**
 * The toy (interactive figure) of the two lessons on Bayes' rule and sensors. A ghost hides on a small grid, as in the
 * game Ghost Buster, and the student taps cells to take noisy sensor readings of it. A `Toy` never changes: a button's
 * `press`, or a `tap` on a cell, returns the next one.
 */
import { Random } from "../../../core/random.ts";
import { type Point, tileAt } from "../../../core/tiles.ts";
import { type Board, nameCell } from "../../../games/ghost-buster/board.ts";
import type { ReadingAt } from "../../../games/ghost-buster/evidence.ts";
import type { GridSensor } from "../../../games/ghost-buster/options.ts";
import type { Belief } from "../../../inference/belief.ts";
import { entropyBits, indexOfLargest } from "../../../inference/distribution.ts";
import { informationGain } from "../../../inference/information.ts";
import { onlySensors, takeReading } from "../../../inference/readings.ts";
import { formatChance, nameReading } from "../../../inference/wording.ts";
import type { TextBlock } from "../content.ts";
import {
  bayesTable,
  bayesUpdate,
  describeDistance,
  GAINS_LEGEND,
  gridBoard,
  gridFigure,
  likeliestRows,
  READINGS_LEGEND,
} from "../questions/bayes.ts";
import { BLINKY_LOOK } from "../questions/steering.ts";
import type { Toy } from "./toy.ts";

const NOISY_GRID = gridBoard("noisy");

export interface GhostSearch {
  readonly sensors: readonly GridSensor[];
  readonly seed: number;
  /** The cells on which readings have been taken, in order. */
  readonly sensorCells: readonly Point[];
  readonly showsGhost: boolean;
  /** Whether each cell shows the information that a reading there is expected to give. */
  readonly showsGain: boolean;
}

/** Every change replays the whole search from its seed, so the earlier readings come out the same. */
export function ghostSearchToy(search: GhostSearch): Toy {
  const { seed, sensorCells, showsGhost, showsGain } = search;
  const board = { ...NOISY_GRID, sensors: onlySensors(NOISY_GRID.sensors, search.sensors) };
  // One seed gives two separate, named streams of random numbers: one hides the ghost, and one is the sensors' noise.
  const ghost = Random.seeded(seed, "world").pick(board.cells);
  const random = Random.seeded(seed, "sensors");
  const readings = sensorCells.map((sensorCell) => ({
    ...sensorCell,
    ...takeReading(board.sensors, ghost.x - sensorCell.x, ghost.y - sensorCell.y, random),
  }));
  const beliefBeforeLatest = readings
    .slice(0, -1)
    .reduce((belief, reading) => bayesUpdate(board, belief, reading).posterior, board.prior);
  const latest = readings.at(-1);
  const { chances } = latest ? bayesUpdate(board, beliefBeforeLatest, latest).posterior : beliefBeforeLatest;
  const gains = showsGain ? board.cells.map((cell) => informationGain(board.sensors, cell, board.cells, chances)) : [];
  const likeliestIndex = indexOfLargest(chances);
  const mostInformativeIndex = indexOfLargest(gains);

  const status = [
    latest ? `Reading ${readings.length}, on ${nameCell(latest)}: ${nameReading(latest)}.` : "No readings yet.",
    latest &&
      `The likeliest cell is ${nameCell(board.cells[likeliestIndex])}, at ${formatChance(chances[likeliestIndex], "percent")}.`,
    showsGain &&
      `Of ${entropyBits(chances).toFixed(2)} bits of doubt, a reading on ${nameCell(board.cells[mostInformativeIndex])} promises to remove the most: ${gains[mostInformativeIndex].toFixed(2)}.`,
    showsGhost &&
      `The ghost is on ${nameCell(ghost)}, which has ${formatChance(chances[tileAt(board, ghost.x, ghost.y)], "percent")}.`,
  ];
  const change = (changes: Partial<GhostSearch>) => (): Toy => ghostSearchToy({ ...search, ...changes });
  return {
    figure: gridFigure(board, {
      chances,
      readings,
      ghosts: showsGhost ? [{ ...BLINKY_LOOK, name: "the ghost", ...ghost, heading: "down" }] : [],
      labels: gains.map((bits, cellIndex) => ({ ...board.cells[cellIndex], text: bits.toFixed(2) })),
      legend: showsGain ? GAINS_LEGEND : READINGS_LEGEND,
    }),
    status: status.filter(Boolean).join(" "),
    explanation: latest ? [updateTable(board, beliefBeforeLatest, latest)] : [],
    buttons: [
      [
        { label: "Show the ghost", pressed: showsGhost, press: change({ showsGhost: !showsGhost }) },
        ...(board.sensors.direction
          ? [{ label: "Show the bits", pressed: showsGain, press: change({ showsGain: !showsGain }) }]
          : []),
        { label: "Hide another", press: change({ seed: seed + 1, sensorCells: [], showsGhost: false }) },
      ],
    ],
    tap: (sensorCell) => ghostSearchToy({ ...search, sensorCells: [...sensorCells, sensorCell] }),
  };
}

/** The table that works out Bayes' rule for one reading. `rowOf` names the row in which a cell is counted. */
function updateTable(board: Board, prior: Belief, reading: ReadingAt): TextBlock {
  const rowOf = reading.direction
    ? likeliestRows(board, prior, reading)
    : (cell: Point) => describeDistance(board, reading, cell);
  return bayesTable(board, prior, reading, rowOf);
}
