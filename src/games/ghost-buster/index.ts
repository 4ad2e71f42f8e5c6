/**
 * Puts together the `Game` for Ghost Buster, in which the player pays for sensor readings to find one ghost that is
 * hidden on a grid, and then busts (guesses) its cell. A tick is one turn. The rules are in docs/games/ghost-buster.md.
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
  // No tick passes without an action.
  idles: false,
  // The game is played on an open grid, so it has no default maze.
  ownMaze: null,
  options: GHOST_BUSTER_OPTIONS,
  // `redraw` copies the state with the ghost placed by chance, so that a bot's copy gives nothing away.
  hidden: { redraw: (state, _seat, random) => redraw(state, random) },
  beliefs,
  // The score is the credit left to pay with, which is at its highest before the first move. A quick loss would thus
  // score well, so a ranking takes the whole score from a game that is not won.
  costOfLosing: ({ score }) => score,
  rewardsQuickLoss: true,
  start: startState,
  step: tick,
  clone: cloneState,
  awaitsAction: ({ status }) => status === "playing",
  legalActions,
  readAction,
  writeAction,
  // `observe` gives what a player may see, and `snapshot` the whole truth.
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
  // A drift is a random step of the ghost, which a user's own rules may allow.
  if ("drift" in evidence) return [0];
  if ("bust" in evidence) return [1, evidence.x, evidence.y];
  const { x, y, color, direction } = evidence;
  return [2, x, y, color ? 1 + COLORS.indexOf(color) : 0, direction ? 1 + ARROWS.indexOf(direction) : 0];
}
