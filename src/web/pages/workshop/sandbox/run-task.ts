/**
 * Runs a user's code for the workshop, the page on which they write it. The code is a bot, which plays a game, or a
 * rule, which gives ghosts their targets. This file starts a guest, which is a worker with limits on time and memory,
 * has it play the games (service.ts), passes its events on, and puts any failure into words.
 */
import { InputError } from "../../../../core/errors.ts";
import { encodeText } from "../../../../core/text.ts";
import type { GuestCode } from "../../../../guests/code.ts";
import { describeMissingModule, ENDLESS_RECURSION, type Fault, GuestFault } from "../../../../guests/fault.ts";
import { Guest, GuestClosed } from "../../../../guests/guest.ts";
import { WORKER_LAUNCHER } from "../../../guests/launcher.ts";
import {
  hasUserCode,
  type LookAheadRequest,
  type PlaySetup,
  type RunFault,
  TIME_LIMIT_SECONDS,
  type WorkshopEvent,
  type WorkshopTask,
} from "./protocol.ts";

const MEMORY_LIMIT_MEGABYTES = 1024;

/**
 * Plays a game for each of the task's seeds. If a person plays, the guest instead works out the rule's answers for the
 * coming ticks (steps of the game), whenever the listener calls `askAhead`. Resolves with null when the task is done or
 * aborted, or with what went wrong.
 */
export async function runTask(
  task: WorkshopTask,
  signal: AbortSignal,
  listen: (report: WorkshopEvent, askAhead: (request: LookAheadRequest) => void) => void,
): Promise<RunFault | null> {
  if (signal.aborted) return null;
  const setup = {
    code: codeOf(task),
    // The service names the program that the guest runs, here service.ts, which is given the `settings`.
    service: "workshop",
    settings: task,
    megabytes: MEMORY_LIMIT_MEGABYTES,
    // The code may import only the modules that the sandbox has in a browser.
    isPortable: true,
  };
  const guest = new Guest(WORKER_LAUNCHER, { ...setup, loadSeconds: TIME_LIMIT_SECONDS });
  // The guest is stopped if it sends nothing for this long. Built-in bots need no limit.
  const quietSeconds = hasUserCode(task) ? TIME_LIMIT_SECONDS : Number.POSITIVE_INFINITY;
  /** How far play has got, to be reported with a fault. */
  const position: { seed?: number; tick?: number } = {};
  let askAhead: (request: LookAheadRequest | null) => void = () => {};

  function onEvent(event: unknown): void {
    const report = event as WorkshopEvent;
    // A "reached" event says which tick the game has got to.
    if (report.type === "reached" && position.seed !== undefined) position.tick = report.tick;
    listen(report, (request) => askAhead(request));
  }
  signal.addEventListener("abort", () => {
    void guest.close();
    askAhead(null);
  });

  try {
    await guest.start({ onEvent });
    for (const seed of task.seeds) {
      position.seed = seed;
      position.tick = 0;
      await guest.ask({ seed }, { quietSeconds, onEvent });
    }
    // A task with no player is played by a person, and the guest only looks ahead for the ghost rule's answers.
    let request: LookAheadRequest | null = task.player ? null : { inputs: [], tick: 0 };
    while (request) {
      const nextRequest = new Promise<LookAheadRequest | null>((resolve) => {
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
    return { ...runFaultOf(error.fault), ...position };
  } finally {
    void guest.close();
  }
}

function codeOf({ player, rule }: PlaySetup): GuestCode {
  const usersBot = player && "code" in player ? player : null;
  const main = usersBot?.isPython ? "bot.py" : "bot.mjs";
  const text = usersBot?.code ?? rule?.code ?? "";
  return { language: usersBot?.isPython ? "python" : "js", main, files: { [main]: encodeText(text) } };
}

/**
 * Describes a fault for the page. An endless loop is blamed on the outermost loop, as the innermost may be a sound one.
 */
function runFaultOf(fault: Fault): RunFault {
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
