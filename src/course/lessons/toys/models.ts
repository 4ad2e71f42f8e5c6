/** Two ghosts hide on a grid. Exact readings rule out models, which are the ways that the two could be placed. */
import { Random } from "../../../core/random.ts";
import type { Point } from "../../../core/tiles.ts";
import { type Board, nameCell } from "../../../games/ghost-buster/board.ts";
import type { ReadingAt } from "../../../games/ghost-buster/evidence.ts";
import { COLOR_BANDS, COLORS, type Color, colorBandAt } from "../../../inference/sensors.ts";
import { subsetsOf } from "../../projects/logic/drawing.ts";
import { type Figure, listed } from "../content.ts";
import { gridBoard, onGrid } from "../questions/bayes.ts";
import { BLINKY } from "../questions/steering.ts";
import type { Toy } from "./toy.ts";

const GHOST_COUNT = 2;
const BOARD = gridBoard("exact", 6, 4);

/** The cells that hold a ghost. */
export type Model = readonly Point[];

export const NEAREST_RULE = `A reading never errs. It gives the Manhattan distance, |dx| + |dy|, to the nearest ghost: ${COLORS.map((color, band) => `${color} for ${COLOR_BANDS[band]}`).join(", ")}.`;

function colorAt(spot: Point, model: Model): Color {
  return COLORS[Math.min(...model.map(({ x, y }) => colorBandAt(x - spot.x, y - spot.y)))];
}

export function readingsOf(model: Model, spots: readonly Point[]): ReadingAt[] {
  return spots.map((spot) => ({ ...spot, color: colorAt(spot, model) }));
}

export function modelsLeft({ cells }: Board, readings: readonly ReadingAt[]): Model[] {
  const models = subsetsOf(cells, GHOST_COUNT).filter(({ length }) => length === GHOST_COUNT);
  return models.filter((model) => readings.every((reading) => colorAt(reading, model) === reading.color));
}

export function certainCells({ cells }: Board, models: readonly Model[]): Point[] {
  return cells.filter((cell) => models.every((model) => model.includes(cell)));
}

export function knowledgeFigure(board: Board, readings: readonly ReadingAt[]): Figure {
  const models = modelsLeft(board, readings);
  const certain = certainCells(board, models);
  const possible = board.cells.filter((cell) => models.some((model) => model.includes(cell)));
  return onGrid(board, {
    readings,
    labels: possible.map((cell) => ({ ...cell, text: certain.includes(cell) ? "★" : "?" })),
    legend: "★ holds a ghost in every model that is left, ? in some, and a blank cell in none. A badge is a reading.",
  });
}

export function modelsToy(seed: number, spots: readonly Point[] = [], showsGhosts = false): Toy {
  const all = modelsLeft(BOARD, []);
  const truth = Random.seeded(seed, "world").pick(all);
  const readings = readingsOf(truth, spots);
  const models = modelsLeft(BOARD, readings);
  const certain = certainCells(BOARD, models).map(nameCell);
  const latest = readings.at(-1);
  const status = [
    latest ? `Reading ${readings.length}, on ${nameCell(latest)}: ${latest.color}.` : "No readings yet.",
    `Models left: ${models.length} of ${all.length}.`,
    certain.length > 0 ? `You can be sure of ${listed(certain)}.` : "No cell is certain.",
  ];
  const ghosts = truth.map((cell) => ({ ...BLINKY, name: "a ghost", ...cell, heading: "down" as const }));
  return {
    figure: { ...knowledgeFigure(BOARD, readings), ghosts: showsGhosts ? ghosts : [] },
    status: status.join(" "),
    working: [],
    buttons: [
      [
        { label: "Show the ghosts", pressed: showsGhosts, press: () => modelsToy(seed, spots, !showsGhosts) },
        { label: "Hide another pair", press: () => modelsToy(seed + 1) },
      ],
    ],
    tap: (spot) => modelsToy(seed, [...spots, spot], showsGhosts),
  };
}
