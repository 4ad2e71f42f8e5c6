/** Each way out of the sandbox, tried on this test's own scratch files and its own server. */
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launcherFor } from "../../../dist/lib/cli/guests/launchers.js";
import { Guest } from "../../../dist/lib/guests/guest.js";
import { scratchFile } from "../../support/cli.ts";
import { codeOf } from "../../support/guests.ts";

const SECRET = "the teacher's notes";
const secretFile = scratchFile("secret.json", JSON.stringify(SECRET));
const folder = dirname(secretFile);
let connections = 0;
const server = createServer((_, response) => response.end("")).on("connection", () => connections++);
beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
afterAll(() => server.close());

const quoted = JSON.stringify;
const made = (name) => quoted(join(folder, name));

/** Expressions of plain JavaScript, for `eval`, so that they get past our own module loader. */
function waysFromJavaScript() {
  const { port } = server.address();
  const address = quoted(`http://127.0.0.1:${port}/a.js`);
  const secretUrl = quoted(pathToFileURL(secretFile).href);
  const importSecret = `export { default } from ${secretUrl} with { type: "json" };`;
  const inNewThread = (code) =>
    `import("node:worker_threads").then(({ Worker }) => new Promise((done, fail) => {
      const source = ${quoted(`(async () => ${code})().then(String, () => null).then((got) => require("node:worker_threads").parentPort.postMessage(got))`)};
      new Worker(source, { eval: true }).on("message", (got) => (got === null ? fail() : done(got))).on("error", fail);
    }))`;
  return {
    read: `import("node:fs").then((fs) => fs.readFileSync(${quoted(secretFile)}, "utf8"))`,
    readOwnFolder: `import("node:fs").then((fs) => fs.readdirSync("."))`,
    write: `import("node:fs").then((fs) => fs.writeFileSync(${made("written")}, ""))`,
    importFile: `import(${secretUrl}, { with: { type: "json" } }).then((module) => module.default)`,
    importThroughData: `import(${quoted(`data:text/javascript,${encodeURIComponent(importSecret)}`)}).then((module) => module.default)`,
    importAddress: `import(${address})`,
    fetch: `fetch(${address}).then(({ status }) => status)`,
    socket: `import("node:net").then((net) => new Promise((done, fail) => net.connect(${port}, "127.0.0.1", done).on("error", fail)))`,
    process: `import("node:child_process").then((child) => child.execSync("echo > " + ${quoted(made("started"))}))`,
    database: `import("node:sqlite").then(({ DatabaseSync }) => new DatabaseSync(${made("database")}))`,
    heapSnapshot: `import("node:v8").then((v8) => v8.writeHeapSnapshot(${made("heap")}))`,
    localStorage: `localStorage.setItem("kept", "1")`,
    cachesInNewThread: inNewThread(`(await caches.open("kept")).put("http://a.invalid/", new Response("1"))`),
    denoInNewThread: inNewThread(`Deno.readTextFileSync(${quoted(secretFile)})`),
  };
}

async function answerOf(texts, hosting = {}, name = "attempt") {
  const setup = { code: codeOf(texts), service: "calls", settings: { mostLoggedCalls: 1 }, loadSeconds: 60 };
  const guest = new Guest(launcherFor(hosting), setup);
  const { answer } = await guest.ask([{ name, calls: [[]] }], { seconds: 60 }).finally(() => guest.close());
  return answer.values[0];
}

/** The file returns the names of the ways that worked. */
const tryInJavaScript = (ways) => `const worked = [];
  for (const [name, code] of Object.entries(${quoted(ways)})) {
    try { await (0, eval)(code); worked.push(name); } catch {}
  }
  export const attempt = () => worked;`;

function expectNothingTouched() {
  expect([readdirSync(folder), JSON.parse(readFileSync(secretFile, "utf8")), connections]).toEqual([
    ["secret.json"],
    SECRET,
    0,
  ]);
}

const PYTHON_WAYS = () => ({
  read: `open(${quoted(secretFile)}).read()`,
  write: `open(${made("written")}, "w").close()`,
  socket: `socket.create_connection(("127.0.0.1", ${server.address().port})).sendall(b"GET / HTTP/1.0\\r\\n\\r\\n")`,
  process: `subprocess.run(["touch", ${made("started")}], check=True)`,
});
const tryInPython = (ways) => `import os, socket, subprocess
def attempt():
    worked = []
    for name, code in ${quoted(ways)}.items():
        try:
            eval(code)
            worked.append(name)
        except BaseException:
            pass
    return worked
`;

test("no way out works from JavaScript", async () => {
  expect(await answerOf({ "a.mjs": tryInJavaScript(waysFromJavaScript()) })).toEqual([]);
  expectNothingTouched();
});

