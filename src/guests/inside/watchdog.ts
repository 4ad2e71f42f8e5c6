/**
 * The interface of the watchdog, which enforces limits such as time inside a guest (a process or worker that runs other
 * people's code). A span is one stretch of that code's running, with a time limit of its own.
 */
import type { Fault } from "../fault.ts";

/** Holds foreign code to its limits, one span at a time. Each runtime has one. */
export interface Watchdog {
  /** Begins a span, and ends any span that is running. */
  start(seconds: number): void;
  /** Ends the span, and returns the seconds that it took. */
  stop(): number;
  /** The limit that the latest span has passed, if any. Running code asks this often, and stops itself. */
  breach(): Fault | null;
}
