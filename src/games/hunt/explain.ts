/**
 * Replays one turn of the Bayes filter that tracks an unseen ghost in the game Hunt, and keeps the belief after each
 * step, so that the app can show how a number came about. A cell is the index of a tile that a ghost can be on. A bust
 * is a try to catch a ghost, and a touch is a ghost meeting the player, after which it is placed anew at random.
 */
import { sum } from "../../inference/distribution.ts";
import type { Cell } from "./field.ts";
import { type Inflow, inflows } from "./odds.ts";
import type { HuntState } from "./state.ts";
import type { ExactTracker } from "./trackers/exact.ts";
import { type GhostClue, type TurnReport, trackTurn } from "./trackers/tracker.ts";

/** Every table is by cell, and every belief sums to 1. */
export interface TurnExplanation {
  /** What the turn showed about the ghost: its sensor reading, and any touch. */
  readonly clue: GhostClue;
  /** The belief just before the ghosts moved. It allows for a missed bust, and for any touch by the player's step. */
  readonly before: Float64Array;
  /** The belief after the ghost's move, before the reading. */
  readonly predicted: Float64Array;
  /** The prediction, or a fresh placement if the move ended in a touch. */
  readonly prior: Float64Array;
  /** The chance of the reading; 0 on the player's tile, where a ghost would have been felt. */
  readonly likelihood: Float64Array;
  /** The sum of prior × likelihood. */
  readonly evidence: number;
  readonly posterior: Float64Array;
  /** The parts of a cell's prediction, by the neighbor that each comes from. */
  inflowsTo(cell: Cell): Inflow[];
}

/** Explains the turn between two states. Returns null if the ghost has been caught by the second. */
export function explainTurn(earlier: HuntState, later: HuntState, ghost: number): TurnExplanation | null {
  // `field` lists the `tiles` by cell and the `cells` by tile. `sensing` is the sensor model, and `report` is all that
  // the player learned on the turn.
  const { field, sensing } = later;
  const report = later.report as TurnReport;
  const clue = report.clues[ghost];
  if (!clue) return null;

  // A tracker is one ghost's filter. `trackerAt` gets a copy of it at each step of the turn.
  const tracker = (earlier.trackers[ghost] as ExactTracker).clone();
  const trackerAt: Record<string, ExactTracker> = {};
  trackTurn(tracker, later, report, clue, (step) => {
    // An update that says nothing only scales the belief back up to 1.
    if (step === "before-predict") tracker.update(new Float64Array(field.tiles.length).fill(1));
    trackerAt[step] = tracker.clone();
  });

  const predicted = trackerAt["after-predict"].belief;
  const prior = clue.touchedAfterMoving ? trackerAt["before-update"].belief : predicted;
  const likelihood = sensing.likelihoods(clue.reading, report.player.tile).slice();
  if (!clue.touchedAfterMoving) likelihood[field.cells[report.player.tile]] = 0;
  return {
    clue,
    before: trackerAt["before-predict"].belief,
    predicted,
    prior,
    likelihood,
    evidence: sum(prior.map((chance, cell) => chance * likelihood[cell])),
    posterior: tracker.belief,
    inflowsTo: (cell) => inflows(field, trackerAt["before-predict"], cell, report.player),
  };
}
