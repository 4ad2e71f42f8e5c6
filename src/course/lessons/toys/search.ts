/**
 * The toy (interactive figure) of the two lessons on Bayes' rule and sensors: a small Ghost Buster grid on which the
 * student looks for a hidden ghost. The toy for path search is in frontier.ts.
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
import type { Block } from "../content.ts";
import {
  bandOf,
  bayesTable,
  believe,
  GAINS_LEGEND,
  gridBoard,
  likeliestRows,
  onGrid,
  READINGS_LEGEND,
} from "../questions/bayes.ts";
import { BLINKY } from "../questions/steering.ts";
import type { Toy } from "./toy.ts";

const NOISY = gridBoard("noisy");

export interface Search {
  readonly sensors: readonly GridSensor[];
  readonly seed: number;
  readonly spots: readonly Point[];
  readonly showsGhost: boolean;
  readonly showsGain: boolean;
}

/** Tap cells to take readings of a hidden ghost. The whole search is played again from its seed for each view. */
export function searchToy(search: Search): Toy {
  const { seed, spots, showsGhost, showsGain } = search;
  const board = { ...NOISY, sensors: onlySensors(NOISY.sensors, search.sensors) };
  const ghost = Random.seeded(seed, "world").pick(board.cells);
  const random = Random.seeded(seed, "sensors");
  const readings = spots.map((spot) => ({
    ...spot,
    ...takeReading(board.sensors, ghost.x - spot.x, ghost.y - spot.y, random),
  }));
  const before = readings
    .slice(0, -1)
    .reduce((belief, reading) => believe(board, belief, reading).posterior, board.prior);
  const latest = readings.at(-1);
  const { chances } = latest ? believe(board, before, latest).posterior : before;
  const gains = showsGain ? board.cells.map((cell) => informationGain(board.sensors, cell, board.cells, chances)) : [];
  const best = indexOfLargest(chances);
  const advice = indexOfLargest(gains);

  const status = [
    latest ? `Reading ${readings.length}, on ${nameCell(latest)}: ${nameReading(latest)}.` : "No readings yet.",
    latest && `The likeliest cell is ${nameCell(board.cells[best])}, at ${formatChance(chances[best], "percent")}.`,
    showsGain &&
      `Of ${entropyBits(chances).toFixed(2)} bits of doubt, a reading on ${nameCell(board.cells[advice])} promises to remove the most: ${gains[advice].toFixed(2)}.`,
    showsGhost &&
      `The ghost is on ${nameCell(ghost)}, which has ${formatChance(chances[tileAt(board, ghost.x, ghost.y)], "percent")}.`,
  ];
  const change = (changes: Partial<Search>) => (): Toy => searchToy({ ...search, ...changes });
  return {
    figure: onGrid(board, {
      chances,
      readings,
      ghosts: showsGhost ? [{ ...BLINKY, name: "the ghost", ...ghost, heading: "down" }] : [],
      labels: gains.map((bits, tile) => ({ ...board.cells[tile], text: bits.toFixed(2) })),
      legend: showsGain ? GAINS_LEGEND : READINGS_LEGEND,
    }),
    status: status.filter(Boolean).join(" "),
    working: latest ? [lastUpdate(board, before, latest)] : [],
    buttons: [
      [
        { label: "Show the ghost", pressed: showsGhost, press: change({ showsGhost: !showsGhost }) },
        ...(board.sensors.direction
          ? [{ label: "Show the bits", pressed: showsGain, press: change({ showsGain: !showsGain }) }]
          : []),
        { label: "Hide another", press: change({ seed: seed + 1, spots: [], showsGhost: false }) },
      ],
    ],
    tap: (spot) => searchToy({ ...search, spots: [...spots, spot] }),
  };
}

function lastUpdate(board: Board, prior: Belief, reading: ReadingAt): Block {
  const rowOf = reading.direction
    ? likeliestRows(board, prior, reading)
    : (cell: Point) => bandOf(board, reading, cell);
  return bayesTable(board, prior, reading, rowOf);
}
