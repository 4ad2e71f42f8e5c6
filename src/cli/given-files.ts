/**
 * Finds the files and folders that are named on a command line, and describes them for the code that reads students'
 * submissions (course/submissions/). That code also runs in a browser, so it sees the disk only through these entries.
 * An entry is a file to read, a folder to list, or a name with the reason why it is skipped.
 */
import { existsSync } from "node:fs";
import { open, readdir, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { glob } from "tinyglobby";
import type { DirectoryEntry, GivenPath } from "../course/submissions/entries.ts";
import { LEFT_BY_TOOL } from "../course/submissions/unused.ts";
import { canonicalPath, EARLIER, failedTo } from "./files.ts";

/** A folder that holds one of these was written by `project mark` or by `tournament`, and so holds no submissions. */
const OUTPUT_MARKERS = [".marked", "ghostlight-tournament.json"];

/**
 * Describes each file or folder that the paths or glob patterns name, once. Throws an InputError if one is missing,
 * unless `mayBeMissing` is set: it is then described as a file, and reading that file throws.
 */
export async function findGivenFiles(patterns: readonly string[], { mayBeMissing = false } = {}): Promise<GivenPath[]> {
  const given = new Map<string, GivenPath>();
  for (const pattern of patterns) {
    for (const path of await expandGlob(pattern)) {
      const key = await canonicalPath(path);
      if (given.has(key)) continue;
      const isThere = await stat(path).catch(mayBeMissing ? () => false : failedTo("read", path));
      const entry = isThere ? await entryAt(path, null) : fileEntryAt(path, { size: 0, mtimeMs: 0 });
      given.set(key, { path: path.replaceAll(sep, "/"), entry, parentName: basename(dirname(resolve(path))) });
    }
  }
  return [...given.values()];
}

/**
 * Expands a glob pattern, which Windows shells do not do. A pattern that matches nothing is taken for a file's name.
 */
async function expandGlob(pattern: string): Promise<string[]> {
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

/**
 * Each folder directly inside one that is named on the command line belongs to a student. `studentFolder` is the
 * canonical path of the one that `path` is in, or null if it is in none.
 */
async function entryAt(
  path: string,
  studentFolder: string | null,
  { isOnCommandLine = true } = {},
): Promise<DirectoryEntry> {
  const name = basename(resolve(path));
  const stats = await stat(path).catch(() => null);
  if (stats?.isFile()) return fileEntryAt(path, stats);
  // Reading a pipe or a device might never end.
  if (!stats?.isDirectory()) return { name, reason: "it is neither a file nor a folder" };
  if (OUTPUT_MARKERS.some((marker) => existsSync(join(path, marker)))) return { name, reason: LEFT_BY_TOOL };
  if (name === EARLIER && !isOnCommandLine) return { name, reason: "it holds earlier versions of files" };
  async function list(): Promise<DirectoryEntry[]> {
    const isStudentFolder = studentFolder === null && !isOnCommandLine;
    return listFolder(path, isStudentFolder ? await canonicalPath(path) : studentFolder);
  }
  return { name, list };
}

function fileEntryAt(path: string, { size, mtimeMs }: { size: number; mtimeMs: number }): DirectoryEntry {
  return { name: basename(path), size, modified: mtimeMs, read: (start, end) => readRange(path, start, end) };
}

async function listFolder(folder: string, studentFolder: string | null): Promise<DirectoryEntry[]> {
  const entries: DirectoryEntry[] = [];
  for (const child of await readdir(folder, { withFileTypes: true }).catch(failedTo("read", folder))) {
    const path = join(folder, child.name);
    const isSafe = !child.isSymbolicLink() || (await mayFollow(path, studentFolder));
    entries.push(
      isSafe
        ? await entryAt(path, studentFolder, { isOnCommandLine: false })
        : { name: child.name, reason: "it is a link to another place" },
    );
  }
  return entries;
}

/**
 * Whether a symbolic link is safe to follow. A teacher may gather the students' folders as links, so those are followed
 * unless they would loop. A student's own link must lead to a file in their own folder.
 */
async function mayFollow(link: string, studentFolder: string | null): Promise<boolean> {
  const target = await canonicalPath(link);
  if (studentFolder === null) {
    const parent = await canonicalPath(dirname(link));
    const leadsToAncestor = `${parent}${sep}`.startsWith(target + sep);
    return !leadsToAncestor;
  }
  if (!target.startsWith(studentFolder + sep)) return false;
  const stats = await stat(target).catch(() => null);
  return stats?.isFile() ?? false;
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
