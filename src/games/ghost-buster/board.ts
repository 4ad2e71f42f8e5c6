/**
 * Builds the board of the game Ghost Buster from its options: the grid on which one ghost hides, the sensors, and the
 * prior over the ghost's cell. A cell is given by its x and y, and its `Tile` is its index in reading order. Small
 * helpers for cells follow. The lessons use the same boards.
 */
import { DIRECTIONS, STEP_X, STEP_Y } from "../../core/directions.ts";
import { clamp, type Point, pointOf, type Size, type Tile, tileAt } from "../../core/tiles.ts";
import { type Belief, beliefFrom, withoutLogs } from "../../inference/belief.ts";
import { onlySensors, type Sensors } from "../../inference/readings.ts";
import { COLOR_TABLES, colorSensor, DIRECTION_TABLES, directionSensor } from "../../inference/sensors.ts";
import type { GhostBusterAction } from "./actions.ts";
import { type GhostBusterOptions, STANDARD_RULES } from "./options.ts";

/** All that is known of a game before it starts. It holds no secret and never changes. */
export interface Board extends Size {
  /** In reading order, which is also the order of a belief's hypotheses. */
  readonly cells: readonly Point[];
  /** The actions: to take a sensor reading at each cell, and then to bust (guess) each cell. */
  readonly actions: readonly GhostBusterAction[];
  readonly sensors: Sensors;
  readonly prior: Belief;
}

/** A cache. Games that are played in bulk have the same object as their options, and so they share one board. */
const boards = new WeakMap<GhostBusterOptions, Board>();

export function boardFor(options: GhostBusterOptions): Board {
  const known = boards.get(options);
  if (known) return known;
  const board = buildBoard(options);
  boards.set(options, board);
  return board;
}

function buildBoard({ noise, sensors, sandbox }: GhostBusterOptions): Board {
  // `sandbox` has the rules that a player has set, if any. A table gives the chances of a sensor's errors.
  const { width, height, prior, colorTable, directionTable } = sandbox ?? STANDARD_RULES;
  const cells = Array.from({ length: width * height }, (_, tile) => pointOf({ width, height }, tile));
  const color = colorSensor(colorTable ?? COLOR_TABLES[noise]);
  const direction = directionSensor(directionTable ?? DIRECTION_TABLES[noise]);
  return {
    width,
    height,
    cells,
    actions: (["sense", "bust"] as const).flatMap((type) => cells.map(({ x, y }) => ({ type, x, y }))),
    sensors: onlySensors({ color, direction }, sensors),
    // The belief is updated in plain numbers for as long as it can be, which is far faster than in logarithms.
    prior: withoutLogs(beliefFrom(prior?.flat() ?? cells.map(() => 1))),
  };
}

export function isOnBoard({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

/**
 * Where the ghost may be after time passes, each as likely as the others: one step any way, or no step where the
 * edge stops it. This both moves the ghost and spreads the belief.
 */
export function driftsFrom(board: Board, tile: Tile): Tile[] {
  const { x, y } = board.cells[tile];
  return DIRECTIONS.map((way) =>
    tileAt(board, clamp(x + STEP_X[way], 0, board.width - 1), clamp(y + STEP_Y[way], 0, board.height - 1)),
  );
}

/** Turns one value for each cell, in reading order, into `rows[y][x]`. */
export function toRows({ width, height }: Size, values: Float64Array): number[][] {
  return Array.from({ length: height }, (_, y) => Array.from(values.subarray(y * width, (y + 1) * width)));
}

export function nameCell({ x, y }: Point): string {
  return `(${x}, ${y})`;
}
