/**
 * Imitates the part of Node's `fs` that code in the sandbox needs to read its own files and to keep scratch files. All
 * of them are in memory.
 */
import { dirname, relative, resolve } from "pathe";
import { decodeText, encodeText } from "../../core/text.ts";

/** The folder in which code in the sandbox finds its own files. */
export const CODE_FOLDER = "/code";

type Path = string | URL;
type Encoding = string | { encoding?: string | null } | null | undefined;

export function fileURLToPath(url: Path): string {
  return decodeURIComponent(new URL(url).pathname);
}

/** `files` has each file's bytes by its absolute path. A folder exists if a file is in it, or if it was made. */
export function memoryFileSystem(files: Map<string, Uint8Array>): { fs: object; promises: object } {
  const madeFolders = new Set([CODE_FOLDER, "/tmp"]);
  const absolute = (path: Path): string => (path instanceof URL ? fileURLToPath(path) : resolve(CODE_FOLDER, path));
  const pathsUnder = (folder: string): string[] =>
    [...files.keys(), ...madeFolders].filter((path) => path !== folder && !relative(folder, path).startsWith(".."));

  function readFile(path: Path, encoding?: Encoding): string | Uint8Array {
    const bytes = files.get(absolute(path));
    if (!bytes) throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
    if (typeof encoding === "string" || encoding?.encoding) return decodeText(bytes);
    return Object.assign(bytes.slice(), { toString: () => decodeText(bytes) });
  }

  function writeFile(path: Path, content: string | Uint8Array): void {
    files.set(absolute(path), typeof content === "string" ? encodeText(content) : content.slice());
  }

  function appendFile(path: Path, content: string | Uint8Array): void {
    const before = files.get(absolute(path)) ?? new Uint8Array();
    const added = typeof content === "string" ? encodeText(content) : content;
    const joined = new Uint8Array(before.length + added.length);
    joined.set(before);
    joined.set(added, before.length);
    files.set(absolute(path), joined);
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
    promises[name] = async (path: Path, more: never) => act(path, more);
  }
  return { fs: { ...fs, promises }, promises };
}
