/**
 * Reads and writes users' files. Every command writes through this module, so that none can destroy a file:
 *
 * - A file appears whole or not at all, even if the disk is full or the command is killed.
 * - A file or folder that Ghostlight did not write is refused. Open an output before the long work starts.
 * - An earlier version of an output is copied to a folder named `earlier` before it is replaced.
 */
import { randomUUID } from "node:crypto";
import { createReadStream, type Stats } from "node:fs";
import * as fs from "node:fs/promises";
import { dirname, join, parse, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../core/errors.ts";
import { MAX_FILE_MEGABYTES } from "../core/limits.ts";
import { decodeText } from "../core/text.ts";
import { terminalSafe } from "./output.ts";

/** The folder that holds the earlier versions of outputs. */
export const EARLIER = "earlier";
/** No output of ours is this large, so a larger file is refused without being read. */
const MAX_OUTPUT_BYTES = 512 * 2 ** 20;

type Content = string | Uint8Array;

/** A kind of file that a command writes. */
export interface FileKind {
  /** Completes the sentence "It is not ...", as "a replay" does. */
  readonly name: string;
  /** Whether a file that is there already is of this kind. If this throws an InputError, it is not. */
  recognizes(bytes: Uint8Array): boolean;
  /** This is set for a minor file that every run writes again. Only its last version is kept, and without a message. */
  readonly isByProduct?: boolean;
}

/** A kind of folder that a command fills. */
export interface FolderKind {
  /** Completes the sentence "It is not ...", as "a folder of feedback" does. */
  readonly name: string;
  /** The name of something inside by which such a folder is known. A new folder gets a subfolder of this name. */
  readonly marker: string;
}

/** A file that has been checked and may be written. */
export interface Output {
  write(content: Content): Promise<void>;
}

export async function readTextFile(path: string): Promise<string> {
  return decodeText(await readFileBytes(path, MAX_FILE_MEGABYTES));
}

export async function readFileBytes(path: string, megabytes: number): Promise<Uint8Array> {
  // One byte past the limit is enough to know, however large the file is.
  const end = megabytes * 2 ** 20;
  const chunks = await createReadStream(path, { end }).toArray().catch(failedTo("read", path));
  // Not `buffer` from stream/consumers: it detaches an ArrayBuffer, after which V8 checks every typed array access.
  const bytes = Buffer.concat(chunks);
  if (bytes.length > end) throw new InputError("too-large", `${path} is larger than the limit of ${megabytes} MB.`);
  return bytes;
}

/** The kind of the files whose text matches `pattern`. */
export function textKind(name: string, pattern: RegExp): FileKind {
  return { name, recognizes: (bytes) => pattern.test(decodeText(bytes)) };
}

/** Throws at once if `path` cannot be written, or holds anything but an empty file or one of this kind. */
export async function openOutput(path: string, kind: FileKind): Promise<Output> {
  const stats = await statIfThere(path);
  // A device or a pipe, such as /dev/stdout, holds nothing to keep, and must not be replaced by a file.
  if (stats?.isCharacterDevice() || stats?.isFIFO() || stats?.isSocket()) {
    return { write: (content) => fs.writeFile(path, content).catch(failedTo("write", path)) };
  }
  await readOwnFile(path, kind);
  await fs.access(stats ? path : dirname(path), fs.constants.W_OK).catch(failedTo("write", path));

  return {
    async write(content) {
      // The file is checked again, because it may have been saved over while the command worked.
      const old = await readOwnFile(path, kind);
      if (old?.bytes.equals(Buffer.from(content))) return;
      if (old) {
        const { dir, name, ext } = parse(path);
        const suffix = kind.isByProduct ? "" : `-${timeStamp(old.stats.mtime)}`;
        const copy = await copyAside(old.bytes, join(dir, EARLIER, `${name}${suffix}${ext}`), kind);
        if (!kind.isByProduct) console.error(terminalSafe(`The earlier ${path} is kept as ${copy}.`));
      }
      await writeAtomically(path, content, { flush: true });
    },
  };
}

/** Writes a file for the user to work in, such as starter code. Returns false, and writes nothing, if it is there. */
export async function createFile(path: string, content: Content): Promise<boolean> {
  if (await statIfThere(path)) return false;
  await writeAtomically(path, content, { flush: true });
  return true;
}

/** Makes the folder if need be. Throws at once if it holds other files and is not of this kind. */
export async function openOutputFolder(path: string, kind: FolderKind): Promise<OutputFolder> {
  const names = await fs.readdir(await makeFolder(path)).catch(failedTo("read", path));
  if (!names.includes(kind.marker)) {
    const other = names.find((name) => !name.startsWith("."));
    if (other !== undefined) throw notOurs(`${path} holds other files, such as ${other}, and is not ${kind.name}`);
    await makeFolder(join(path, kind.marker));
  }
  return new OutputFolder(path);
}

/** A folder that is known to be ours. What one run replaces or removes is kept together in `earlier/TIME/`. */
export class OutputFolder {
  readonly path: string;
  private readonly backupFolder: string;

  constructor(path: string, earlier = join(path, EARLIER)) {
    this.path = path;
    this.backupFolder = join(earlier, timeStamp(new Date()));
  }

  /** `name` may lead through subfolders, which are made. Returns the path of the copy, if a file was replaced. */
  async write(name: string, content: Content): Promise<string | undefined> {
    const path = join(this.path, name);
    const old = await readIfThere(path);
    if (old?.equals(Buffer.from(content))) return undefined;
    const copy = old && (await copyAside(old, join(this.backupFolder, name)));
    await makeFolder(dirname(path));
    await writeAtomically(path, content);
    return copy;
  }

  /**
   * Writes files in a subfolder, and removes the others there whose names match `pattern`, which an earlier run left.
   */
  async writeAll(subfolder: string, pattern: RegExp, files: Iterable<readonly [string, Content]>): Promise<void> {
    const path = await makeFolder(join(this.path, subfolder));
    const names = await fs.readdir(path).catch(failedTo("read", path));
    const stale = new Set(names.filter((name) => pattern.test(name)).map((name) => name.normalize()));
    for (const [name, content] of files) {
      stale.delete(name.normalize());
      await this.write(join(subfolder, name), content);
    }
    for (const name of stale) await this.remove(join(subfolder, name));
  }

  async remove(name: string): Promise<void> {
    const path = join(this.path, name);
    const old = await readIfThere(path);
    if (!old) return;
    await copyAside(old, join(this.backupFolder, name));
    await fs.rm(path, { force: true }).catch(failedTo("remove", path));
  }
}

/** For a file that only a program reads and writes, such as a cached result. No copy is kept of what it replaces. */
export function replaceInternalFile(path: string, content: Content): Promise<void> {
  return writeAtomically(path, content);
}

/**
 * Reads an earlier output, or returns undefined if there is nothing at `path` to lose. Throws if the file is not of
 * this kind.
 */
async function readOwnFile(path: string, kind: FileKind): Promise<{ bytes: Buffer; stats: Stats } | undefined> {
  const stats = await statIfThere(path);
  if (!stats) return undefined;
  if (!stats.isFile()) throw notOurs(`${path} is not a file`);
  if (stats.size === 0) return undefined;
  const bytes = stats.size <= MAX_OUTPUT_BYTES ? await readIfThere(path) : undefined;
  if (bytes && isOfKind(bytes, kind)) return { bytes, stats };
  throw notOurs(`${path} is there already, and is not ${kind.name}`);
}

function isOfKind(bytes: Uint8Array, kind: FileKind): boolean {
  try {
    return kind.recognizes(bytes);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function notOurs(reason: string): InputError {
  return new InputError(
    "not-ours",
    terminalSafe(`${reason}. It is left as it is. Choose another name, or move it away.`),
  );
}

/** Returns the path of the copy, which gets a number if another file has the name that is wanted. */
async function copyAside(bytes: Buffer, wanted: string, kind?: FileKind): Promise<string> {
  const { dir, name, ext } = parse(wanted);
  await makeFolder(dir);
  for (let number = 1; ; number++) {
    const path = number === 1 ? wanted : join(dir, `${name}-${number}${ext}`);
    const existing = await readIfThere(path);
    if (existing?.equals(bytes)) return path;
    const mayWrite = existing === undefined || (kind?.isByProduct && isOfKind(existing, kind));
    if (!mayWrite) continue;
    await writeAtomically(path, bytes);
    return path;
  }
}

/** Writes beside the file, and then renames. A link still leads to the file, and the file keeps its permissions. */
async function writeAtomically(path: string, content: Content, { flush = false } = {}): Promise<void> {
  const target = await canonicalPath(path);
  const old = await statIfThere(target);
  const unfinished = join(dirname(target), `.${randomUUID()}.part`);
  try {
    await fs.writeFile(unfinished, content, { flush, mode: old?.mode });
    await fs.rename(unfinished, target);
  } catch (error) {
    await fs.rm(unfinished, { force: true }).catch(() => {});
    failedTo("write", path)(error as NodeJS.ErrnoException);
  }
}

function statIfThere(path: string): Promise<Stats | undefined> {
  return fs.stat(path).catch((error) => (error.code === "ENOENT" ? undefined : failedTo("write", path)(error)));
}

function readIfThere(path: string): Promise<Buffer | undefined> {
  return fs.readFile(path).catch((error) => (error.code === "ENOENT" ? undefined : failedTo("read", path)(error)));
}

/** A time as part of a file's name, which cannot hold a colon on Windows. */
function timeStamp(time: Date): string {
  return time.toISOString().replace(/[:.]/g, "-");
}

export async function makeFolder(path: string, mode?: number): Promise<string> {
  await fs.mkdir(path, { recursive: true, mode }).catch(failedTo("make the folder", path));
  return path;
}

/** Does nothing if `from` is not there. It never replaces a file, because a rename fails if `to` holds any. */
export async function moveFolder(from: string, to: string): Promise<void> {
  await fs
    .rename(from, to)
    .catch((error) => (error.code === "ENOENT" ? undefined : failedTo("move", `${from} to ${to}`)(error)));
}

/** The canonical path, which is the same for every way of spelling one file's path. */
export function canonicalPath(path: string): Promise<string> {
  return fs.realpath(path).catch(() => resolve(path));
}

/** A system error in words, such as "no space left on device". */
export function causeOf(error: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}

/** Makes a handler for `catch` that turns a system error into a message such as "Cannot read PATH: CAUSE." */
export function failedTo(verb: string, path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw new InputError("unreadable-file", `Cannot ${verb} ${path}: ${causeOf(error)}.`);
  };
}
