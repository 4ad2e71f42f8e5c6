/** Stops an endless loop in a user's JavaScript. The code is rewritten so that each round of a loop calls a guard. */
import { GuestFault } from "../fault.ts";
import type { Watchdog } from "./watchdog.ts";

/** Asking the watchdog costs more than a round of a tight loop, so such a loop asks only this often. */
const MAX_ROUNDS_PER_CHECK = 256;
/** A loop is tight if less time than this passes between two of its checks. */
const TIGHT_LOOP_MILLISECONDS = 2;

/**
 * Returns the guard, which throws once the watchdog says that a limit has been passed. A loop with a slow body asks the
 * watchdog on every round. `now` gives the time in milliseconds.
 */
export function loopGuard(watchdog: Watchdog, now: () => number): (loopId: number) => void {
  const loops: { roundsLeft: number; roundsPerCheck: number; checkedAt: number }[] = [];
  return (loopId) => {
    loops[loopId] ??= { roundsLeft: 0, roundsPerCheck: 1, checkedAt: 0 };
    const loop = loops[loopId];
    if (--loop.roundsLeft > 0) return;
    const time = now();
    const isTight = time - loop.checkedAt < TIGHT_LOOP_MILLISECONDS;
    loop.roundsPerCheck = isTight ? Math.min(2 * loop.roundsPerCheck, MAX_ROUNDS_PER_CHECK) : 1;
    loop.checkedAt = time;
    const breach = watchdog.breach();
    if (breach) throw new GuestFault(breach);
    loop.roundsLeft = loop.roundsPerCheck;
  };
}
