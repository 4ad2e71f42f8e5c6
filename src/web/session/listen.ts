import type { Decision, GameEvent, Recorder } from "../../core/recorder.ts";

export interface Heard {
  readonly events: readonly GameEvent[];
  readonly decisions: readonly Decision[];
}

/** All that the rules report while `play` runs. */
export function listenTo(play: (recorder: Recorder) => void): Heard {
  const events: GameEvent[] = [];
  const decisions: Decision[] = [];
  play({ event: (event) => events.push(event), decision: (decision) => decisions.push(decision) });
  return { events, decisions };
}
