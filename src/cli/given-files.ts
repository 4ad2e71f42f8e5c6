/** The paths on a command line, as the reader of a class's files takes them. */
import { existsSync } from "node:fs";
import { open, readdir, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { glob } from "tinyglobby";
import type { DirectoryEntry, Given } from "../course/submissions/entries.ts";
import { IS_LITTER } from "../course/submissions/unused.ts";
import { EARLIER, failedTo, truePath } from "./files.ts";

/** A folder that holds one of these was written by `project mark` or by `tournament`. */
const OUTPUT_MARKERS = [".marked", "ghostlight-tournament.json"];

/**
 * Each file or folder that some paths or patterns lead to, once. Throws an InputError if one is missing, unless
 * `mayBeMissing` is set: it is then given as a file, and reading that file throws.
 */
export async function givenAt(patterns: readonly string[], { mayBeMissing = false } = {}): Promise<Given[]> {
  const given = new Map<string, Given>();
  for (const pattern of patterns) {
    for (const path of await expand(pattern)) {
      const key = await truePath(path);
      if (given.has(key)) continue;
      const isThere = await stat(path).catch(mayBeMissing ? () => false : failedTo("read", path));
      const entry = isThere ? await entryAt(path, null) : fileEntryAt(path, 0, 0);
      given.set(key, { path: path.replaceAll(sep, "/"), entry, parentName: basename(dirname(resolve(path))) });
    }
  }
  return [...given.values()];
}

/**
 * Expands a glob pattern, which Windows shells do not do. A pattern that matches nothing is taken for a file's name.
 */
export async function expand(pattern: string): Promise<string[]> {
  if (existsSync(pattern)) return [pattern];
  const options = {
    absolute: isAbsolute(pattern),
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: false,
  };
  const matches = await glob(pattern.replaceAll(sep, "/"), options);
  return matches.length > 0 ? matches.sort() : [pattern];
}

/** `studentFolder` is the true path of the student's folder that the path is in. It is null above those folders. */
async function entryAt(path: string, studentFolder: string | null, isGiven = true): Promise<DirectoryEntry> {
  const name = basename(resolve(path));
  const found = await stat(path).catch(() => null);
  if (found?.isFile()) return fileEntryAt(path, found.size, found.mtimeMs);
  // Reading a pipe or a device might never end.
  if (!found?.isDirectory()) return { name, reason: "it is neither a file nor a folder" };
  if (OUTPUT_MARKERS.some((marker) => existsSync(join(path, marker)))) return { name, reason: IS_LITTER };
  if (name === EARLIER && !isGiven) return { name, reason: "it holds earlier versions of files" };
  async function list(): Promise<DirectoryEntry[]> {
    // A folder inside one that was given is a student's own.
    const isStudentFolder = studentFolder === null && !isGiven;
    return listFolder(path, isStudentFolder ? await truePath(path) : studentFolder);
  }
  return { name, list };
}

function fileEntryAt(path: string, size: number, modified: number): DirectoryEntry {
  return { name: basename(path), size, modified, read: (start, end) => readRange(path, start, end) };
}

async function listFolder(folder: string, studentFolder: string | null): Promise<DirectoryEntry[]> {
  const entries: DirectoryEntry[] = [];
  for (const each of await readdir(folder, { withFileTypes: true }).catch(failedTo("read", folder))) {
    const path = join(folder, each.name);
    const isSafe = !each.isSymbolicLink() || (await mayFollow(path, studentFolder));
    entries.push(
      isSafe ? await entryAt(path, studentFolder, false) : { name: each.name, reason: "it is a link to another place" },
    );
  }
  return entries;
}

/** A teacher may make a class out of links. A student's link must not hand their code a file that is not theirs. */
async function mayFollow(link: string, studentFolder: string | null): Promise<boolean> {
  const target = await truePath(link);
  if (studentFolder === null) {
    const parent = await truePath(dirname(link));
    const leadsToAncestor = `${parent}${sep}`.startsWith(target + sep);
    return !leadsToAncestor;
  }
  return target.startsWith(studentFolder + sep) && Boolean((await stat(target).catch(() => null))?.isFile());
}

async function readRange(path: string, start: number, end: number): Promise<Uint8Array> {
  const file = await open(path).catch(failedTo("read", path));
  try {
    const bytes = new Uint8Array(Math.max(0, end - start));
    const { bytesRead } = await file.read(bytes, 0, bytes.length, start).catch(failedTo("read", path));
    return bytes.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}
