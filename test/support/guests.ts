import { runInThisContext } from "node:vm";
import { ModuleLoader } from "../../src/guests/inside/modules.ts";
import { Server } from "../../src/guests/inside/serve.ts";
import { callsService } from "../../src/guests/services/calls.ts";

let scripts = 0;

/** Loads JavaScript that we trust, in this process. `files` has the text of each file by its path. */
export function loaderHere(files, more = {}) {
  return new ModuleLoader({
    root: "/code",
    read: (path) =>
      path.slice("/code/".length) in files ? Buffer.from(files[path.slice("/code/".length)]) : undefined,
    evaluate(source) {
      const scriptName = `script-${++scripts}.js`;
      return { value: runInThisContext(source, { filename: scriptName }), scriptName };
    },
    requirePackage: () => undefined,
    ...more,
  });
}

export function serverHere(files, main) {
  const watchdog = { start() {}, stop: () => 0, breach: () => null };
  const surroundings = { watchdog, services: { calls: callsService }, send() {}, print() {}, async pause() {} };
  return new Server(surroundings, { type: "hello", language: "js", main }, loaderHere(files));
}

/** A GuestCode from texts. The first file is the main one. */
export function codeOf(texts) {
  const [main] = Object.keys(texts);
  const files = Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  return { language: main.endsWith(".py") ? "python" : "js", main, files };
}
