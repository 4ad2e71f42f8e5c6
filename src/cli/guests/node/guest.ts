/** The process in which JavaScript runs on the machine's own runtime, with no sandbox of ours. */
import { Console } from "node:console";
import { mkdirSync, readSync, writeFileSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { loopGuard } from "../../../guests/inside/loop-guard.ts";
import { ModuleLoader } from "../../../guests/inside/modules.ts";
import { exitWithFault, Server } from "../../../guests/inside/serve.ts";
import type { Hello } from "../../../guests/messages.ts";
import { callsService } from "../../../guests/services/calls.ts";
import { playService } from "../../../guests/services/play.ts";
import { refereeService } from "../../batch/referee-service.ts";
import { readLine, writeAll } from "../pipes.ts";
import { Pulse } from "../pulse.ts";
import { diskModules } from "./disk-modules.ts";
import type { WatchdogData } from "./watchdog.ts";

const STACK_KEY = "ghostlight.stack";
const MAX_CALLS_TRACED = 50;
/** Where the inspector cannot name the line of an endless loop, loops are guarded as they are in the sandbox. */
const HAS_INSPECTOR = process.features.inspector && !process.versions.deno;

const exit: () => never = process.exit.bind(process);
const input = { read: (buffer: Uint8Array) => readSync(0, buffer), exit };
const output = { write: (bytes: Uint8Array) => writeSync(1, bytes), exit };
const errors = { write: (bytes: Uint8Array) => writeSync(2, bytes), exit };
const pulse = new Pulse();

function send(line: string): void {
  pulse.withPipes(() => writeAll(output, `${line}\n`));
}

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
    memory: pulse.memory,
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
  // The usual console hides what its stream throws, and so would hide a flood.
  globalThis.console = new Console({ stdout: process.stdout, ignoreErrors: false });
  process.exit = exitWithFault;
  process.on("uncaughtException", (thrown) => server.onStrayError(thrown));
  process.on("unhandledRejection", (thrown) => server.onStrayError(thrown));
  Error.stackTraceLimit = MAX_CALLS_TRACED;
}

const hello: Hello = JSON.parse(readLine(input));
let root: string | undefined;
try {
  if (hello.files && hello.folder) root = unpack(hello.files, hello.folder);
} catch (error) {
  // This is the machine's fault, as when its disk is full. The host shows the end of standard error.
  writeAll(errors, error instanceof Error ? error.message : String(error));
  exit();
}
startWatchdog(hello);

const createLoopGuard = HAS_INSPECTOR ? undefined : () => loopGuard(pulse, () => performance.now());
const loader = new ModuleLoader({ ...diskModules(root), createLoopGuard });
Reflect.set(globalThis, Symbol.for(STACK_KEY), () => loader.framesOf(new Error()));

const surroundings = {
  watchdog: pulse,
  services: { play: playService, calls: callsService, referee: refereeService(pulse) },
  send,
  exchange: (line: string) =>
    pulse.withPipes(() => {
      writeAll(output, `${line}\n`);
      return readLine(input);
    }),
  print: (text: string) => pulse.withPipes(() => writeAll(errors, text)),
  pause: () => setImmediate(),
};
const server = new Server(surroundings, hello, loader);
takeOverProcess(server);
send(
  JSON.stringify({ answer: process.versions.deno ? `Deno ${process.versions.deno}` : `Node ${process.versions.node}` }),
);
for (;;) send(await server.reply(JSON.parse(readLine(input))));
