/** The arithmetic behind a game's beliefs, done by the functions that ran the game. */
import type { Belief, Update } from "../../inference/belief.ts";
import { onlySensors } from "../../inference/readings.ts";
import type { Board } from "./board.ts";
import { absorb, type Clue, clueLikelihood, type Evidence, weigh } from "./evidence.ts";
import { GRID_SENSORS, type GridSensor } from "./options.ts";

/** The same board to someone who heeds only some sensors. Busts still count. */
export function heeding(board: Board, sensors: readonly GridSensor[]): Board {
  return { ...board, sensors: onlySensors(board.sensors, sensors) };
}

/** The prior, and then the belief after each piece of a real game's evidence. */
export function beliefsAlong(board: Board, evidence: readonly Evidence[]): Belief[] {
  const beliefs = [board.prior];
  for (const entry of evidence) beliefs.push(absorb(board, beliefs[beliefs.length - 1], entry) as Belief);
  return beliefs;
}

export interface Factor {
  readonly source: GridSensor | "bust";
  /** For each cell, the chance of this part of the clue if the ghost is there. */
  readonly likelihoods: readonly number[];
}

/** For every cell: prior × the factors ÷ evidence = posterior. */
export interface Working extends Update {
  readonly factors: readonly Factor[];
}

export function workingFor(board: Board, prior: Belief, clue: Clue): Working {
  const factor = (source: Factor["source"], { sensors, cells }: Board): Factor => ({
    source,
    likelihoods: cells.map((cell) => clueLikelihood(sensors, clue, cell)),
  });
  const factors =
    "bust" in clue ? [factor("bust", board)] : GRID_SENSORS.map((name) => factor(name, heeding(board, [name])));
  return { ...(weigh(board, prior, clue) as Update), factors };
}
