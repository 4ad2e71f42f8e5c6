/** Where Ghostlight's own files are, and the commands that start Python and JavaScript. */

import { fileURLToPath } from "node:url";

export const PYTHON: string = process.env.GHOSTLIGHT_PYTHON ?? (process.platform === "win32" ? "python" : "python3");

/**
 * With these flags Deno finds packages as Node does, and fetches none. python/ghostlight/__main__.py starts it in the
 * same way.
 */
const DENO_FLAGS = ["--allow-all", "--no-config", "--no-lock", "--no-remote", "--node-modules-dir=manual", "--quiet"];

/** Runs a JavaScript file on the runtime that runs this one, with the user's rights. */
export const JAVASCRIPT_COMMAND: readonly string[] = process.versions.deno
  ? [process.execPath, "run", ...DENO_FLAGS]
  : [process.execPath, ...process.execArgv];

/** The full path of a file that comes with Ghostlight, given from the top of its package. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}
