/** The thread that holds a guest's process to its limits, on Node and in Deno's sandbox alike. */
import type { Fault } from "../../guests/fault.ts";
import type { Reply } from "../../guests/messages.ts";
import { BLOCKED, BREACHES, OUT_OF_MEMORY, OUT_OF_TIME, type Pulse } from "./pulse.ts";

const LOOK_SECONDS = 0.01;
/** A longer gap between two looks means that the process was suspended, and that is nobody's time. */
const LONGEST_LOOK_SECONDS = 0.1;
/** Code counts as blocked during each window in which it used less than this share of one processor. */
const WINDOW_SECONDS = 0.25;
const LEAST_BUSY_SHARE = 0.05;

export interface WatchSettings {
  readonly megabytes: number;
  /** The processor time that code gets to stop itself, and so name its line, once it has passed a limit. */
  readonly graceSeconds: number;
}

/** What the watchdog needs from its runtime. */
export interface Instruments {
  processorSeconds(): number;
  residentBytes(): number;
  writeLine(line: string): void;
  /** The calls that the main thread is in, if the runtime can tell from outside. */
  stackOfMainThread?(): Promise<Fault["stack"]>;
  killProcess(): void;
}

/** Never returns: it ends the process when a turn passes a limit and does not stop itself. */
export async function watch(pulse: Pulse, settings: WatchSettings, instruments: Instruments): Promise<void> {
  const mostBytes = instruments.residentBytes() + settings.megabytes * 2 ** 20;
  const sleeper = new Int32Array(new SharedArrayBuffer(4));
  let turn = new WatchedTurn(0);

  for (;;) {
    const clockBefore = performance.now();
    const processorBefore = instruments.processorSeconds();
    Atomics.wait(sleeper, 0, 0, 1000 * LOOK_SECONDS);
    if (pulse.turn !== turn.number || turn.number === 0) {
      turn = new WatchedTurn(pulse.turn);
      continue;
    }
    const passed = (performance.now() - clockBefore) / 1000;
    // Code that uses several threads is charged no more than the time that has passed.
    const busy = Math.min(instruments.processorSeconds() - processorBefore, passed);
    const used = pulse.charge(busy);
    // Waiting for the host is no sign that the code has blocked.
    turn.count(pulse.arePipesInUse ? 0 : Math.min(passed, LONGEST_LOOK_SECONDS), busy);

    if (turn.looks === 1) reportPosition(pulse, turn.number, instruments);

    let breach = 0;
    if (turn.blockedSeconds > pulse.limit) breach = BLOCKED;
    if (used > pulse.limit) breach = OUT_OF_TIME;
    if (Number.isFinite(mostBytes) && instruments.residentBytes() > mostBytes) breach = OUT_OF_MEMORY;
    turn.breach ||= breach;
    if (turn.breach === 0) continue;

    pulse.announce(turn.breach);
    turn.overtimeSeconds += turn.breach === OUT_OF_TIME ? busy + LEAST_BUSY_SHARE * passed : passed;
    if (turn.overtimeSeconds < settings.graceSeconds || !pulse.seize(turn.number)) continue;
    const fault = { ...(BREACHES[turn.breach] as Fault), stack: await instruments.stackOfMainThread?.() };
    try {
      pulse.withPipes(() => instruments.writeLine(JSON.stringify({ fault, isLast: true } satisfies Reply)));
    } finally {
      instruments.killProcess();
    }
  }
}

/** Tells the host where a refereed game stands during a slow turn, in case the process does not survive it. */
function reportPosition(pulse: Pulse, turn: number, instruments: Instruments): void {
  if (!pulse.hasPosition) return;
  pulse.withPipes(() => {
    // Once the turn has ended, its answer may have been sent, and the host then expects no more lines.
    if (pulse.turn !== turn) return;
    instruments.writeLine(JSON.stringify({ event: { type: "position", ...pulse.position } }));
  });
}

class WatchedTurn {
  readonly number: number;
  looks = 0;
  blockedSeconds = 0;
  breach = 0;
  overtimeSeconds = 0;

  private windowSeconds = 0;
  private busyInWindow = 0;

  constructor(number: number) {
    this.number = number;
  }

  count(passed: number, busy: number): void {
    this.looks++;
    this.windowSeconds += passed;
    this.busyInWindow += busy;
    if (this.windowSeconds < WINDOW_SECONDS) return;
    if (this.busyInWindow < LEAST_BUSY_SHARE * this.windowSeconds) this.blockedSeconds += this.windowSeconds;
    this.windowSeconds = 0;
    this.busyInWindow = 0;
  }
}
