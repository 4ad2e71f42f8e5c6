// Builds dist/sandbox: the guest that runs in Deno, Pyodide's files, and a snapshot of Python's memory after its start.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { build } from "vite";
import { SANDBOX_FOLDER, sandboxProgram } from "../dist/lib/cli/guests/sandbox.js";

const PYODIDE = "node_modules/pyodide";
// Deno would parse an entry module twice, so the entry is one line that runs the bundle.
const MAIN = '(0, eval)(Deno.readTextFileSync("guest.js"));\n';

const SNAPSHOT_SOURCES = [
  "python/ghostlight/_*.py",
  "python/ghostlight/_guest/*.py",
  "src/cli/guests/deno/guest.ts",
  "src/guests/confined/pyodide.ts",
];

const at = (name) => join(SANDBOX_FOLDER, name);
const versionOf = (name) => JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8")).version;

async function bundle(name) {
  await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    // Otherwise the bundler takes Pyodide's own address of its WebAssembly for an asset, and copies that in.
    plugins: [
      {
        name: "no-own-address",
        enforce: "pre",
        transform: (code, id) =>
          id.includes("node_modules/pyodide/") ? code.replaceAll("import.meta.url", '"https://python.invalid/"') : null,
      },
    ],
    build: {
      lib: {
        entry: `src/cli/guests/deno/${name}.ts`,
        formats: ["iife"],
        name: `${name}Modules`,
        fileName: () => `${name}.js`,
      },
      outDir: SANDBOX_FOLDER,
      emptyOutDir: false,
      target: "esnext",
      rolldownOptions: { external: [/^node:/, "ws"] },
    },
  });
}

mkdirSync(SANDBOX_FOLDER, { recursive: true });
writeFileSync(at("main.js"), MAIN);
await Promise.all(["guest", "watchdog", "pyodide"].map(bundle));
for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"]) copyFileSync(join(PYODIDE, name), at(name));
// Pyodide's own packages are never fetched, and their list takes time to read.
const { info } = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"));
writeFileSync(at("pyodide-lock.json"), JSON.stringify({ info, packages: {} }));

// The snapshot takes some seconds to make, so it is kept for as long as the code in it stays the same.
const digest = createHash("sha256");
for (const path of globSync(SNAPSHOT_SOURCES).sort()) digest.update(readFileSync(path));
const versions = {
  python: `Pyodide ${versionOf("pyodide")}`,
  js: `Deno ${versionOf("deno").replace(/\.\d+$/, "")}`,
  digest: digest.digest("hex"),
};
const versionsText = JSON.stringify(versions);
if (!existsSync(at("versions.json")) || readFileSync(at("versions.json"), "utf8") !== versionsText) {
  const { command, cwd, env } = sandboxProgram("--make-snapshot");
  const snapshot = execFileSync(command[0], command.slice(1), { cwd, env, maxBuffer: 2 ** 28 });
  writeFileSync(at("snapshot.bin"), snapshot);
  writeFileSync(at("versions.json"), versionsText);
}
