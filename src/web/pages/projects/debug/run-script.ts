/**
 * Runs a debug script, which calls a student's code on one test case that it failed. The script runs beside the
 * student's files, as `python debug/ID.py` or `node debug/ID.mjs` would, but in a `Guest`: a sandboxed worker.
 */

import * as v from "valibot";
import { LIMITS } from "../../../../course/projects/calls.ts";
import { type Fault, GuestFault } from "../../../../guests/fault.ts";
import { Guest, type Launcher } from "../../../../guests/guest.ts";
import { encodeFiles, type StudentFiles } from "../files/student-files.ts";
import WRAPPER_TEXT from "./runner.py?raw";

/**
 * The path of the wrapper that starts a Python script. The dash keeps it apart from any file that a student can
 * name.
 */
const WRAPPER_PATH = "debug/-runner.py";
const PRINT_EVENT = v.object({ type: v.literal("print"), text: v.string() });
export const MAX_SCRIPT_SECONDS = 20;

export interface ScriptFile {
  readonly path: string;
  readonly text: string;
}

interface RunOptions {
  /** Starts the worker. */
  readonly launcher: Launcher;
  /** Stops the script, which then fails with GuestClosed. */
  readonly signal: AbortSignal;
  onPrint(text: string): void;
}

/** Returns the error or the limit that stopped the script, or null if it ran to its end. */
export async function runScript(files: StudentFiles, script: ScriptFile, options: RunOptions): Promise<Fault | null> {
  const { language } = files;
  const texts = { ...files.texts, [script.path]: script.text };
  if (language === "python") texts[WRAPPER_PATH] = `${WRAPPER_TEXT}\nrun(${JSON.stringify(script.path)})\n`;
  const guest = new Guest(options.launcher, {
    code: { language, main: language === "python" ? WRAPPER_PATH : script.path, files: encodeFiles(texts) },
    // A guest must name a service to answer later requests. "calls" calls a student's functions, and its
    // setting limits its log of calls. No request comes here, as loading the main file runs the script.
    service: "calls",
    settings: { mostLoggedCalls: 0 },
    loadSeconds: MAX_SCRIPT_SECONDS,
    megabytes: LIMITS.megabytes,
    // The script may import only the modules that the sandbox has in a browser.
    isPortable: true,
  });
  options.signal.addEventListener("abort", () => void guest.close());
  function onEvent(event: unknown): void {
    if (v.is(PRINT_EVENT, event)) options.onPrint(event.text);
  }
  try {
    await guest.start({ onEvent });
    return null;
  } catch (error) {
    if (!(error instanceof GuestFault)) throw error;
    return { ...error.fault, stack: error.fault.stack?.filter(({ file }) => file !== WRAPPER_PATH) };
  } finally {
    await guest.close();
  }
}
