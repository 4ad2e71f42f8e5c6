/**
 * Runs a user's Python in the sandbox. It connects python/ghostlight/_guest, running in Pyodide, to the game engine, to
 * the host (the program that asks the questions) and to the watchdog, which enforces the limits of time and memory.
 */
import { fromBase64 } from "@exodus/bytes/base64.js";
import type { PyodideInterface } from "pyodide";
import { bridge } from "../../bridge/requests.ts";
import type { Fault } from "../fault.ts";
import { type GuestRuntime, isStackOverflow, seedMathRandom } from "../inside/serve.ts";
import type { Hello, Reply } from "../messages.ts";
import { replaceConsole } from "./console.ts";
import { CODE_FOLDER } from "./memory-files.ts";
import { writeFile } from "./pyodide.ts";

const SIGINT = 2;
const POLLS_BETWEEN_SIGNALS = 101;
const WASM_PAGE_BYTES = 2 ** 16;
const DUMPED_FRAME = new RegExp(`File "${CODE_FOLDER}/(.+?)", line (\\d+)`);

/**
 * Answers one of the host's lines of JSON. The code may send requests to a game's model, in which a bot tries moves. If
 * `exchange` is given, it answers those in place of the host. `seed` seeds `Math.random` first.
 */
export type AnswerLine = (line: string, seed?: number, exchange?: (line: string) => string) => string;

/**
 * `hello` is the host's first message, with the main file's name, the Python packages and the limits.
 * `watchdog.breach()` returns the limit that the code has passed, or null.
 */
export function servePython(
  pyodide: PyodideInterface,
  hello: Hello,
  files: ReadonlyMap<string, Uint8Array>,
  runtime: Pick<GuestRuntime, "watchdog" | "exchange" | "print">,
): AnswerLine {
  const { watchdog } = runtime;
  for (const wheel of hello.packages ?? [])
    pyodide.unpackArchive(fromBase64(wheel), "wheel", { extractDir: "/opt/wheels" });
  for (const [path, bytes] of files) writeFile(pyodide, path, bytes);
  if (hello.megabytes) limitMemory(hello.megabytes);

  // Python polls this buffer for a signal every few steps. Code may catch a signal, so more follow, with enough polls
  // between them for each handler to run.
  let pollsUntilSignal = 0;
  const signals = {
    get 0() {
      pollsUntilSignal--;
      if (pollsUntilSignal > 0 || !watchdog.breach()) return 0;
      pollsUntilSignal = POLLS_BETWEEN_SIGNALS;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);

  // Raw output is what is written without going through `sys.stdout`. It is mostly Pyodide's own report of a fatal
  // error, which has Python's last stack in it.
  let dumpedFrames: NonNullable<Fault["stack"]> = [];
  function hearRawOutput(text: string): void {
    const [, file, line] = DUMPED_FRAME.exec(text) ?? [];
    if (file && dumpedFrames.length === 0) dumpedFrames = [{ file, line: Number(line) }];
  }
  pyodide.setStdin({ stdin: () => null });
  pyodide.setStdout({ batched: hearRawOutput });
  pyodide.setStderr({ batched: hearRawOutput });
  replaceConsole(hearRawOutput);

  let exchange = runtime.exchange;
  let library: ReturnType<typeof bridge> | undefined;
  // Python calls these. `ask_library` serves the `ghostlight` package, with a game engine inside the sandbox.
  const host = {
    start: (seconds: number) => watchdog.start(seconds),
    stop: () => watchdog.stop(),
    breach: () => JSON.stringify(watchdog.breach()),
    print: runtime.print,
    ask_model: (line: string) => exchange?.(line),
    ask_library(line: string) {
      library ??= bridge();
      return JSON.stringify(library(line));
    },
  };
  const settings = JSON.stringify({ main: hello.main, folder: CODE_FOLDER, printLimit: hello.printLimit });
  const answer = pyodide.pyimport("ghostlight._guest.in_pyodide").connect(settings, host);

  return (line, seed, ownExchange = runtime.exchange) => {
    exchange = ownExchange;
    dumpedFrames = [];
    if (seed !== undefined) seedMathRandom(seed);
    try {
      return answer(line);
    } catch (error) {
      watchdog.stop();
      // `isLast` tells the host that this interpreter cannot answer again.
      return JSON.stringify({ fault: { ...fatalFault(error), stack: dumpedFrames }, isLast: true } satisfies Reply);
    }
  };
}

/** An error that gets past Python's own handlers has broken the interpreter. */
function fatalFault(error: unknown): Fault {
  if (isStackOverflow(error)) return { code: "recursion", detail: "RecursionError" };
  const status = /exit\((\d+)\)/.exec(error instanceof Object && "message" in error ? String(error.message) : "")?.[1];
  return { code: "exited", detail: status ? `exited with status ${status}` : "crashed Python" };
}

/** Python then raises a MemoryError at the very same step on every machine. */
function limitMemory(megabytes: number): void {
  const { grow } = WebAssembly.Memory.prototype;
  let pagesLeft = (megabytes * 2 ** 20) / WASM_PAGE_BYTES;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (pages > pagesLeft) throw new RangeError("The limit of memory is reached.");
    pagesLeft -= pages;
    return grow.call(this, pages);
  } as typeof grow;
}
