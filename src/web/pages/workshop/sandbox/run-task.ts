/** The page's side of the workshop's service. */
import { InputError } from "../../../../core/errors.ts";
import { encodeText } from "../../../../core/text.ts";
import type { GuestCode } from "../../../../guests/code.ts";
import { describeMissingModule, ENDLESS_RECURSION, type Fault, GuestFault } from "../../../../guests/fault.ts";
import { Guest, GuestClosed } from "../../../../guests/guest.ts";
import { WORKER_LAUNCHER } from "../../../guests/launcher.ts";
import {
  hasUserCode,
  type Lineup,
  type LookAhead,
  type Problem,
  TIME_LIMIT_SECONDS,
  type WorkshopEvent,
  type WorkshopTask,
} from "./protocol.ts";

const MEMORY_LIMIT_MEGABYTES = 1024;

/**
 * Plays the task's seeds or, for a person's game, prepares ticks whenever the listener asks for more. Resolves with null
 * when the task is done or aborted, or with what went wrong.
 */
export async function runTask(
  task: WorkshopTask,
  signal: AbortSignal,
  listen: (report: WorkshopEvent, askAhead: (request: LookAhead) => void) => void,
): Promise<Problem | null> {
  if (signal.aborted) return null;
  const setup = {
    code: codeOf(task),
    service: "workshop",
    settings: task,
    megabytes: MEMORY_LIMIT_MEGABYTES,
    isPortable: true,
  };
  const guest = new Guest(WORKER_LAUNCHER, { ...setup, loadSeconds: TIME_LIMIT_SECONDS });
  const quietSeconds = hasUserCode(task) ? TIME_LIMIT_SECONDS : Number.POSITIVE_INFINITY;
  const place: { seed?: number; tick?: number } = {};
  let askAhead: (request: LookAhead | null) => void = () => {};

  function onEvent(event: unknown): void {
    const report = event as WorkshopEvent;
    if (report.type === "reached" && place.seed !== undefined) place.tick = report.tick;
    listen(report, (request) => askAhead(request));
  }
  signal.addEventListener("abort", () => {
    void guest.close();
    askAhead(null);
  });

  try {
    await guest.start({ onEvent });
    for (const seed of task.seeds) {
      Object.assign(place, { seed, tick: 0 });
      await guest.ask({ seed }, { quietSeconds, onEvent });
    }
    let request: LookAhead | null = task.player ? null : { inputs: [], tick: 0 };
    while (request) {
      const nextRequest = new Promise<LookAhead | null>((resolve) => {
        askAhead = resolve;
      });
      await guest.ask(request, { seconds: TIME_LIMIT_SECONDS, onEvent });
      request = await nextRequest;
    }
    return null;
  } catch (error) {
    if (error instanceof GuestClosed) return null;
    if (error instanceof InputError) return { message: error.message };
    if (!(error instanceof GuestFault)) throw error;
    return { ...problemOf(error.fault), ...place };
  } finally {
    void guest.close();
  }
}

function codeOf({ player, rule }: Lineup): GuestCode {
  const usersBot = player && "code" in player ? player : null;
  const main = usersBot?.isPython ? "bot.py" : "bot.mjs";
  const text = usersBot?.code ?? rule?.code ?? "";
  return { language: usersBot?.isPython ? "python" : "js", main, files: { [main]: encodeText(text) } };
}

/**
 * Describes a fault for the page. An endless loop is blamed on the outermost loop, as the innermost may be a sound one.
 */
function problemOf(fault: Fault): Problem {
  const { loops = [], stack = [] } = fault;
  const line = loops.at(0) ?? stack.at(0)?.line;
  return { message: describe(fault), place: line === undefined ? undefined : { line }, loops };
}

function describe({ code, detail = "" }: Fault): string {
  switch (code) {
    case "timeout":
      return `Your code ran for ${TIME_LIMIT_SECONDS} seconds without answering, so it was stopped. Look for an endless loop.`;
    case "memory":
      return `Your code used more than ${MEMORY_LIMIT_MEGABYTES} MB of memory.`;
    case "recursion":
      return `${detail}: endless recursion. ${ENDLESS_RECURSION}`;
    case "no-module":
      return describeMissingModule(detail);
    case "exited":
      return `Your code ${detail}.`;
    default:
      return detail.replace(/^InputError: /, "");
  }
}
