/**
 * Puts together the `Game` for Ghost Buster, in which the player pays for sensor readings to find one ghost that is
 * hidden on a grid, and then busts (guesses) its cell. core/game.ts explains the fields of a `Game`, and the rules are
 * in docs/games/ghost-buster.md.
 */
import type { Game } from "../../core/game.ts";
import { ARROWS, COLORS } from "../../inference/sensors.ts";
import { type GhostBusterAction, readAction, writeAction } from "./actions.ts";
import { beliefs } from "./beliefs.ts";
import type { Evidence } from "./evidence.ts";
import { GHOST_BUSTER_OPTIONS, type GhostBusterOptions } from "./options.ts";
import { cloneState, type GhostBusterState, redraw, startState } from "./state.ts";
import { tick } from "./tick.ts";
import { type GhostBusterObservation, legalActions, observe, snapshot } from "./view.ts";

export const ghostBuster: Game<GhostBusterState, GhostBusterAction, GhostBusterOptions, GhostBusterObservation> = {
  id: "ghost-buster",
  title: "Ghost Buster",
  rulesVersion: 1,
  pace: "turn-based",
  idles: false,
  ownMaze: null,
  options: GHOST_BUSTER_OPTIONS,
  hidden: { redraw: (state, _seat, random) => redraw(state, random) },
  beliefs,
  // The score is the credit, which is at its highest before the first move.
  costOfLosing: ({ score }) => score,
  rewardsQuickLoss: true,
  start: startState,
  step: tick,
  clone: cloneState,
  awaitsAction: ({ status }) => status === "playing",
  legalActions,
  readAction,
  writeAction,
  observe,
  snapshot,
  // The belief follows from the evidence, and is left out because its last digits may differ between engines.
  fingerprint: ({ tick, status, score, busts, ghost, evidence }) => [
    tick,
    ["playing", "won", "lost"].indexOf(status),
    score,
    busts,
    ghost,
    ...evidence.flatMap(evidenceNumbers),
  ],
};

/** Encodes a piece of evidence for the fingerprint, the hash that checks replays. The first number is its kind. */
function evidenceNumbers(evidence: Evidence): number[] {
  if ("drift" in evidence) return [0];
  if ("bust" in evidence) return [1, evidence.x, evidence.y];
  const { x, y, color, direction } = evidence;
  return [2, x, y, color ? 1 + COLORS.indexOf(color) : 0, direction ? 1 + ARROWS.indexOf(direction) : 0];
}
