/** Keeps the time limit on a guest, which in the browser is the worker that runs a user's code. */

import type { Fault } from "../../guests/fault.ts";
import type { Watchdog } from "../../guests/inside/watchdog.ts";

/** A longer gap between two looks at the clock means that the device slept, and that is nobody's time. */
const MAX_GAP_MILLISECONDS = 1000;

/**
 * Times a guest by the clock, as a browser does not tell processor time. Other programs may then cause a timeout, so it
 * `isUncertain`, and the code is run again before the timeout counts.
 */
export class ClockWatchdog implements Watchdog {
  private limitMilliseconds = Number.POSITIVE_INFINITY;
  private usedMilliseconds = 0;
  /** When the clock was last read, or null while none of the user's code is running. */
  private lastReadAt: number | null = null;

  start(seconds: number): void {
    this.limitMilliseconds = 1000 * seconds;
    this.usedMilliseconds = 0;
    this.lastReadAt = performance.now();
  }

  stop(): number {
    this.readClock();
    this.lastReadAt = null;
    return this.usedMilliseconds / 1000;
  }

  /** The fault to report if the limit has been passed. */
  breach(): Fault | null {
    this.readClock();
    return this.usedMilliseconds > this.limitMilliseconds ? { code: "timeout", isUncertain: true } : null;
  }

  private readClock(): void {
    if (this.lastReadAt === null) return;
    const now = performance.now();
    this.usedMilliseconds += Math.min(now - this.lastReadAt, MAX_GAP_MILLISECONDS);
    this.lastReadAt = now;
  }
}