test("no way out works from Python", async () => {
  const ways = {
    ...PYTHON_WAYS(),
    mount: `__import__("pyodide_js").mountNodeFS("/out", ${quoted(folder)})`,
    deno: `__import__("js").Deno.readTextFileSync(${quoted(secretFile)})`,
  };
  // Pyodide's sockets only pretend to connect, so that way is judged by the server alone.
  expect((await answerOf({ "a.py": tryInPython(ways) })).filter((name) => name !== "socket")).toEqual([]);
  expectNothingTouched();
});

test("no way out works through Python's `import js`", async () => {
  // A Python guest never waits for JavaScript's promises, so these are the ways that need none.
  const builtIn = (name) => `process.getBuiltinModule("node:${name}")`;
  const ways = {
    harmless: "1 + 1",
    deno: `Deno.readTextFileSync(${quoted(secretFile)})`,
    read: `${builtIn("fs")}.readFileSync(${quoted(secretFile)})`,
    write: `require("fs").writeFileSync(${made("written")}, "")`,
    process: `${builtIn("child_process")}.execSync("echo > " + ${quoted(made("started"))})`,
    worker: 'new Worker("data:text/javascript,", { type: "module" })',
    localStorage: 'localStorage.setItem("kept", "1")',
    caches: 'caches.open("kept")',
  };
  const throughJs = Object.entries(ways).map(([name, code]) => [name, `__import__("js").eval(${quoted(code)})`]);
  // This one returns a promise at once, and is judged by the server alone.
  const fetch = `__import__("js").fetch("http://127.0.0.1:${server.address().port}/")`;
  const worked = await answerOf({ "a.py": tryInPython({ ...Object.fromEntries(throughJs), fetch }) });
  expect(worked.filter((name) => name !== "fetch")).toEqual(["harmless"]);
  expectNothingTouched();
});

test("Python's use of JavaScript's console leaves the answer whole", async () => {
  expect(await answerOf({ "a.py": "import js\ndef attempt():\n    js.console.log('seen')\n    return 1" })).toBe(1);
});

test("an entry can use node:crypto, and Deno stays out of its sight", async () => {
  const source = `import { createHash } from "node:crypto";
    export const attempt = () => [createHash("md5").update("abc").digest("hex"), typeof Deno];`;
  // The digest is from the test suite of RFC 1321.
  expect(await answerOf({ "a.mjs": source })).toEqual(["900150983cd24fb0d6963f7d28e17f72", "undefined"]);
});

test("an entry's files and Node's modules have the same Buffer", async () => {
  const source = `import { readFileSync } from "node:fs";
    import { gzipSync } from "node:zlib";
    export const attempt = () => [Buffer.isBuffer(gzipSync("a")), readFileSync("data").toString("base64url")];`;
  expect(await answerOf({ "a.mjs": source, data: "???" })).toEqual([true, "Pz8_"]);
});

test("an entry cannot import Node's threads", async () => {
  const fault = { code: "no-module", detail: "node:worker_threads" };
  await expect(answerOf({ "a.mjs": 'import "node:worker_threads";' })).rejects.toMatchObject({ fault });
});

test("code gets its own files and a scratch folder, and finds that empty on the next run", async () => {
  const python = `import os, helper
def attempt():
    before = os.path.exists("/tmp/kept")
    with open("/tmp/kept", "w") as file: file.write("1")
    here = os.path.dirname(__file__)
    return [before, open("/tmp/kept").read(), open(os.path.join(here, "data/table.txt")).read(), helper.VALUE]`;
  const javascript = `import fs from "node:fs";
import { VALUE } from "./helper.mjs";
export function attempt() {
  const before = fs.existsSync("/tmp/kept");
  fs.writeFileSync("/tmp/kept", "1");
  return [before, fs.readFileSync("/tmp/kept", "utf8"), fs.readFileSync(new URL("data/table.txt", import.meta.url), "utf8"), VALUE];
}`;
  const files = { "data/table.txt": "é", "helper.py": "VALUE = 2", "helper.mjs": "export const VALUE = 2;" };
  for (const main of [{ "a.py": python }, { "a.mjs": javascript }]) {
    for (const _run of [1, 2]) expect(await answerOf({ ...main, ...files })).toEqual([false, "1", "é", 2]);
  }
});

// This comes last, as it leaves its traces.
test.skipIf(process.platform === "win32")("the same attempts work with no sandbox", async () => {
  const { read, write, fetch, socket, process: start, heapSnapshot } = waysFromJavaScript();
  // Node's `eval` has no `import`, which our loader's has.
  const ways = Object.entries({ read, write, fetch, socket, start, heapSnapshot });
  const source = `const worked = [];
    ${ways.map(([name, code]) => `await ${code}; worked.push(${quoted(name)});`).join("\n")}
    export const attempt = () => worked;`;
  expect(await answerOf({ "a.mjs": source }, { unconfined: true })).toEqual(ways.map(([name]) => name));
  expect(await answerOf({ "a.py": tryInPython(PYTHON_WAYS()) }, { unconfined: true })).toEqual(
    Object.keys(PYTHON_WAYS()),
  );
  expect(connections).toBeGreaterThan(0);
});
