/**
 * The toy (interactive figure) of the logic lesson, and the model checking behind it. Two ghosts hide on a grid, and a
 * model is one way to place them. A reading, taken on one cell, is a color that tells the distance to the nearest
 * ghost. Each reading rules out some models.
 */
import { Random } from "../../../core/random.ts";
import type { Point } from "../../../core/tiles.ts";
import { type Board, nameCell } from "../../../games/ghost-buster/board.ts";
import type { ReadingAt } from "../../../games/ghost-buster/evidence.ts";
import { COLOR_BANDS, COLORS, type Color, colorBandAt } from "../../../inference/sensors.ts";
import { subsetsOf } from "../../projects/logic/random-cases.ts";
import { type BoardFigure, listed } from "../content.ts";
import { gridBoard, gridFigure } from "../questions/bayes.ts";
import { BLINKY_LOOK } from "../questions/steering.ts";
import type { Toy } from "./toy.ts";

const GHOST_COUNT = 2;
/** A grid of 6 by 4 cells, whose sensors never err. */
const BOARD = gridBoard("exact", 6, 4);

/** The cells that hold a ghost. */
export type GhostPlacement = readonly Point[];

/** The sentences that tell the student what a reading means. */
export const NEAREST_RULE = `A reading never errs. It gives the Manhattan distance, |dx| + |dy|, to the nearest ghost: ${COLORS.map((color, band) => `${color} for ${COLOR_BANDS[band]}`).join(", ")}.`;

function colorAt(sensorCell: Point, model: GhostPlacement): Color {
  return COLORS[Math.min(...model.map(({ x, y }) => colorBandAt(x - sensorCell.x, y - sensorCell.y)))];
}

export function readingsOf(model: GhostPlacement, sensorCells: readonly Point[]): ReadingAt[] {
  return sensorCells.map((sensorCell) => ({ ...sensorCell, color: colorAt(sensorCell, model) }));
}

export function modelsLeft({ cells }: Board, readings: readonly ReadingAt[]): GhostPlacement[] {
  const models = subsetsOf(cells, GHOST_COUNT).filter(({ length }) => length === GHOST_COUNT);
  return models.filter((model) => readings.every((reading) => colorAt(reading, model) === reading.color));
}

export function cellsInEveryModel({ cells }: Board, models: readonly GhostPlacement[]): Point[] {
  return cells.filter((cell) => models.every((model) => model.includes(cell)));
}

export function knowledgeFigure(board: Board, readings: readonly ReadingAt[]): BoardFigure {
  const models = modelsLeft(board, readings);
  const certain = cellsInEveryModel(board, models);
  const possible = board.cells.filter((cell) => models.some((model) => model.includes(cell)));
  return gridFigure(board, {
    readings,
    labels: possible.map((cell) => ({ ...cell, text: certain.includes(cell) ? "★" : "?" })),
    legend: "★ holds a ghost in every model that is left, ? in some, and a blank cell in none. A badge is a reading.",
  });
}

/** A toy never changes: a button's `press` returns the next one, and so does a `tap`, which takes a reading. */
export function modelsToy(seed: number, sensorCells: readonly Point[] = [], showsGhosts = false): Toy {
  const all = modelsLeft(BOARD, []);
  // "world" names the seed's stream of random numbers for what happens in a game.
  const truth = Random.seeded(seed, "world").pick(all);
  const readings = readingsOf(truth, sensorCells);
  const models = modelsLeft(BOARD, readings);
  const certain = cellsInEveryModel(BOARD, models).map(nameCell);
  const latest = readings.at(-1);
  const status = [
    latest ? `Reading ${readings.length}, on ${nameCell(latest)}: ${latest.color}.` : "No readings yet.",
    `Models left: ${models.length} of ${all.length}.`,
    certain.length > 0 ? `You can be sure of ${listed(certain)}.` : "No cell is certain.",
  ];
  // Both ghosts are drawn like Blinky, the ghost that most figures show.
  const ghosts = truth.map((cell) => ({ ...BLINKY_LOOK, name: "a ghost", ...cell, heading: "down" as const }));
  return {
    figure: { ...knowledgeFigure(BOARD, readings), ghosts: showsGhosts ? ghosts : [] },
    status: status.join(" "),
    explanation: [],
    buttons: [
      [
        { label: "Show the ghosts", pressed: showsGhosts, press: () => modelsToy(seed, sensorCells, !showsGhosts) },
        { label: "Hide another pair", press: () => modelsToy(seed + 1) },
      ],
    ],
    tap: (sensorCell) => modelsToy(seed, [...sensorCells, sensorCell], showsGhosts),
  };
}
