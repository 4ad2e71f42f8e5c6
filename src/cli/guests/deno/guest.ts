/**
 * The main file of the sandbox: a Deno process that runs other people's code, and answers the lines that its host, the
 * program that started it, writes to standard input. It is bundled into dist/sandbox, which is its working folder. It
 * may read that folder until Python has started, and after that it has no permission at all.
 */
import type { PyodideInterface } from "pyodide";
import { startPyodide } from "../../../guests/confined/pyodide.ts";
import { startConfined } from "../../../guests/confined/start.ts";
import type { Hello } from "../../../guests/messages.ts";
import { callsService } from "../../../guests/services/calls.ts";
import { playService } from "../../../guests/services/play.ts";
import { linesToHost, type RawPipes, readLine, writeAll } from "../pipes.ts";
import type { WatchSettings } from "../watchdog.ts";
import { WatchdogLink } from "../watchdog-link.ts";

/** The processor time that code gets to stop itself once it has passed a limit, before the watchdog steps in. */
const GRACE_SECONDS = 1;
/** The watchdog allows this much extra, so that Python's own memory limit, the same on every machine, is hit first. */
const PYTHON_SPARE_MEGABYTES = 128;
/** Modules that students often import. With the rest of Python, they are in its memory snapshot already. */
const COMMON_MODULES = "bisect, collections, copy, dataclasses, enum, functools, heapq, itertools, math";
/**
 * With a `Worker`, a bot could think during its opponent's turn. `caches` and the two storages could keep data for a
 * later run, so ../sandbox.ts also makes them unwritable. A browser's worker has no `alert`, `confirm` or `prompt`.
 */
const REMOVED_GLOBALS = ["Deno", "Worker", "caches", "localStorage", "sessionStorage", "alert", "confirm", "prompt"];

// The global is removed before any foreign code runs.
const deno = Deno;
// biome-ignore lint/security/noGlobalEval: running other people's code is this file's job.
const runScript = eval;
const exit = (): never => deno.exit();
const pipes: RawPipes = {
  read: (buffer) => deno.stdin.readSync(buffer),
  write: (bytes) => deno.stdout.writeSync(bytes),
  exit,
};
// The watchdog is a second thread, which enforces the limits of time and memory. The link is the memory they share.
const link = new WatchdogLink();
const host = linesToHost(pipes, (bytes) => deno.stderr.writeSync(bytes), link);

/** Pyodide is shown a browser's worker, so that it takes the same paths here as in the app. */
function loadPython(snapshot: object): Promise<PyodideInterface> {
  for (const name of ["process", "Deno"]) Reflect.deleteProperty(globalThis, name);
  Object.assign(globalThis, { WorkerGlobalScope: Object });
  Object.defineProperty(globalThis, "location", { value: new URL("https://python.invalid/") });
  const parts = {
    ...runScript(`${deno.readTextFileSync("pyodide.js")};pyodideModules`),
    wasm: deno.readFileSync("pyodide.asm.wasm"),
    library: deno.readFileSync("python_stdlib.zip").buffer,
    lock: deno.readTextFileSync("pyodide-lock.json"),
  };
  return startPyodide(parts, snapshot);
}

/** The build runs this once. Starting from a snapshot of Python's memory is several times faster than a cold start. */
async function printSnapshot(): Promise<void> {
  const pyodide = await loadPython({ _makeSnapshot: true });
  pyodide.runPython(`import ${COMMON_MODULES}`);
  writeAll(pipes, pyodide.makeMemorySnapshot());
  exit();
}

async function serve(): Promise<void> {
  const watchdog = new Worker(`data:text/javascript,${encodeURIComponent(deno.readTextFileSync("watchdog.js"))}`, {
    type: "module",
  });
  // The host's first line gives the language and the limits. `isPortable` code gets only what a browser would offer.
  const hello: Hello = JSON.parse(readLine(pipes));
  const nodeProcess = hello.language === "js" && !hello.isPortable ? Reflect.get(globalThis, "process") : undefined;
  let scripts = 0;

  const guest = await startConfined(hello, {
    watchdog: link,
    // The host picks one service: `play` runs a bot in a game, and `calls` calls a student's functions.
    services: { play: playService, calls: callsService },
    ...host,
    evaluate(source) {
      const scriptName = `guest-script-${++scripts}.js`;
      return { value: runScript(`${source}\n//# sourceURL=${scriptName}`), scriptName };
    },
    requireBuiltIn(name) {
      // Some modules, such as node:crypto, read the global `Deno` as they load. That gives foreign code no access to
      // the machine, as the process has given up its permissions before any such code runs.
      Reflect.set(globalThis, "Deno", deno);
      try {
        return nodeProcess?.getBuiltinModule(name);
      } finally {
        Reflect.deleteProperty(globalThis, "Deno");
      }
    },
    loadPython: () => loadPython({ _loadSnapshot: deno.readFileSync("snapshot.bin") }),
  });

  const spare = hello.language === "python" ? PYTHON_SPARE_MEGABYTES : 0;
  const megabytes = (hello.megabytes ?? Number.POSITIVE_INFINITY) + spare;
  const settings: WatchSettings = { megabytes, graceSeconds: GRACE_SECONDS };
  await new Promise((resolve) => {
    watchdog.onmessage = resolve;
    watchdog.postMessage({ memory: link.memory, settings });
  });

  deno.permissions.revokeSync({ name: "read" });
  for (const name of REMOVED_GLOBALS) Reflect.deleteProperty(globalThis, name);
  host.send(JSON.stringify({ answer: guest.interpreter }));
  for (;;) host.send(await guest.answer(readLine(pipes)));
}

(deno.args.includes("--make-snapshot") ? printSnapshot() : serve()).catch((error) => {
  host.print(`${error instanceof Error ? error.message : error}\n`);
  deno.exit(1);
});
