/**
 * Holds a person's key presses in the maze game Capture until it is their turn. The four runners (the players' figures)
 * move one after another, so a press often comes early.
 */

import type { Move } from "../../../games/chase/moves.ts";

/** This is enough to keep quick presses while the others move, and so few that the runner stops soon after the keys. */
const MAX_WAITING_PRESSES = 2;

/**
 * One person's steering, in either of two modes of play. In "turn by turn", each press is one move. In "steady pace",
 * the game runs by itself, and the runner keeps going until it is steered elsewhere.
 */
export class MoveQueue {
  /** The presses that have not become moves yet, the earliest first. */
  readonly presses: Move[] = [];
  private lastMove: Move = "stop";

  press(move: Move, isSteadyPace: boolean): void {
    if (isSteadyPace) this.presses.length = 0;
    if (this.presses.length < MAX_WAITING_PRESSES) this.presses.push(move);
  }

  /**
   * The move to make now, or null to wait for a press. A press toward a wall waits for an opening at a steady pace, and
   * is dropped otherwise.
   */
  choose(legal: readonly Move[], isSteadyPace: boolean): Move | null {
    if (isSteadyPace) return [...this.presses, this.lastMove].find((move) => legal.includes(move)) ?? "stop";
    while (this.presses.length > 0 && !legal.includes(this.presses[0])) this.presses.shift();
    return this.presses[0] ?? null;
  }

  /** Records that the runner has made this move, and drops the press that asked for it. */
  recordMove(move: Move): void {
    this.lastMove = move;
    this.presses.splice(0, this.presses.indexOf(move) + 1);
  }

  reset(): void {
    this.presses.length = 0;
    this.lastMove = "stop";
  }
}
