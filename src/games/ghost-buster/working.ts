/**
 * Works out the arithmetic behind the beliefs of the game Ghost Buster, so that the app can show Bayes' rule step by
 * step. It calls the same functions that ran the game. A clue is a sensor reading or the result of a bust, which is a
 * guess at the hidden ghost's cell. A piece of evidence is a clue, or the news that the ghost has moved. A `Board`
 * holds the grid's cells, the sensors and the prior.
 */
import type { Belief, BeliefUpdate } from "../../inference/belief.ts";
import { onlySensors } from "../../inference/readings.ts";
import type { Board } from "./board.ts";
import { applyClue, applyEvidence, type Clue, clueLikelihood, type Evidence } from "./evidence.ts";
import { GRID_SENSORS, type GridSensor } from "./options.ts";

/** Returns the board with only some of its sensors. Busts still count. */
export function withOnlySensors(board: Board, sensors: readonly GridSensor[]): Board {
  return { ...board, sensors: onlySensors(board.sensors, sensors) };
}

/** The prior, and then the belief after each piece of a real game's evidence. */
export function beliefsAlong(board: Board, evidence: readonly Evidence[]): Belief[] {
  const beliefs = [board.prior];
  for (const entry of evidence) beliefs.push(applyEvidence(board, beliefs[beliefs.length - 1], entry) as Belief);
  return beliefs;
}

/** One part of a clue's likelihood: that of one sensor, or of the bust. */
export interface LikelihoodFactor {
  readonly source: GridSensor | "bust";
  /** For each cell, the chance of this part of the clue if the ghost is there. */
  readonly likelihoods: readonly number[];
}

/** The steps of one update. For every cell, prior × the factors ÷ the total probability of the clue = posterior. */
export interface BayesSteps extends BeliefUpdate {
  readonly factors: readonly LikelihoodFactor[];
}

export function workingFor(board: Board, prior: Belief, clue: Clue): BayesSteps {
  const factor = (source: LikelihoodFactor["source"], { sensors, cells }: Board): LikelihoodFactor => ({
    source,
    likelihoods: cells.map((cell) => clueLikelihood(sensors, clue, cell)),
  });
  const factors =
    "bust" in clue ? [factor("bust", board)] : GRID_SENSORS.map((name) => factor(name, withOnlySensors(board, [name])));
  return { ...(applyClue(board, prior, clue) as BeliefUpdate), factors };
}
