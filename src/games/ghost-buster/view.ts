/**
 * Presents the state of Ghost Buster, the game of finding a ghost that is hidden on a grid: the legal actions, the
 * observation that a player or bot may see, and the snapshot that the command `ghostlight trace` prints, which also
 * gives the ghost's true cell. To read is to use the sensors on a cell, and to bust is to guess that the ghost is
 * there.
 */
import type { Observation, Snapshot } from "../../core/game.ts";
import type { Point } from "../../core/tiles.ts";
import type { Reading } from "../../inference/readings.ts";
import type { GhostBusterAction } from "./actions.ts";
import { toRows } from "./board.ts";
import type { Evidence } from "./evidence.ts";
import type { GhostBusterState } from "./state.ts";

interface PlayerKnowledge extends Snapshot {
  /** How many busts (guesses at the ghost's cell) are left. */
  readonly busts: number;
  /** What the latest action read, if it was a reading. */
  readonly reading: Reading | null;
  /** The chance of each cell, as `belief[y][x]`. */
  readonly belief: number[][];
}

export interface GhostBusterObservation extends PlayerKnowledge, Observation<GhostBusterAction> {
  /** All that has happened, oldest first. */
  readonly evidence: readonly Evidence[];
}

export interface GhostBusterSnapshot extends PlayerKnowledge {
  readonly ghost: Point;
  /** The latest action. */
  readonly action: GhostBusterAction | null;
}

/**
 * A reading that uses only one of the two sensors is allowed but not listed: it costs the same and tells less. The list
 * and its actions are shared between calls, so they must not be changed.
 */
export function legalActions({ status, board, missed, driftsLeft }: GhostBusterState): readonly GhostBusterAction[] {
  if (status !== "playing") return [];
  if (missed.length === 0 && driftsLeft === 0) return board.actions;
  const actions = board.actions.slice();
  // `missed` has the cells that were busted in vain since the ghost last moved, and they cannot be busted again.
  // `board.actions` has a reading for each cell, and then a bust for each cell.
  for (const tile of missed) {
    const bust = board.actions[board.cells.length + tile];
    actions.splice(actions.indexOf(bust), 1);
  }
  // A drift lets the ghost move a step.
  if (driftsLeft > 0) actions.push({ type: "drift" });
  return actions;
}

export function observe(state: GhostBusterState): GhostBusterObservation {
  const evidence = state.evidence.map((entry) => ({ ...entry }));
  const legal = legalActions(state).map((action) => ({ ...action }));
  return { ...playerKnowledge(state), evidence, legal };
}

export function snapshot(state: GhostBusterState): GhostBusterSnapshot {
  const { reading, belief, ...counts } = playerKnowledge(state);
  const { board, ghost, lastAction } = state;
  return { ...counts, ghost: { ...board.cells[ghost] }, action: lastAction && { ...lastAction }, reading, belief };
}

function playerKnowledge({ tick, status, score, busts, evidence, board, belief }: GhostBusterState): PlayerKnowledge {
  return { tick, status, score, busts, reading: readingIn(evidence.at(-1)), belief: toRows(board, belief.chances) };
}

function readingIn(evidence: Evidence | undefined): Reading | null {
  if (!evidence || "drift" in evidence || "bust" in evidence) return null;
  const { x: _x, y: _y, ...reading } = evidence;
  return reading;
}
