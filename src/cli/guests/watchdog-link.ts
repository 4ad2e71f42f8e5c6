/**
 * The memory that a guest's main thread shares with its watchdog thread. A guest is a process that runs other people's
 * code, and the watchdog enforces its limits. They share memory because a thread in an endless loop sends no messages.
 * A span is one stretch of the code's running, with a time limit of its own, and a breach is the passing of a limit.
 */
import type { Fault } from "../../guests/fault.ts";
import type { Watchdog } from "../../guests/inside/watchdog.ts";

// Indexes into `flags`. PIPES is the lock on the pipes to the host, the program that started the guest.
const SPAN = 0;
const BREACH = 1;
const PIPES = 2;
const HAS_POSITION = 3;
// Indexes into `figures`. The limit and the time used are in seconds. A game's tick (step) and score are its position.
const LIMIT = 0;
const USED = 1;
const TICK = 2;
const SCORE = 3;

// These stand in place of a span's number.
const NO_SPAN = 0;
const ENDED_BY_WATCHDOG = -1;

/**
 * The faults, by the three numbers below. Code is blocked when it waits and uses no processor time. That fault
 * `isUncertain`, as a busy machine may have caused it.
 */
export const BREACHES = [
  null,
  { code: "timeout" },
  { code: "timeout", isUncertain: true },
  { code: "memory" },
] as const;
export const OUT_OF_TIME = 1;
export const BLOCKED = 2;
export const OUT_OF_MEMORY = 3;

// These are saved now, because the guest's code could replace the methods of Atomics to get at the shared memory.
const { compareExchange, exchange, load, store, wait } = Atomics;

export class WatchdogLink implements Watchdog {
  readonly memory: SharedArrayBuffer;
  private readonly flags: Int32Array;
  private readonly figures: Float64Array;
  private spans = 0;

  constructor(memory: SharedArrayBuffer = new SharedArrayBuffer(48)) {
    this.memory = memory;
    this.flags = new Int32Array(memory, 0, 4);
    this.figures = new Float64Array(memory, 16, 4);
  }

  start(seconds: number): void {
    this.flags[BREACH] = 0;
    this.figures[LIMIT] = seconds;
    this.figures[USED] = 0;
    this.spans = (this.spans % 2 ** 30) + 1;
    this.setSpan(this.spans);
  }

  stop(): number {
    this.setSpan(NO_SPAN);
    return this.figures[USED];
  }

  breach(): Fault | null {
    return BREACHES[load(this.flags, BREACH)];
  }

  /** A guest that referees its own games notes where they stand, in case it has to be ended in the middle of one. */
  notePosition(tick: number, score: number): void {
    this.figures[TICK] = tick;
    this.figures[SCORE] = score;
    this.flags[HAS_POSITION] = 1;
  }

  get hasPosition(): boolean {
    return this.flags[HAS_POSITION] === 1;
  }

  get position(): { ticks: number; score: number } {
    return { ticks: this.figures[TICK], score: this.figures[SCORE] };
  }

  /** The number of the span that is under way, or 0 between spans. */
  get span(): number {
    return load(this.flags, SPAN);
  }

  get limit(): number {
    return this.figures[LIMIT];
  }

  /** Adds to the seconds that the span has taken, and returns them. */
  charge(seconds: number): number {
    this.figures[USED] += seconds;
    return this.figures[USED];
  }

  /** Tells the code to stop itself. */
  announce(breach: number): void {
    store(this.flags, BREACH, breach);
  }

  /** Takes a span away from the main thread, which then never replies. False if that span has just ended. */
  seize(span: number): boolean {
    return compareExchange(this.flags, SPAN, span, ENDED_BY_WATCHDOG) === span;
  }

  get arePipesInUse(): boolean {
    return load(this.flags, PIPES) !== 0;
  }

  /** Both threads write to the host, and their lines must not mix. */
  withPipes<Result>(use: () => Result): Result {
    while (compareExchange(this.flags, PIPES, 0, 1) !== 0) wait(this.flags, PIPES, 1, 1);
    try {
      return use();
    } finally {
      store(this.flags, PIPES, 0);
    }
  }

  private setSpan(span: number): void {
    // If the watchdog has just seized the span, this thread blocks here. Otherwise it would begin the next span, which
    // would get the blame for the breach.
    while (exchange(this.flags, SPAN, span) === ENDED_BY_WATCHDOG) wait(this.flags, SPAN, span);
  }
}
