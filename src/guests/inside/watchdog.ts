import type { Fault } from "../fault.ts";

/** Holds foreign code to its limits, one turn at a time. Each runtime has one. */
export interface Watchdog {
  /** Begins a turn, and ends any turn that is running. */
  start(seconds: number): void;
  /** Ends the turn, and returns the seconds that it took. */
  stop(): number;
  /** The limit that the latest turn has passed, if any. Running code asks this often, and stops itself. */
  breach(): Fault | null;
}
