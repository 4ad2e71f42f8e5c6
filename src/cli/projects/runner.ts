/** The process in which a student's JavaScript runs. It answers each line of JSON with one. */
import { createInterface } from "node:readline";
import { Worker } from "node:worker_threads";
import { Harness, Stop } from "../../course/projects/harness.ts";
import { lineIn, SCRIPT_NAME } from "./stack.ts";

/** Counts requests, and is odd while one is being answered. */
const pulse = new Int32Array(new SharedArrayBuffer(4));
new Worker(new URL("./watchdog.js", import.meta.url), { workerData: pulse }).unref();

const harness = new Harness((error) => lineIn(String(Object(error).stack)));
const print = (text: unknown): boolean => {
  harness.print(String(text));
  return true;
};
const send = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write = print;
// The console hides what its stream throws.
globalThis.console = new console.Console({ stdout: process.stdout, ignoreErrors: false });
process.exit = () => {
  throw new Stop("exit");
};
Error.stackTraceLimit = 50;

async function load(source: string): Promise<string> {
  const address = `data:text/javascript,${encodeURIComponent(`${source}\n//# sourceURL=${SCRIPT_NAME}`)}`;
  const { fault } = await harness.load(() => import(address));
  if (!fault?.detail?.startsWith("SyntaxError") || fault.line) return JSON.stringify({ fault });
  // Only Node's own check tells the line of a syntax error in a module.
  const { spawnSync } = await import("node:child_process");
  const { stderr } = spawnSync(process.execPath, ["--check", "--input-type=module"], { input: source });
  return JSON.stringify({ fault: { ...fault, line: Number(/:(\d+)/.exec(`${stderr}`)?.[1]) || undefined } });
}

for await (const line of createInterface(process.stdin)) {
  const request = JSON.parse(line);
  Atomics.add(pulse, 0, 1);
  const reply = "source" in request ? await load(request.source) : harness.answer(request);
  Atomics.add(pulse, 0, 1);
  send(`${reply}\n`);
}
