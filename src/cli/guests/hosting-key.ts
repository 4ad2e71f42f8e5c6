/**
 * Describes where other people's code runs, as part of the key of a stored result. A result is then worked out again
 * after any change to the interpreter or to the libraries that the code can import. `Hosting` is the flags that choose
 * between the sandbox and the machine's own interpreter.
 */
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { globSync } from "tinyglobby";
import { InputError } from "../../core/errors.ts";
import { encodeText } from "../../core/text.ts";
import type { GuestCode, Language } from "../../guests/code.ts";
import { GuestFault } from "../../guests/fault.ts";
import { Guest } from "../../guests/guest.ts";
import type { CallRequest, CallSettings } from "../../guests/services/calls.ts";
import { hashOfBytes } from "../disk-cache.ts";
import { terminalSafe } from "../output.ts";
import type { Hosting } from "./hosting-flags.ts";
import { isSandboxed, launcherFor } from "./launchers.ts";
import { SANDBOX_FOLDER } from "./sandbox.ts";

const LISTING_SECONDS = 60;
/** Only Python itself knows where it finds libraries. A module on PYTHONPATH has no version, so its name has to do. */
const PYTHON_LISTING = `
import importlib.metadata, pkgutil
def libraries():
    versions = [f"{each.name} {each.version}" for each in importlib.metadata.distributions()]
    return sorted({*versions, *(module.name for module in pkgutil.iter_modules())})
`;

export async function hostingKey(hosting: Hosting, language: Language): Promise<string> {
  if (isSandboxed(hosting)) {
    const wheels = language === "python" ? (hosting.package ?? []) : [];
    return JSON.stringify([sandboxVersions()[language], ...wheels.map(hashOfFile)]);
  }
  const { PYTHONPATH, VIRTUAL_ENV, CONDA_PREFIX } = process.env;
  const installed = await describeInterpreter(hosting, language);
  return JSON.stringify([installed, hosting.wrap, PYTHONPATH, VIRTUAL_ENV, CONDA_PREFIX]);
}

function sandboxVersions(): Record<Language, string> {
  try {
    return JSON.parse(readFileSync(join(SANDBOX_FOLDER, "versions.json"), "utf8"));
  } catch {
    throw new InputError("cannot-start", terminalSafe(`The sandbox cannot start. ${SANDBOX_FOLDER} is not built.`));
  }
}

/** Starts the interpreter just as it is started for a student's code, and learns its version and its libraries. */
async function describeInterpreter(hosting: Hosting, language: Language): Promise<unknown[]> {
  const isPython = language === "python";
  const main = isPython ? "listing.py" : "empty.mjs";
  const code: GuestCode = { language, main, files: { [main]: encodeText(isPython ? PYTHON_LISTING : "") } };
  // The service "calls" runs the code's functions. Its limit is on the look-ups that projects offer, and none is used.
  const settings: CallSettings = { mostLoggedCalls: 0 };
  const guest = new Guest(launcherFor(hosting), { code, service: "calls", settings, loadSeconds: LISTING_SECONDS });
  const requests: CallRequest[] = isPython ? [{ name: "libraries", calls: [[]] }] : [];
  try {
    const { answer } = await guest.ask(requests, { seconds: LISTING_SECONDS });
    return [guest.interpreter, isPython ? answer : nodeLibraries()];
  } catch (error) {
    if (!(error instanceof GuestFault)) throw error;
    const message = `Cannot list the libraries of ${guest.interpreter}: ${error.message}`;
    throw new InputError("cannot-start", terminalSafe(message));
  } finally {
    await guest.close();
  }
}

/** The code runs in a temporary folder, so it finds installed packages through NODE_PATH. */
function nodeLibraries(): string[] {
  const folders = process.env.NODE_PATH?.split(delimiter).filter(Boolean) ?? [];
  const manifests = folders.flatMap((cwd) =>
    globSync(["*/package.json", "@*/*/package.json"], { cwd, absolute: true }),
  );
  return manifests.sort().map(hashOfFile);
}

function hashOfFile(path: string): string {
  return hashOfBytes([readFileSync(path)]);
}
