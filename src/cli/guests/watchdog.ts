/**
 * The thread that holds a guest (a process that runs users' code) to its limits of time and memory, on Node and
 * in Deno's sandbox alike. It wakes often to take a look. A span is one stretch of the code's running, with a time
 * limit of its own, and the host is the program that started the guest.
 *
 * The `link` is memory that is shared with the main thread, which runs the code. It holds the current span's number (0
 * between spans) and its `limit` in seconds. A breach is the number of the limit that was passed, or 0 for none.
 */
import type { Fault } from "../../guests/fault.ts";
import type { Reply } from "../../guests/messages.ts";
import { BLOCKED, BREACHES, OUT_OF_MEMORY, OUT_OF_TIME, type WatchdogLink } from "./watchdog-link.ts";

const LOOK_SECONDS = 0.01;
/** A longer gap between two looks means that the process was suspended, and that is nobody's time. */
const MAX_LOOK_SECONDS = 0.1;
/** Code counts as blocked during each window in which it used less than this share of one processor. */
const WINDOW_SECONDS = 0.25;
const MIN_BUSY_SHARE = 0.05;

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

/** Never returns: it ends the process when a span passes a limit and does not stop itself. */
export async function enforceLimits(
  link: WatchdogLink,
  settings: WatchSettings,
  instruments: Instruments,
): Promise<void> {
  const maxBytes = instruments.residentBytes() + settings.megabytes * 2 ** 20;
  const sleeper = new Int32Array(new SharedArrayBuffer(4));
  let span = new WatchedSpan(0);

  for (;;) {
    const clockBefore = performance.now();
    const processorBefore = instruments.processorSeconds();
    Atomics.wait(sleeper, 0, 0, 1000 * LOOK_SECONDS);
    if (link.span !== span.number || span.number === 0) {
      span = new WatchedSpan(link.span);
      continue;
    }
    const passed = (performance.now() - clockBefore) / 1000;
    // Code that uses several threads is charged no more than the time that has passed.
    const busy = Math.min(instruments.processorSeconds() - processorBefore, passed);
    const totalSecondsUsed = link.charge(busy);
    // Waiting for the host is no sign that the code has blocked.
    span.count(link.arePipesInUse ? 0 : Math.min(passed, MAX_LOOK_SECONDS), busy);

    if (span.looks === 1) reportPosition(link, span.number, instruments);

    let breach = 0;
    if (span.blockedSeconds > link.limit) breach = BLOCKED;
    if (totalSecondsUsed > link.limit) breach = OUT_OF_TIME;
    if (Number.isFinite(maxBytes) && instruments.residentBytes() > maxBytes) breach = OUT_OF_MEMORY;
    span.breach ||= breach;
    if (span.breach === 0) continue;

    // The code is told to stop itself. If it has not done so after the grace time, `seize` takes over its reply.
    link.announce(span.breach);
    span.overtimeSeconds += span.breach === OUT_OF_TIME ? busy + MIN_BUSY_SHARE * passed : passed;
    if (span.overtimeSeconds < settings.graceSeconds || !link.seize(span.number)) continue;
    const fault = { ...(BREACHES[span.breach] as Fault), stack: await instruments.stackOfMainThread?.() };
    try {
      link.withPipes(() => instruments.writeLine(JSON.stringify({ fault, isLast: true } satisfies Reply)));
    } finally {
      instruments.killProcess();
    }
  }
}

/**
 * If the guest is running a game, tells the host its tick and score during a slow span, in case the process does not
 * survive that span.
 */
function reportPosition(link: WatchdogLink, span: number, instruments: Instruments): void {
  if (!link.hasPosition) return;
  link.withPipes(() => {
    // Once the span has ended, its answer may have been sent, and the host then expects no more lines.
    if (link.span !== span) return;
    instruments.writeLine(JSON.stringify({ event: { type: "position", ...link.position } }));
  });
}

class WatchedSpan {
  readonly number: number;
  looks = 0;
  blockedSeconds = 0;
  breach = 0;
  /** The time since it passed its limit. */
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
    if (this.busyInWindow < MIN_BUSY_SHARE * this.windowSeconds) this.blockedSeconds += this.windowSeconds;
    this.windowSeconds = 0;
    this.busyInWindow = 0;
  }
}
