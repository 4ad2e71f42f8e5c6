/** Runs a debug script beside the student's files, as `python debug/ID.py` or `node debug/ID.mjs` would. */
import * as v from "valibot";
import { LIMITS } from "../../../../course/projects/calls.ts";
import { type Fault, GuestFault } from "../../../../guests/fault.ts";
import { Guest, type Launcher } from "../../../../guests/guest.ts";
import { bytesOf, type StudentFiles } from "../files/student-files.ts";
import RUNNER_TEXT from "./runner.py?raw";

/** No helper file can have this name. */
const RUNNER = "debug/-runner.py";
const PRINT = v.object({ type: v.literal("print"), text: v.string() });
export const SCRIPT_SECONDS = 20;

export interface Script {
  readonly path: string;
  readonly text: string;
}

interface RunOptions {
  readonly launcher: Launcher;
  /** Stops the script, which then fails with GuestClosed. */
  readonly signal: AbortSignal;
  onPrint(text: string): void;
}

/** Returns what stopped the script, or null if it ran to its end. */
export async function runScript(files: StudentFiles, script: Script, options: RunOptions): Promise<Fault | null> {
  const { language } = files;
  const texts = { ...files.texts, [script.path]: script.text };
  if (language === "python") texts[RUNNER] = `${RUNNER_TEXT}\nrun(${JSON.stringify(script.path)})\n`;
  const guest = new Guest(options.launcher, {
    code: { language, main: language === "python" ? RUNNER : script.path, files: bytesOf(texts) },
    // Loading the main file is all that happens, so the service is never asked anything.
    service: "calls",
    settings: { mostLoggedCalls: 0 },
    loadSeconds: SCRIPT_SECONDS,
    megabytes: LIMITS.megabytes,
    isPortable: true,
  });
  options.signal.addEventListener("abort", () => void guest.close());
  try {
    await guest.start({ onEvent: (event) => void (v.is(PRINT, event) && options.onPrint(event.text)) });
    return null;
  } catch (error) {
    if (!(error instanceof GuestFault)) throw error;
    return { ...error.fault, stack: error.fault.stack?.filter(({ file }) => file !== RUNNER) };
  } finally {
    await guest.close();
  }
}
