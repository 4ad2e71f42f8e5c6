/**
 * Users' JavaScript is often written for Node, and expects `process`, `Buffer` and other globals. This file gives it
 * the same ones in the command line's sandbox and in a browser's worker.
 */
import { exitWithFault, type Server } from "../inside/serve.ts";
import { replaceConsole } from "./console.ts";
import { CODE_FOLDER } from "./memory-files.ts";

const MAX_CALLS_TRACED = 200;

/** `server` runs the code. It is told what the code prints, and of the errors that nothing catches. */
export function offerNodeGlobals(server: Server, Buffer: unknown): void {
  const write = (text: unknown): boolean => {
    server.print(String(text));
    return true;
  };
  const process = {
    // Code compares the second of these with its own file, to learn whether it is the main program.
    argv: ["/bin/node", "/bin/ghostlight"],
    env: {},
    stdout: { write },
    stderr: { write },
    cwd: () => CODE_FOLDER,
    exit: exitWithFault,
    nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]) => queueMicrotask(() => callback(...args)),
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
  };
  const setImmediate = (callback: () => void, ...args: unknown[]): unknown => setTimeout(callback, 0, ...args);
  const globals = { process, Buffer, global: globalThis, setImmediate, clearImmediate: clearTimeout.bind(globalThis) };
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  }
  Object.assign(Error, { stackTraceLimit: MAX_CALLS_TRACED });
  replaceConsole(write);
  addEventListener("error", (event) => {
    event.preventDefault();
    server.onStrayError(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    server.onStrayError(event.reason);
  });
}

function nanoseconds(): number {
  return Math.round(1e6 * performance.now());
}

/** As in Node, the time since an earlier result, in whole seconds and the nanoseconds that remain. */
function hrtime([sinceSeconds, sinceNanoseconds] = [0, 0]): [number, number] {
  const passed = nanoseconds() - 1e9 * sinceSeconds - sinceNanoseconds;
  return [Math.floor(passed / 1e9), passed % 1e9];
}
