/**
 * A short busy-wait that cuts the delay between requests in the engine process behind the Python package
 * (../engine.ts). The learner is the Python program that sends those requests. `posix` holds the C library's functions,
 * and is null where they cannot be loaded.
 */
import { posix } from "./system.ts";

const MILLISECONDS_AWAKE = 0.3;
const POLLIN = 1;
/** A `struct pollfd`: standard input, then the events to wait for in the low half of a word. */
const STANDARD_INPUT = Int32Array.of(0, POLLIN);

/** The most calls of `stayAwakeForInput` that return at once between two waits. */
const MAX_SKIPPED_CALLS = 4095;

/** How many calls are skipped after a wait in which no input came. */
let backoff = 0;
let callsToSkip = 0;

/**
 * Waits a moment for input without sleeping, as a learner's next request mostly comes sooner than a sleeping core
 * wakes. A wait in vain means that the learner is busy, or needs this very core, so waits then become rarer.
 * python/ghostlight/_engine.py waits for replies in the same way.
 */
export function stayAwakeForInput(): void {
  if (!posix) return;
  if (callsToSkip > 0) {
    callsToSkip--;
    return;
  }
  const until = performance.now() + MILLISECONDS_AWAKE;
  let isReady = false;
  while (!isReady && performance.now() < until) isReady = posix.poll(STANDARD_INPUT, 1, 0) !== 0;
  backoff = isReady ? backoff >> 1 : Math.min(2 * backoff + 1, MAX_SKIPPED_CALLS);
  callsToSkip = isReady ? 0 : backoff;
}
