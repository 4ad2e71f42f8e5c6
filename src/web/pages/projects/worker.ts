/** Where a student's code runs in the browser. It answers each request with a line of JSON. */
import HARNESS from "../../../../python/ghostlight/_harness.py?raw";
import { LIMITS } from "../../../course/projects/calls.ts";
import { Harness, Stop } from "../../../course/projects/harness.ts";
import { clockGuard, LOOP_GUARD } from "../../code/clock-guard.ts";
import { show } from "../../code/printing.ts";
import { startPython } from "../../code/python.ts";
import type { PythonFiles } from "../../code/python-files.ts";
import type { Order } from "../../code/sandbox.ts";
import { loadModule, placeOf } from "../../code/user-code.ts";

type Answer = (line: string) => string | Promise<string>;

let askedAt = Number.POSITIVE_INFINITY;
const busyForMs = (): number => performance.now() - askedAt;

async function inPython(files: PythonFiles): Promise<Answer> {
  const pyodide = await startPython(files, () => busyForMs() > 1000 * LIMITS.seconds);
  return pyodide.runPython(`__name__ = "harness"\n${HARNESS}\nHarness().answer`);
}

function inJavaScript(): Answer {
  const harness = new Harness((error) => placeOf(error)?.line);
  Object.assign(self, {
    [LOOP_GUARD]: clockGuard({ seconds: LIMITS.seconds, error: () => new Stop("time") }, busyForMs),
  });
  console.log = console.error = console.warn = (...values) => harness.print(`${values.map(show).join(" ")}\n`);
  return async (line) => {
    const request = JSON.parse(line);
    return "source" in request
      ? JSON.stringify(await harness.load(() => loadModule(request.source)))
      : harness.answer(request);
  };
}

self.onmessage = async ({ data: { python }, ports: [port] }: MessageEvent<Order<null>>) => {
  const answer = python ? await inPython(python) : inJavaScript();
  port.onmessage = async ({ data }) => {
    askedAt = performance.now();
    port.postMessage(await answer(data));
  };
  port.postMessage("{}");
};
