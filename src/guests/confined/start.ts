/**
 * Sets up a confined guest: one that has no disk, no network and no other process. A guest is a process or worker that
 * runs other people's code. This same file runs in Deno's sandbox and in a browser's worker, which is why a student's
 * mark is the same in both.
 *
 * The host, which started the guest, first sends a hello with the code's language and files. A later "load" message
 * names the service, or kind of work: "play" runs a bot, and "calls" calls a student's functions.
 */
import { fromBase64 } from "@exodus/bytes/base64.js";
import * as portableBuffer from "buffer/index.js";
import * as path from "pathe";
import type { PyodideInterface } from "pyodide";
import * as library from "../../index.ts";
import { loopGuard } from "../inside/loop-guard.ts";
import { fileUrlOf, ModuleLoader, type ModuleSource } from "../inside/modules.ts";
import { type GuestRuntime, Server, seedMathRandom } from "../inside/serve.ts";
import type { Hello, HostMessage } from "../messages.ts";
import { CODE_FOLDER, fileURLToPath, memoryFileSystem } from "./memory-files.ts";
import { offerNodeGlobals } from "./node-globals.ts";
import { type AnswerLine, servePython } from "./python.ts";
import { trackTimers } from "./timers.ts";

/** The kinds of work that a Python guest does in Python. Any other runs in JavaScript, and may call on Python. */
const PYTHON_SERVICES = ["play", "calls"];

export interface ConfinedRuntime extends Omit<GuestRuntime, "pause">, Pick<ModuleSource, "evaluate"> {
  loadPython(): Promise<PyodideInterface>;
  /** Gives one of the runtime's own modules, such as "node:util". */
  requireBuiltIn?(name: string): unknown;
}

/** Takes the hello, and returns what answers each later line. `python` is for services that call on Python. */
export async function startConfined(
  hello: Hello,
  runtime: ConfinedRuntime,
): Promise<{ interpreter: string; python: AnswerLine | null; answer(line: string): Promise<string> }> {
  const entries = Object.entries(hello.files ?? {});
  const files = new Map(entries.map(([name, base64]) => [path.resolve(CODE_FOLDER, name), fromBase64(base64)]));
  // With `isPortable`, the code gets only the modules that the sandbox also offers in a browser.
  const requireBuiltIn = hello.isPortable ? undefined : runtime.requireBuiltIn;
  // Node's own modules expect its own Buffer. Without them, a copy that runs anywhere will do.
  const buffer = (requireBuiltIn?.("node:buffer") ?? portableBuffer) as typeof portableBuffer;
  const loader = new ModuleLoader(moduleSource(files, buffer, { ...runtime, requireBuiltIn }));
  let cancelTimers: (() => void) | undefined;
  function pause(): Promise<unknown> {
    cancelTimers?.();
    return nextTask();
  }
  const server = new Server({ ...runtime, pause }, hello, loader);
  seedEntropy();

  let interpreter = "JavaScript";
  let python: AnswerLine | null = null;
  if (hello.language === "python") {
    const pyodide = await runtime.loadPython();
    interpreter = `Python ${pyodide.runPython("import sys; sys.version.split()[0]")}`;
    python = servePython(pyodide, hello, files, runtime);
  } else {
    offerNodeGlobals(server, buffer.Buffer);
  }

  let isForPython = false;
  async function answer(line: string): Promise<string> {
    const message: Exclude<HostMessage, Hello> = JSON.parse(line);
    if (message.type === "load") {
      isForPython = PYTHON_SERVICES.includes(message.service);
      // A student's functions must answer at once, whereas a bot may wait for a timer.
      if (!python && message.service === "calls") cancelTimers = trackTimers();
    }
    return python && isForPython ? python(line, message.seed) : server.reply(message);
  }
  return { interpreter, python, answer };
}

function moduleSource(
  files: Map<string, Uint8Array>,
  buffer: typeof portableBuffer,
  runtime: ConfinedRuntime,
): ModuleSource {
  const { fs, promises } = memoryFileSystem(files, buffer.Buffer);
  const resolve = (...parts: string[]): string => path.resolve(CODE_FOLDER, ...parts);
  const offered = new Map<string, unknown>([
    ["ghostlight", library],
    ["buffer", buffer],
    ["console", console],
    ["fs", fs],
    ["fs/promises", promises],
    ["path", { ...path, resolve }],
    ["url", { URL, fileURLToPath, pathToFileURL: (file: string) => new URL(fileUrlOf(resolve(file))) }],
  ]);
  function requirePackage(name: string): unknown {
    const plainName = name.replace(/^node:/, "");
    if (plainName === "process") return Reflect.get(globalThis, "process");
    // With a thread, a bot could think during its opponent's turn.
    if (plainName === "worker_threads") return undefined;
    const found = offered.get(plainName) ?? runtime.requireBuiltIn?.(name);
    // A browser has no node:perf_hooks, but it has the `performance` that students import to time their code.
    return found ?? (plainName === "perf_hooks" ? { performance } : undefined);
  }
  return {
    root: CODE_FOLDER,
    read: (file) => files.get(file),
    evaluate: runtime.evaluate,
    requirePackage,
    createLoopGuard: () => loopGuard(runtime.watchdog, () => performance.now()),
  };
}

/** A generator that is made with no seed, such as Python's `random.Random()`, takes one from here. */
function seedEntropy(): void {
  seedMathRandom(0);
  crypto.getRandomValues = <View extends ArrayBufferView>(view: View): View => {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    for (let index = 0; index < bytes.length; index++) bytes[index] = 256 * Math.random();
    return view;
  };
}

let taskChannel: MessageChannel | undefined;

/**
 * Waits for one turn of the event loop. The server does so after each answer, to hear of any promise that has failed. A
 * timer would wait a millisecond or more, which adds up over thousands of answers.
 */
function nextTask(): Promise<unknown> {
  taskChannel ??= new MessageChannel();
  const { port1, port2 } = taskChannel;
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}
