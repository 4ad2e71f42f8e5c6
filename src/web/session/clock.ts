/** The fixed-timestep clock that says how many ticks, or steps of a game, to play in each frame of the display. */

/** A longer frame counts as this long, so that after a stall the game does not leap to catch up. */
const MAX_FRAME_MS = 100;

/** Turns frames of any length into ticks of one length, so that every display plays at the same speed. */
export class FixedClock {
  /** How far the present is between the latest tick and the next, from 0 to 1. */
  fraction = 0;

  /** The number of ticks that fall due in this frame. */
  advance(elapsedMs: number, ticksPerSecond: number): number {
    const ticks = this.fraction + (Math.min(elapsedMs, MAX_FRAME_MS) * ticksPerSecond) / 1000;
    const due = Math.floor(ticks);
    this.fraction = ticks - due;
    return due;
  }
}
