/**
 * Chooses how the command line starts a guest, which is a separate process that runs a bot or a student's code. Other
 * people's code runs in the sandbox by default, and the user's own file runs on the machine's own Python or Node.
 * `Hosting` is the flags for other people's code: `--unconfined` uses the machine's own interpreter, `--wrap` runs that
 * under a given command, and `--package` adds Python wheels to the sandbox. A launcher's `open` starts a guest, and
 * returns in `hello` what to add to the first message to it.
 */
import { randomUUID } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import type { Language } from "../../guests/code.ts";
import type { Launcher } from "../../guests/guest.ts";
import { JAVASCRIPT_COMMAND, PYTHON, packagePath } from "../installation.ts";
import { terminalSafe } from "../output.ts";
import type { Hosting } from "./hosting-flags.ts";
import { type Program, startProcess } from "./process.ts";
import { sandboxProgram } from "./sandbox.ts";

/** What an interpreter needs in order to find its libraries. Nothing else of the teacher's is handed on. */
const INHERITED_VARIABLES =
  /^(PATH|HOME|LANG|SYSTEMROOT|USERPROFILE|PYTHON(PATH|HOME)|VIRTUAL_ENV|CONDA_PREFIX|PYENV_\w+|(DY)?LD_LIBRARY_PATH|NODE_PATH|CUDA_\w+|DOCKER_HOST|XDG_RUNTIME_DIR)$/i;
/** Python would otherwise order a set of strings anew in each process, and Deno would ask its site for updates. */
const ENV_OF_EVERY_GUEST = { GHOSTLIGHT_NODE: process.execPath, PYTHONHASHSEED: "0", DENO_NO_UPDATE_CHECK: "1" };
/** These make Python use UTF-8 and write no .pyc files, and keep numerical libraries to one thread. */
const ENV_OF_OTHERS_CODE = { PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1", OMP_NUM_THREADS: "1" };
/** This flag keeps a Python guest from loading the library Gymnasium at its start, which is slow. */
const SKIP_GYMNASIUM_FLAG = "--without-gymnasium";
const KEPT_STDERR_CHARACTERS = 300;

/** The temporary folders in which unsandboxed guests have put their files. */
const folders = new Set<string>();
process.on("exit", () => folders.forEach(removeFolder));

/** For code that is not the user's own. `onPrint` hears what it prints. */
export function launcherFor(hosting: Hosting, onPrint?: (text: string) => void): Launcher {
  let endOfStderr = "";
  function onStderr(text: string): void {
    endOfStderr = (endOfStderr + text).slice(-KEPT_STDERR_CHARACTERS);
    onPrint?.(text);
  }
  const reason = (): string => endOfStderr.replace(/\s+/g, " ").trim();

  if (isSandboxed(hosting)) {
    return {
      backstopSeconds,
      open(language, listener) {
        const wheels = language === "python" ? hosting.package : undefined;
        const packages = wheels?.map((path) => readFileSync(path, "base64"));
        return { ...startProcess({ ...sandboxProgram(), onStderr }, listener), hello: { packages } };
      },
      cannotStart: () => new InputError("cannot-start", terminalSafe(`The sandbox cannot start. ${reason()}`.trim())),
    };
  }
  return {
    backstopSeconds,
    open(language, listener) {
      const folder = join(tmpdir(), `ghostlight-guest-${randomUUID()}`);
      folders.add(folder);
      const inherited = Object.entries(process.env).filter(([name]) => INHERITED_VARIABLES.test(name));
      const program = {
        command: wrapped(hosting.wrap, [...nativeCommand(language), SKIP_GYMNASIUM_FLAG]),
        env: { ...Object.fromEntries(inherited), ...ENV_OF_EVERY_GUEST, ...ENV_OF_OTHERS_CODE },
        onStderr,
        onExit: () => removeFolder(folder),
      };
      return { ...startProcess(program, listener), hello: { folder } };
    },
    cannotStart: (language) => cannotRun(`${hosting.wrap ?? ""} ${nativeCommand(language)[0]}`.trim(), reason()),
  };
}

/** For the user's own file, which runs with all their rights and prints to their terminal. */
export const OWN_FILE_LAUNCHER: Launcher = {
  backstopSeconds,
  open: (language, listener) =>
    startProcess({ command: nativeCommand(language), env: { ...process.env, ...ENV_OF_EVERY_GUEST } }, listener),
  cannotStart(language) {
    const advice = "A .py bot needs Python 3.10 or later, on the path or named by GHOSTLIGHT_PYTHON.";
    return cannotRun(nativeCommand(language)[0], language === "python" ? advice : "");
  },
};

export function isSandboxed({ wrap, unconfined }: Hosting): boolean {
  return wrap === undefined && !unconfined;
}

/**
 * How long to wait by the clock for code that may use `seconds` of processor time. The guest reports its own timeout
 * long before this, unless the machine gives it less than a tenth of a processor.
 */
function backstopSeconds(seconds: number): number {
  return 10 * seconds + 5;
}

function nativeCommand(language: Language): string[] {
  if (language === "python") return [PYTHON, packagePath("python/ghostlight/_guest/__main__.py")];
  return [...JAVASCRIPT_COMMAND, packagePath("dist/lib/cli/guests/node/guest.js")];
}

function wrapped(wrap: string | undefined, command: readonly string[]): Program["command"] {
  if (wrap === undefined) return command;
  if (process.platform === "win32") return [wrap, ...command.map((word) => `"${word}"`)].join(" ");
  return ["sh", "-c", `${wrap} "$@"`, "sh", ...command];
}

function cannotRun(what: string, reason: string): InputError {
  return new InputError("cannot-start", terminalSafe(`Cannot run "${what}". ${reason || "Is it installed?"}`));
}

function removeFolder(folder: string): void {
  folders.delete(folder);
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    // Under --wrap it may be another user's.
  }
}
