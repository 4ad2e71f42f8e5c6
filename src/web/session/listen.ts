/**
 * Collects what a game's rules report to a `Recorder`, one call at a time, into lists for the app to draw, sound and
 * explain.
 */

import type { Decision, GameEvent, Recorder } from "../../core/recorder.ts";

/** The events and the ghosts' decisions that the rules reported during some play. */
export interface RuleReports {
  readonly events: readonly GameEvent[];
  readonly decisions: readonly Decision[];
}

/** Runs `play`, and collects all that the rules report meanwhile. */
export function collectReports(play: (recorder: Recorder) => void): RuleReports {
  const events: GameEvent[] = [];
  const decisions: Decision[] = [];
  play({ event: (event) => events.push(event), decision: (decision) => decisions.push(decision) });
  return { events, decisions };
}
