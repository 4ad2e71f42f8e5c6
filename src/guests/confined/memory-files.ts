/**
 * Imitates the part of Node's `fs` that code in the sandbox needs to read its own files and to keep scratch files. All
 * of them are in memory.
 */
import type { Buffer as NodeBuffer } from "buffer/index.js";
import { dirname, relative, resolve } from "pathe";
import { decodeText } from "../../core/text.ts";

/** The folder in which code in the sandbox finds its own files. */
export const CODE_FOLDER = "/code";

type Path = string | URL;
interface FileOptions {
  readonly encoding?: string | null;
  /** "w" replaces a file, and "a" adds to its end. With an "x" after it, the file must be new. */
  readonly flag?: string;
}
/** As in Node, the name of an encoding may stand in place of the options. */
type OptionsOrEncoding = FileOptions | string | null;

export function fileURLToPath(url: Path): string {
  return decodeURIComponent(new URL(url).pathname);
}

/** `files` has each file's bytes by its absolute path. A folder exists if a file is in it, or if it was made. */
export function memoryFileSystem(
  files: Map<string, Uint8Array>,
  Buffer: typeof NodeBuffer,
): { fs: object; promises: object } {
  const madeFolders = new Set([CODE_FOLDER, "/tmp"]);
  const absolute = (path: Path): string => (path instanceof URL ? fileURLToPath(path) : resolve(CODE_FOLDER, path));
  const pathsUnder = (folder: string): string[] =>
    [...files.keys(), ...madeFolders].filter((path) => path !== folder && !relative(folder, path).startsWith(".."));

  function readFile(path: Path, options?: OptionsOrEncoding): string | NodeBuffer {
    const bytes = files.get(absolute(path));
    if (!bytes) throw fileError("ENOENT", `no such file or directory, open '${path}'`);
    const { encoding } = optionsIn(options);
    if (!encoding) return Buffer.from(bytes);
    return /^utf-?8$/i.test(encoding) ? decodeText(bytes) : Buffer.from(bytes).toString(encoding);
  }

  function writeFile(path: Path, content: string | ArrayBufferView, options?: OptionsOrEncoding): void {
    const { encoding, flag = "w" } = optionsIn(options);
    const before = files.get(absolute(path));
    if (before && flag.includes("x")) throw fileError("EEXIST", `file already exists, open '${path}'`);
    const added = typeof content === "string" ? Buffer.from(content, encoding ?? "utf8") : copyOfBytes(content);
    files.set(absolute(path), before && flag.includes("a") ? Buffer.concat([before, added]) : added);
  }

  function appendFile(path: Path, content: string | ArrayBufferView, options?: OptionsOrEncoding): void {
    writeFile(path, content, { flag: "a", ...optionsIn(options) });
  }

  function readdir(path: Path): string[] {
    const folder = absolute(path);
    const names = pathsUnder(folder).map((inside) => relative(folder, inside).split("/")[0]);
    return [...new Set(names)].sort();
  }

  function mkdir(path: Path): void {
    for (let folder = absolute(path); folder !== "/"; folder = dirname(folder)) madeFolders.add(folder);
  }

  function rm(path: Path): void {
    for (const each of [absolute(path), ...pathsUnder(absolute(path))]) {
      files.delete(each);
      madeFolders.delete(each);
    }
  }

  function existsSync(path: Path): boolean {
    return files.has(absolute(path)) || madeFolders.has(absolute(path)) || pathsUnder(absolute(path)).length > 0;
  }

  const fs: Record<string, unknown> = { existsSync };
  const promises: Record<string, unknown> = {};
  for (const [name, act] of Object.entries({ readFile, writeFile, appendFile, readdir, mkdir, rm, unlink: rm })) {
    fs[`${name}Sync`] = act;
    promises[name] = async (...args: unknown[]) => Reflect.apply(act, undefined, args);
  }
  return { fs: { ...fs, promises }, promises };
}

function copyOfBytes({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength).slice();
}

function optionsIn(options?: OptionsOrEncoding): FileOptions {
  return typeof options === "string" ? { encoding: options } : (options ?? {});
}

function fileError(code: string, reason: string): Error {
  return Object.assign(new Error(`${code}: ${reason}`), { code });
}
