/** The game in sentences, for the log and for screen readers. */

import type { Advice } from "../../../bots/ghost-buster-advisor.ts";
import { type Tile, tileAt } from "../../../core/tiles.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import type { Evidence } from "../../../games/ghost-buster/evidence.ts";
import type { GhostBusterOptions } from "../../../games/ghost-buster/options.ts";
import type { GhostBusterState } from "../../../games/ghost-buster/state.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { describeReading, nameReading } from "../../../inference/wording.ts";
import { shortChance } from "../../storage/items/ghost-buster-display.ts";
import type { Controller } from "./Controller.ts";

export const BELIEF_NAMES = { color: "color alone", direction: "arrows alone" } as const;

export const GOAL = "A ghost hides on this grid. Find it, then bust it.";

export function narrate(evidence: Evidence, { sandbox }: GhostBusterOptions): string {
  if ("drift" in evidence) return "Time passes: the ghost drifts, and the belief spreads.";
  if ("bust" in evidence) return `Your bust at ${nameCell(evidence)} ${evidence.bust === "hit" ? "hits!" : "misses."}`;
  // With a table of one's own, a color may mean anything.
  return `The reading at ${nameCell(evidence)} says ${sandbox?.colorTable ? nameReading(evidence) : describeReading(evidence)}.`;
}

export function narrateEnding({ status, score, busts, board, ghost }: GhostBusterState): string {
  const place = `The ghost was at ${nameCell(board.cells[ghost])}.`;
  return status === "won"
    ? `${place} Your score is ${score}.`
    : `You are out of ${busts === 0 ? "busts" : "credit"}. ${place}`;
}

/** What the belief on show makes of the latest turn. A reading is only a claim, so its own cell's chance comes first. */
export function narrateChances({ board, shownChances, shownEvidence, beliefSensors }: Controller): string {
  const chances = shownChances.value;
  const latest = shownEvidence.value.at(-1);
  const read = latest && !("drift" in latest || "bust" in latest) ? tileAt(board, latest.x, latest.y) : null;
  const likeliest = indexOfLargest(chances);
  const at = (tile: Tile): string => shortChance(chances[tile]);
  const source = beliefSensors.value === "both" ? "The" : `By ${BELIEF_NAMES[beliefSensors.value]}, the`;
  if (read === null) return `${source} best chance is now ${at(likeliest)}, at ${nameCell(board.cells[likeliest])}.`;
  const best = at(read) === at(likeliest) ? ", and no cell's is higher" : `; the best is ${at(likeliest)}`;
  return `${source} chance there is now ${at(read)}${best}.`;
}

/** The advice as a sentence. The advisor heeds all the evidence, and says so when the grid does not. */
export function narrateAdvice({ session, beliefSensors }: Controller, advice: Advice): string {
  return `Advisor${beliefSensors.value === "both" ? "" : ", going by both sensors"}: ${reasonFor(session.state, advice)}`;
}

function reasonFor({ board, belief }: GhostBusterState, { tile, reason, gains, bustAt }: Advice): string {
  const cell = nameCell(board.cells[tile]);
  const bits = `${gains[tile].toFixed(2)} bits`;
  const chance = shortChance(belief.chances[tile]);
  const when = `Bust once a cell reaches ${bustAt > 0.99 ? bustAt : shortChance(bustAt)}.`;
  switch (reason) {
    case "most-bits":
      return `Read ${cell} for ${bits}, the most on offer. ${when}`;
    case "best-prospect":
      return `Read ${cell} for ${bits}: with little credit the best shot at a win. ${when}`;
    case "likely-enough":
      return `Bust ${cell}. At ${chance} it is worth more than another reading.`;
    case "no-credit":
      return `Bust ${cell}, the likeliest at ${chance}. The credit left is needed for busts.`;
    case "nothing-to-learn":
      return `Bust ${cell}, the likeliest at ${chance}. No reading can tell you more.`;
  }
}
