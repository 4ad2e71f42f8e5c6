/** The flags that say where other people's code runs. With none of them, it runs in the sandbox. */
import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";

/** The last two parts of a wheel's name say what it was built for. */
const WHEEL_FOR_SANDBOX = /-(none-any|(cp314|abi3|none)-(pyemscripten|pyodide)_2026_\d+_wasm32)\.whl$/i;

export interface Hosting {
  /** The paths of wheels to load in the sandbox. */
  readonly package?: readonly string[];
  /** Runs the machine's own interpreter under this command. */
  readonly wrap?: string;
  /** Runs the machine's own interpreter with the user's rights. */
  readonly unconfined?: boolean;
}

export function packageOption(): Option {
  const description = "load this Python wheel in the sandbox; repeat it for more";
  return new Option("--package <file.whl>", description).argParser(addWheel);
}

export function addHostingFlags(command: Command): Command {
  const wrap = new Option("--wrap <command>", "use this machine's Python and Node, under this command");
  const unconfined = new Option("--unconfined", "use this machine's Python and Node, with all your rights");
  return command
    .addOption(packageOption().conflicts(["wrap", "unconfined"]))
    .addOption(wrap)
    .addOption(unconfined.conflicts("wrap"));
}

/** Only these flags, from among a command's. */
export function hostingIn(flags: Hosting): Hosting {
  return { package: flags.package, wrap: flags.wrap, unconfined: flags.unconfined };
}

function addWheel(path: string, earlier: readonly string[] = []): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new InvalidArgumentError("There is no such file.");
  if (WHEEL_FOR_SANDBOX.test(basename(path).replace(/ ?\(\d+\)(?=\.whl$)/i, ""))) return [...earlier, resolve(path)];
  throw new InvalidArgumentError(
    "It must be a wheel of pure Python, or one built for Pyodide. To get one, run: " +
      "pip download --only-binary :all: --platform pyemscripten_2026_0_wasm32 --python-version 3.14 NAME",
  );
}
