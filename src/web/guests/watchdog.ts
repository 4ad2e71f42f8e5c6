import type { Fault } from "../../guests/fault.ts";
import type { Watchdog } from "../../guests/inside/watchdog.ts";

/** A longer gap between two looks at the clock means that the device slept, and that is nobody's time. */
const LONGEST_GAP_MILLISECONDS = 1000;

/** A browser does not tell processor time. This goes by the clock, so its faults are tried again before they count. */
export class ClockWatchdog implements Watchdog {
  private limitMilliseconds = Number.POSITIVE_INFINITY;
  private usedMilliseconds = 0;
  /** Null between turns. */
  private lookedAt: number | null = null;

  start(seconds: number): void {
    this.limitMilliseconds = 1000 * seconds;
    this.usedMilliseconds = 0;
    this.lookedAt = performance.now();
  }

  stop(): number {
    this.look();
    this.lookedAt = null;
    return this.usedMilliseconds / 1000;
  }

  breach(): Fault | null {
    this.look();
    return this.usedMilliseconds > this.limitMilliseconds ? { code: "timeout", isUncertain: true } : null;
  }

  private look(): void {
    if (this.lookedAt === null) return;
    const now = performance.now();
    this.usedMilliseconds += Math.min(now - this.lookedAt, LONGEST_GAP_MILLISECONDS);
    this.lookedAt = now;
  }
}
