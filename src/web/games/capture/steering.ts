/** The controls in the players' hands. They outlast a game, as a keyboard does. */
import { signal } from "@preact/signals";
import { capture } from "../../../games/capture/index.ts";
import type { CaptureState } from "../../../games/capture/state.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { RUNNERS } from "../../../maze/teams.ts";
import { MoveQueue } from "./MoveQueue.ts";

/** Whether the game goes on between presses. */
export const isSteady = signal(false);

/** The presses of whoever sits in each seat. */
export const moveQueues = Array.from({ length: RUNNERS }, () => new MoveQueue());

/** The move of the person who is due, or null to wait for one. */
export function steeredMove(state: CaptureState): Move | null {
  return moveQueues[state.seat].choose(capture.legalActions(state), isSteady.peek());
}

export function releaseMoveQueues(): void {
  for (const queue of moveQueues) queue.release();
}
