/**
 * Starts Pyodide, which is Python compiled to WebAssembly, inside the sandbox that runs users' code. Nothing can be
 * fetched there, so Pyodide's files are handed in.
 */
import type { loadPyodide, PyodideConfig, PyodideInterface } from "pyodide";

/** The source of our own Python package, by path. */
const PACKAGE = import.meta.glob<string>(
  ["../../../python/ghostlight/_*.py", "../../../python/ghostlight/_guest/*.py"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);
const PACKAGE_FOLDER = "/opt/ghostlight";

export interface PyodideParts {
  readonly loadPyodide: typeof loadPyodide;
  readonly createPyodideModule: PyodideConfig["createPyodideModule"];
  readonly wasm: BufferSource;
  /** The zip of Python's standard library. */
  readonly library: ArrayBuffer;
  /** The text of pyodide-lock.json. */
  readonly lock: string;
}

/** Returns Python with our package imported. `snapshot` has the options that make or restore a memory snapshot. */
export async function startPyodide(parts: PyodideParts, snapshot: object = {}): Promise<PyodideInterface> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  Object.assign(globalThis, {
    // Pyodide tries this to see if it is in a module worker, which a sandboxed frame cannot make.
    importScripts() {
      throw new TypeError("Scripts cannot be imported here.");
    },
    fetch: async () => ({ ok: true, arrayBuffer: async () => parts.library }),
  });
  WebAssembly.instantiateStreaming = (_response, imports) => WebAssembly.instantiate(parts.wasm, imports);
  const pyodide = await parts.loadPyodide({
    indexURL: "https://python.invalid/",
    lockFileContents: parts.lock,
    createPyodideModule: parts.createPyodideModule,
    // Python would otherwise order a set of strings anew in each run.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: PACKAGE_FOLDER },
    ...snapshot,
  });
  Object.assign(globalThis, { fetch });
  WebAssembly.instantiateStreaming = instantiateStreaming;

  for (const [path, text] of Object.entries(PACKAGE)) {
    writeFile(pyodide, path.replace(/^.*\/python(?=\/ghostlight\/)/, PACKAGE_FOLDER), text);
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches(); import ghostlight._guest.in_pyodide");
  return pyodide;
}

export function writeFile(pyodide: PyodideInterface, path: string, content: string | Uint8Array): void {
  pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  pyodide.FS.writeFile(path, content);
}
