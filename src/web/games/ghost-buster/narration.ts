/**
 * Writes the sentences of Ghost Buster's page, for its status line, its log and screen readers. The player takes sensor
 * readings to locate a hidden ghost, and a bust is a guess at its cell. The belief is the ghost's probability on each
 * cell, and a tile is the number of a cell. The advisor is an expert bot that suggests a move.
 *
 * Evidence is what one turn told the player. Readings are paid for in credit, and a sandbox is a user's own rules.
 */

import type { Advice } from "../../../bots/ghost-buster-advisor.ts";
import { tileAt } from "../../../core/tiles.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import type { Evidence } from "../../../games/ghost-buster/evidence.ts";
import type { GhostBusterOptions } from "../../../games/ghost-buster/options.ts";
import type { GhostBusterState } from "../../../games/ghost-buster/state.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { describeReading, nameReading } from "../../../inference/wording.ts";
import { shortChance } from "../../storage/items/ghost-buster-display.ts";
import type { Controller } from "./Controller.ts";

/** What to call a belief that uses only one of the two sensors. */
export const BELIEF_NAMES = { color: "color alone", direction: "arrows alone" } as const;

export const GOAL = "A ghost hides on this grid. Find it, then bust it.";

export function narrateTurn(evidence: Evidence, { sandbox }: GhostBusterOptions): string {
  if ("drift" in evidence) return "Time passes: the ghost drifts, and the belief spreads.";
  if ("bust" in evidence) return `Your bust at ${nameCell(evidence)} ${evidence.bust === "hit" ? "hits!" : "misses."}`;
  // A user's own table of sensor noise may give a color any meaning, so the color is then only named.
  const reading = sandbox?.colorTable ? nameReading(evidence) : describeReading(evidence);
  return `The reading at ${nameCell(evidence)} says ${reading}.`;
}

export function narrateEnding({ status, score, busts, board, ghost }: GhostBusterState): string {
  const place = `The ghost was at ${nameCell(board.cells[ghost])}.`;
  return status === "won"
    ? `${place} Your score is ${score}.`
    : `You are out of ${busts === 0 ? "busts" : "credit"}. ${place}`;
}

/**
 * Says what the chances are after the latest turn. A reading may be wrong, so its own cell's chance comes first. The
 * `shown` values are those of the turn on screen, and `beliefSensors` are the sensors that the shown chances go by.
 */
export function narrateChances({ board, shownChances, shownEvidence, beliefSensors }: Controller): string {
  const chances = shownChances.value;
  const latest = shownEvidence.value.at(-1);
  const readTile = latest && !("drift" in latest || "bust" in latest) ? tileAt(board, latest.x, latest.y) : null;
  const likeliest = indexOfLargest(chances);
  const bestChance = shortChance(chances[likeliest]);
  const source = beliefSensors.value === "both" ? "The" : `By ${BELIEF_NAMES[beliefSensors.value]}, the`;
  if (readTile === null) return `${source} best chance is now ${bestChance}, at ${nameCell(board.cells[likeliest])}.`;
  const readChance = shortChance(chances[readTile]);
  const comparison = readChance === bestChance ? ", and no cell's is higher" : `; the best is ${bestChance}`;
  return `${source} chance there is now ${readChance}${comparison}.`;
}

/** The advice as a sentence. The advisor uses both sensors, and says so when the grid shows only one. */
export function narrateAdvice({ session, beliefSensors }: Controller, advice: Advice): string {
  return `Advisor${beliefSensors.value === "both" ? "" : ", going by both sensors"}: ${reasonFor(session.state, advice)}`;
}

/** `gains` has the bits of information expected from reading each cell. `bustAt` is the chance that merits a bust. */
function reasonFor({ board, belief }: GhostBusterState, { tile, reason, gains, bustAt }: Advice): string {
  const cell = nameCell(board.cells[tile]);
  const bits = `${gains[tile].toFixed(2)} bits`;
  const chance = shortChance(belief.chances[tile]);
  const whenToBust = `Bust once a cell reaches ${bustAt > 0.99 ? bustAt : shortChance(bustAt)}.`;
  switch (reason) {
    case "most-bits":
      return `Read ${cell} for ${bits}, the most on offer. ${whenToBust}`;
    case "best-prospect":
      return `Read ${cell} for ${bits}: with little credit the best shot at a win. ${whenToBust}`;
    case "likely-enough":
      return `Bust ${cell}. At ${chance} it is worth more than another reading.`;
    case "no-credit":
      return `Bust ${cell}, the likeliest at ${chance}. The credit left is needed for busts.`;
    case "nothing-to-learn":
      return `Bust ${cell}, the likeliest at ${chance}. No reading can tell you more.`;
  }
}
