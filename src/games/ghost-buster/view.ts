import type { Observation, Snapshot } from "../../core/game.ts";
import type { Point } from "../../core/tiles.ts";
import type { Reading } from "../../inference/readings.ts";
import type { GhostBusterAction } from "./actions.ts";
import { toRows } from "./board.ts";
import type { Evidence } from "./evidence.ts";
import type { GhostBusterState } from "./state.ts";

interface Known extends Snapshot {
  readonly busts: number;
  /** What the latest action read, if it was a reading. */
  readonly reading: Reading | null;
  /** The chance of each cell, as `belief[y][x]`. */
  readonly belief: number[][];
}

export interface GhostBusterObservation extends Known, Observation<GhostBusterAction> {
  /** All that has happened, oldest first. */
  readonly evidence: readonly Evidence[];
}

export interface GhostBusterSnapshot extends Known {
  readonly ghost: Point;
  readonly action: GhostBusterAction | null;
}

/** Readings with one sensor of two are allowed but not listed: they cost the same and tell less. */
export function legalActions({ status, board, missed, driftsLeft }: GhostBusterState): GhostBusterAction[] {
  if (status !== "playing") return [];
  const actions: GhostBusterAction[] = board.cells.map(({ x, y }) => ({ type: "sense", x, y }));
  board.cells.forEach(({ x, y }, tile) => {
    if (!missed.includes(tile)) actions.push({ type: "bust", x, y });
  });
  if (driftsLeft > 0) actions.push({ type: "drift" });
  return actions;
}

export function observe(state: GhostBusterState): GhostBusterObservation {
  return { ...known(state), evidence: state.evidence.map((entry) => ({ ...entry })), legal: legalActions(state) };
}

export function snapshot(state: GhostBusterState): GhostBusterSnapshot {
  const { reading, belief, ...counts } = known(state);
  const { board, ghost, lastAction } = state;
  return { ...counts, ghost: { ...board.cells[ghost] }, action: lastAction && { ...lastAction }, reading, belief };
}

function known({ tick, status, score, busts, evidence, board, belief }: GhostBusterState): Known {
  return { tick, status, score, busts, reading: readingIn(evidence.at(-1)), belief: toRows(board, belief.chances) };
}

function readingIn(evidence: Evidence | undefined): Reading | null {
  if (!evidence || "drift" in evidence || "bust" in evidence) return null;
  const { x: _x, y: _y, ...reading } = evidence;
  return reading;
}
