/**
 * The interface of the watchdog, which enforces limits such as time inside a guest (a process or worker that runs other
 * people's code). A turn is one stretch of that code's running, with a time limit of its own.
 */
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
