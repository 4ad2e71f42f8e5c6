/** The controls in the players' hands. They outlast a game, as a keyboard does. */
import { signal } from "@preact/signals";
import { capture } from "../../../games/capture/index.ts";
import type { CaptureState } from "../../../games/capture/state.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { RUNNERS } from "../../../maze/teams.ts";
import { Wheel } from "./Wheel.ts";

/** Whether the game goes on between presses. */
export const isSteady = signal(false);

/** One for each seat. */
export const wheels = Array.from({ length: RUNNERS }, () => new Wheel());

/** The move of the person who is due, or null to wait for one. */
export function steeredMove(state: CaptureState): Move | null {
  return wheels[state.seat].choose(capture.legalActions(state), isSteady.peek());
}

export function releaseWheels(): void {
  for (const wheel of wheels) wheel.release();
}
