/** What a guest's main thread and its watchdog thread share. A thread in an endless loop sends no messages. */
import type { Fault } from "../../guests/fault.ts";
import type { Watchdog } from "../../guests/inside/watchdog.ts";

// The places of the flags.
const TURN = 0;
const BREACH = 1;
const PIPES = 2;
const HAS_POSITION = 3;
// The places of the figures.
const LIMIT = 0;
const USED = 1;
const TICK = 2;
const SCORE = 3;

// These stand in place of a turn's number.
const NO_TURN = 0;
const ENDED_BY_WATCHDOG = -1;

export const BREACHES = [
  null,
  { code: "timeout" },
  { code: "timeout", isUncertain: true },
  { code: "memory" },
] as const;
export const OUT_OF_TIME = 1;
export const BLOCKED = 2;
export const OUT_OF_MEMORY = 3;

// The guest's code could replace these, and so be handed the shared memory.
const { compareExchange, exchange, load, store, wait } = Atomics;

export class Pulse implements Watchdog {
  readonly memory: SharedArrayBuffer;
  private readonly flags: Int32Array;
  private readonly figures: Float64Array;
  private turns = 0;

  constructor(memory: SharedArrayBuffer = new SharedArrayBuffer(48)) {
    this.memory = memory;
    this.flags = new Int32Array(memory, 0, 4);
    this.figures = new Float64Array(memory, 16, 4);
  }

  start(seconds: number): void {
    this.flags[BREACH] = 0;
    this.figures[LIMIT] = seconds;
    this.figures[USED] = 0;
    this.turns = (this.turns % 2 ** 30) + 1;
    this.setTurn(this.turns);
  }

  stop(): number {
    this.setTurn(NO_TURN);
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

  /** The number of the turn that is under way, or 0 between turns. */
  get turn(): number {
    return load(this.flags, TURN);
  }

  get limit(): number {
    return this.figures[LIMIT];
  }

  /** Adds to the seconds that the turn has taken, and returns them. */
  charge(seconds: number): number {
    this.figures[USED] += seconds;
    return this.figures[USED];
  }

  /** Tells the code to stop itself. */
  announce(breach: number): void {
    store(this.flags, BREACH, breach);
  }

  /** Takes a turn away from the main thread, which then never replies. False if that turn has just ended. */
  seize(turn: number): boolean {
    return compareExchange(this.flags, TURN, turn, ENDED_BY_WATCHDOG) === turn;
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

  private setTurn(turn: number): void {
    // An answer that comes just too late must not go on to a turn that would get the blame.
    while (exchange(this.flags, TURN, turn) === ENDED_BY_WATCHDOG) wait(this.flags, TURN, turn);
  }
}
