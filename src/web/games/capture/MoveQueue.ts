/**
 * Holds a person's presses in Capture until it is their turn. The four runners (the players' figures) move one after
 * another, so a press often comes early.
 */

import type { Move } from "../../../games/chase/moves.ts";

/** Quick presses are not lost while the others move, but a runner never goes on for long after the last. */
const MAX_WAITING = 2;

/** One person's steering. Turn by turn each press is a move; at a steady pace the runner keeps going. */
export class MoveQueue {
  /** The presses that have not become moves yet, the earliest first. */
  readonly presses: Move[] = [];
  private going: Move = "stop";

  press(move: Move, isSteady: boolean): void {
    if (isSteady) this.presses.length = 0;
    if (this.presses.length < MAX_WAITING) this.presses.push(move);
  }

  /** The move to make now, or null to wait. A blocked press waits for its opening, or turn by turn is dropped. */
  choose(legal: readonly Move[], isSteady: boolean): Move | null {
    if (isSteady) return [...this.presses, this.going].find((move) => legal.includes(move)) ?? "stop";
    while (this.presses.length > 0 && !legal.includes(this.presses[0])) this.presses.shift();
    return this.presses[0] ?? null;
  }

  /** Notes that the runner has made this move. */
  note(move: Move): void {
    this.going = move;
    this.presses.splice(0, this.presses.indexOf(move) + 1);
  }

  release(): void {
    this.presses.length = 0;
    this.going = "stop";
  }
}
