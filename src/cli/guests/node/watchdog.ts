/**
 * Starts the watchdog, the thread that limits the time and memory of a user's JavaScript, with Node's own ways to
 * measure and end the process.
 */
import { writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { workerData } from "node:worker_threads";
import type { Fault } from "../../../guests/fault.ts";
import { writeAll } from "../pipes.ts";
import { enforceLimits, type WatchSettings } from "../watchdog.ts";
import { WatchdogLink } from "../watchdog-link.ts";

/** How long to wait for the main thread's stack. */
const STACK_PATIENCE_MILLISECONDS = 2000;

export interface WatchdogData {
  /** The memory through which the main thread, which runs the user's code, and the watchdog talk to each other. */
  readonly memory: SharedArrayBuffer;
  readonly settings: WatchSettings;
  /**
   * JavaScript that, evaluated on the main thread, gives the stack of the user's code. It is null where Node's
   * inspector is not available, as in Deno.
   */
  readonly stackExpression: string | null;
}

const { memory, settings, stackExpression }: WatchdogData = workerData;

function killProcess(): never {
  process.kill(process.pid, "SIGKILL");
  return process.exit();
}

/** The in-process inspector opens no port, and can interrupt even an endless loop. */
async function stackOfMainThread(): Promise<Fault["stack"]> {
  if (stackExpression === null) return undefined;
  const { Session } = await import("node:inspector/promises");
  const session = new Session();
  session.connectToMainThread();
  const asked = session.post("Runtime.evaluate", { expression: stackExpression, returnByValue: true });
  const answer = await Promise.race([asked, sleep(STACK_PATIENCE_MILLISECONDS)]);
  return answer?.result.value;
}

await enforceLimits(new WatchdogLink(memory), settings, {
  processorSeconds() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  },
  residentBytes: () => process.memoryUsage.rss(),
  writeLine: (line) => writeAll({ write: (bytes) => writeSync(1, bytes), exit: killProcess }, `${line}\n`),
  stackOfMainThread,
  killProcess,
});
