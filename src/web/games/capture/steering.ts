/**
 * Holds the players' input in Capture, a maze game whose four seats (places in the game) move in turn: the presses that
 * wait for their turn, and the pace. This state belongs to the module, so it lasts from one game to the next.
 */

import { signal } from "@preact/signals";
import { capture } from "../../../games/capture/index.ts";
import type { CaptureState } from "../../../games/capture/state.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { RUNNERS } from "../../../maze/teams.ts";
import { MoveQueue } from "./MoveQueue.ts";

/** Whether the game runs by itself. If not, it waits for a press before each move of a person. */
export const isSteadyPace = signal(false);

/** The presses of whoever sits in each seat. RUNNERS is the number of seats. */
export const moveQueues = Array.from({ length: RUNNERS }, () => new MoveQueue());

/** The move of the person who is due, or null to wait for one. */
export function steeredMove(state: CaptureState): Move | null {
  return moveQueues[state.seat].choose(capture.legalActions(state), isSteadyPace.peek());
}

export function resetMoveQueues(): void {
  for (const queue of moveQueues) queue.reset();
}
