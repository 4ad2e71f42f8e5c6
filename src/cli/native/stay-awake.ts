import { posix } from "./system.ts";

const MILLISECONDS_AWAKE = 0.3;
const POLLIN = 1;
/** A `struct pollfd`: standard input, then the events to wait for in the low half of a word. */
const STANDARD_INPUT = Int32Array.of(0, POLLIN);

const LONGEST_PAUSE = 4095;

/** The number of calls that a wait in vain puts off the next by, and how many of those are left. */
let pause = 0;
let pauseLeft = 0;

/**
 * Waits a moment for input without sleeping, as a learner's next request mostly comes sooner than a sleeping core
 * wakes. A wait in vain means that the learner is busy, or that it needs this very core, so each makes the next rarer.
 * python/ghostlight/_engine.py waits for replies in the same way.
 */
export function stayAwakeForInput(): void {
  if (!posix) return;
  if (pauseLeft > 0) {
    pauseLeft--;
    return;
  }
  const until = performance.now() + MILLISECONDS_AWAKE;
  let isReady = false;
  while (!isReady && performance.now() < until) isReady = posix.poll(STANDARD_INPUT, 1, 0) !== 0;
  pause = isReady ? pause >> 1 : Math.min(2 * pause + 1, LONGEST_PAUSE);
  pauseLeft = isReady ? 0 : pause;
}
