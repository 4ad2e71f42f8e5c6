/**
 * The main file of a guest (a process for users' code) that runs JavaScript on the machine's own Node or Deno,
 * with no sandbox of ours. It answers the lines that its host, the program that started it, writes to standard input.
 * The first line, `Hello`, brings the code and its limits. A second thread, the watchdog, enforces the limits on time
 * and memory, and shares memory with this one through `link`.
 */
import { Console } from "node:console";
import { mkdirSync, readSync, writeFileSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { loopGuard } from "../../../guests/inside/loop-guard.ts";
import { ModuleLoader } from "../../../guests/inside/modules.ts";
import { exitWithFault, Server } from "../../../guests/inside/serve.ts";
import type { Hello } from "../../../guests/messages.ts";
import { callsService } from "../../../guests/services/calls.ts";
import { playService } from "../../../guests/services/play.ts";
import { refereeService } from "../../batch/referee-service.ts";
import { linesToHost, type RawPipes, readLine } from "../pipes.ts";
import { WatchdogLink } from "../watchdog-link.ts";
import { diskModules } from "./disk-modules.ts";
import type { WatchdogData } from "./watchdog.ts";

/** The name of a global function that the watchdog's thread calls through the inspector, to find a hung line. */
const STACK_KEY = "ghostlight.stack";
const MAX_CALLS_TRACED = 50;
/**
 * Whether Node's inspector can name the line of an endless loop. If not, every loop is rewritten to check the limits
 * itself, which is called guarding it.
 */
const HAS_INSPECTOR = process.features.inspector && !process.versions.deno;

const exit: () => never = process.exit.bind(process);
const pipes: RawPipes = { read: (buffer) => readSync(0, buffer), write: (bytes) => writeSync(1, bytes), exit };
const link = new WatchdogLink();
const host = linesToHost(pipes, (bytes) => writeSync(2, bytes), link);

/** Writes the code's files, works in their folder, and returns its true path. */
function unpack(files: Readonly<Record<string, string>>, folder: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  process.chdir(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, "base64");
  }
  return process.cwd();
}

function startWatchdog({ megabytes = Number.POSITIVE_INFINITY }: Hello): void {
  const workerData: WatchdogData = {
    memory: link.memory,
    // Code that has passed a limit gets `graceSeconds` to stop itself, and so name its line, before it is killed.
    settings: { megabytes, graceSeconds: HAS_INSPECTOR ? 0 : 1 },
    stackExpression: HAS_INSPECTOR ? `globalThis[Symbol.for("${STACK_KEY}")]()` : null,
  };
  // The thread also keeps the process alive, so that a promise that never settles is a timeout.
  new Worker(new URL("watchdog.js", import.meta.url), { workerData });
}

/** Printing is passed on before `write` returns, or the last words of code that hangs would be lost. */
function takeOverProcess(server: Server): void {
  const write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    server.print(typeof chunk === "string" ? chunk : Buffer.from(chunk).toString());
    const whenWritten = rest.at(-1);
    if (typeof whenWritten === "function") whenWritten();
    return true;
  };
  process.stdout.write = write;
  process.stderr.write = write;
  // Node would make the real input non-blocking as it opened it, and waiting for the host would then keep a core busy.
  Object.defineProperty(process, "stdin", { value: Readable.from([]) });
  // The usual console hides what its stream throws, and so would hide the error for too much printing.
  globalThis.console = new Console({ stdout: process.stdout, ignoreErrors: false });
  process.exit = exitWithFault;
  process.on("uncaughtException", (thrown) => server.onStrayError(thrown));
  process.on("unhandledRejection", (thrown) => server.onStrayError(thrown));
  Error.stackTraceLimit = MAX_CALLS_TRACED;
}

const hello: Hello = JSON.parse(readLine(pipes));
let root: string | undefined;
try {
  if (hello.files && hello.folder) root = unpack(hello.files, hello.folder);
} catch (error) {
  // This is the machine's fault, as when its disk is full. The host shows the end of standard error.
  host.print(error instanceof Error ? error.message : String(error));
  exit();
}
startWatchdog(hello);

const createLoopGuard = HAS_INSPECTOR ? undefined : () => loopGuard(link, () => performance.now());
const loader = new ModuleLoader({ ...diskModules(root), createLoopGuard });
Reflect.set(globalThis, Symbol.for(STACK_KEY), () => loader.framesOf(new Error()));

const runtime = {
  watchdog: link,
  // The kinds of work that the host can ask for: to play as a bot, to call a student's functions, or to run whole
  // games.
  services: { play: playService, calls: callsService, referee: refereeService(link) },
  ...host,
  pause: () => setImmediate(),
};
const server = new Server(runtime, hello, loader);
takeOverProcess(server);
const { deno, node } = process.versions;
host.send(JSON.stringify({ answer: deno ? `Deno ${deno}` : `Node ${node}` }));
for (;;) host.send(await server.reply(JSON.parse(readLine(pipes))));
