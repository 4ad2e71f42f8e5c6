/**
 * Builds the command that starts Deno as a sandbox for other people's code. What runs in it is in deno/, and is built
 * by scripts/build-sandbox.mjs.
 */
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { packagePath } from "../installation.ts";
import type { Program } from "./process.ts";

export const SANDBOX_FOLDER = packagePath("dist/sandbox");

/**
 * By default Deno still lets code import from some hosts, and reads the project around it. These flags end that. The
 * one permission, to read the sandbox's folder, is given up before any foreign code runs.
 */
const FLAGS = [
  "--no-prompt",
  "--deny-import",
  "--no-remote",
  "--no-npm",
  "--cached-only",
  "--no-config",
  "--no-lock",
  "--no-code-cache",
  "--quiet",
  "--allow-read=.",
];
const V8_FLAGS = [
  // Our own watchdog thread enforces the memory limit, so V8's limit is set above any that a teacher would give.
  "--max-old-space-size=1048576",
  // Python's calls through C, as in a recursive function with `@cache`, use V8's stack. This size, in kilobytes, lets
  // them reach Python's own limit of 1,000 calls. It must stay below the 4,096 that Deno's stack has on Windows.
  "--stack-size=3500",
  // Every sandbox compiles Python's interpreter anew, and in a game these three optimizations cost far more time than
  // they save.
  "--no-wasm-inlining",
  "--no-wasm-loop-unrolling",
  "--no-wasm-loop-peeling",
];

export function sandboxProgram(...args: string[]): Program {
  // Deno needs no permission to keep `localStorage` and `caches` in its own folders. These lie under a file, so nobody
  // can create them, and nothing is kept for a later run.
  const nowhere = join(SANDBOX_FOLDER, "main.js", "nowhere");
  const env = {
    DENO_DIR: nowhere,
    TMPDIR: nowhere,
    TMP: nowhere,
    TEMP: nowhere,
    DENO_NO_UPDATE_CHECK: "1",
    DENO_NO_PACKAGE_JSON: "1",
    NO_COLOR: "1",
    TZ: "UTC",
    LC_ALL: "en_US.UTF-8",
    SYSTEMROOT: process.env.SYSTEMROOT,
  };
  const flags = [...FLAGS, `--v8-flags=${V8_FLAGS.join()}`];
  return { command: [denoPath(), "run", ...flags, "main.js", ...args], cwd: SANDBOX_FOLDER, env };
}

/** The Python package runs the command line on its own Deno. The npm package depends on one. */
function denoPath(): string {
  if (process.versions.deno) return process.execPath;
  const { platform, arch } = process;
  const name = `@deno/${platform}-${arch}${platform === "linux" ? "-glibc" : ""}`;
  try {
    const denoPackage = createRequire(import.meta.url).resolve("deno/package.json");
    const folder = dirname(createRequire(denoPackage).resolve(`${name}/package.json`));
    return join(folder, platform === "win32" ? "deno.exe" : "deno");
  } catch {
    // Starting this then fails, with the name of the package that is missing.
    return join(SANDBOX_FOLDER, name);
  }
}
