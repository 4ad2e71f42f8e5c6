/**
 * The main file of the worker that runs a user's code in a browser. Its first message brings Python's files, if it
 * needs them, and a port over which the page asks its questions as lines of JSON. Such a worker is called a guest. The
 * first line on the port is the hello, which has the code's language and files.
 */
import type { PyodideInterface } from "pyodide";
import { decodeText } from "../../core/text.ts";
import { startPyodide } from "../../guests/confined/pyodide.ts";
import { startConfined } from "../../guests/confined/start.ts";
import { callsService } from "../../guests/services/calls.ts";
import { workshopService } from "../pages/workshop/sandbox/service.ts";
import type { PythonFiles } from "./python-files.ts";
import { ClockWatchdog } from "./watchdog.ts";

declare function importScripts(url: string): void;

/** The global variable through which a script hands back its value. */
const SCRIPT_VALUE = "__scriptValue";
const MAX_PRINTS = 1000;

function urlOfScript(content: BlobPart): string {
  return URL.createObjectURL(new Blob([content], { type: "text/javascript" }));
}

/**
 * Runs source as a script with its own address. Unlike with `eval`, every browser then names its lines in stack traces.
 */
function evaluate(source: string): { value: unknown; scriptName: string } {
  const scriptName = urlOfScript(`self.${SCRIPT_VALUE} = ${source}`);
  importScripts(scriptName);
  return { value: Reflect.get(self, SCRIPT_VALUE), scriptName };
}

async function loadPython(files: PythonFiles): Promise<PyodideInterface> {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(/* @vite-ignore */ urlOfScript(files.loader)),
    import(/* @vite-ignore */ urlOfScript(files.runtime)),
  ]);
  const lock = decodeText(new Uint8Array(files.lock));
  return startPyodide({ loadPyodide, createPyodideModule, wasm: files.wasm, library: files.library, lock });
}

self.onmessage = ({ data: pythonFiles, ports: [port] }: MessageEvent<PythonFiles>) => {
  const send = (line: string): void => port.postMessage(line);
  let prints = 0;

  port.onmessage = async ({ data: helloLine }) => {
    try {
      // A confined guest has no disk and no network.
      const guest = await startConfined(JSON.parse(helloLine), {
        watchdog: new ClockWatchdog(),
        // A service is a kind of work: calling a student's functions, or running a bot or ghost rule for the workshop
        // page.
        services: { calls: callsService, workshop: (server, job) => workshopService(server, job, guest.python) },
        send,
        // A loop that prints must not flood the page.
        print(text) {
          prints++;
          if (prints <= MAX_PRINTS) send(JSON.stringify({ event: { type: "print", text } }));
        },
        evaluate,
        loadPython: () => loadPython(pythonFiles),
      });
      port.onmessage = async ({ data: line }) => send(await guest.answer(line));
      // The answer to the hello is the name of the interpreter that has started.
      send(JSON.stringify({ answer: guest.interpreter }));
    } catch {
      // A reply with no answer tells the page that the guest could not start.
      send("{}");
    }
  };
};
