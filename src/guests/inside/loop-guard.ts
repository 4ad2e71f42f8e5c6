import { GuestFault } from "../fault.ts";
import type { Watchdog } from "./watchdog.ts";

/** Asking the watchdog costs more than a round of a tight loop, so such a loop asks only this often. */
const MOST_ROUNDS_PER_CHECK = 256;
const TIGHT_LOOP_MILLISECONDS = 2;

/** Returns what each round of a loop calls, with the loop's number. A loop with a slow body checks on every round. */
export function loopGuard(watchdog: Watchdog, now: () => number): (loop: number) => void {
  const loops: { roundsLeft: number; stride: number; checkedAt: number }[] = [];
  return (number) => {
    loops[number] ??= { roundsLeft: 0, stride: 1, checkedAt: 0 };
    const loop = loops[number];
    if (--loop.roundsLeft > 0) return;
    const time = now();
    const isTight = time - loop.checkedAt < TIGHT_LOOP_MILLISECONDS;
    loop.stride = isTight ? Math.min(2 * loop.stride, MOST_ROUNDS_PER_CHECK) : 1;
    loop.checkedAt = time;
    const breach = watchdog.breach();
    if (breach) throw new GuestFault(breach);
    loop.roundsLeft = loop.stride;
  };
}
