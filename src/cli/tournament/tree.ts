/** Folders and zips alike, as trees that are read only as far as they are looked into. */
import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import type { InputError } from "../../core/errors.ts";
import { type HandIn, handInsOf, isHidden, isZip, MAX_ZIP_MEGABYTES } from "../../course/homework/hand-ins.ts";
import { failedTo, readFileBytes } from "../files.ts";
import { MARKER } from "./folder.ts";

export interface Item {
  readonly name: string;
  readonly path: string;
  readonly isLink?: boolean;
  /** Of a file. */
  bytes?(): Promise<Uint8Array>;
  /** Of a folder or a zip, in order of name. */
  inside?(): Promise<Item[]>;
}

/** What tools leave behind is no part of anyone's work, and must not make it look changed. */
function isLitter(path: string): boolean {
  return isHidden(path) || /(^|[\\/])(__pycache__|venv|Thumbs\.db|desktop\.ini)($|[\\/])/i.test(path);
}

function byName(a: Item, b: Item): number {
  return a.name < b.name ? -1 : 1;
}

export async function itemAt(path: string, isLink = false): Promise<Item> {
  const known = { name: basename(resolve(path)), path, isLink };
  const found = await stat(path).catch(() => null);
  if (found?.isDirectory()) return { ...known, inside: () => listFolder(path) };
  // Reading a pipe or a device might never end.
  if (found && !found.isFile()) return known;
  const bytes = (): Promise<Uint8Array> => readFileBytes(path, MAX_ZIP_MEGABYTES);
  return isZip(path) ? { ...known, bytes, inside: () => listZip(path, bytes) } : { ...known, bytes };
}

async function listFolder(folder: string): Promise<Item[]> {
  const listed = await readdir(folder, { withFileTypes: true }).catch(failedTo("read", folder));
  const wanted = listed.filter(({ name }) => !isLitter(name) && !existsSync(join(folder, name, MARKER)));
  return (await Promise.all(wanted.map((each) => itemAt(join(folder, each.name), each.isSymbolicLink())))).sort(byName);
}

async function listZip(zip: string, bytes: () => Promise<Uint8Array>): Promise<Item[]> {
  const members = await handInsOf(zip, bytes, isLitter);
  // A zip that could not be opened stands for itself, and says why.
  if (members[0].file === zip) {
    await members[0].bytes().catch((error: InputError) => {
      if (error.code !== "no-files") throw error;
    });
    return [];
  }
  const partsOf = ({ file }: HandIn): string[] => file.slice(zip.length).split(/[\\/]/);
  return itemsOf(
    zip,
    members.map((member) => ({ member, parts: partsOf(member).filter((part) => part !== "" && part !== ".") })),
  );
}

interface Member {
  readonly member: HandIn;
  readonly parts: readonly string[];
}

function itemsOf(folder: string, members: readonly Member[]): Item[] {
  const names = new Set(members.map(({ parts }) => parts[0]));
  const items = [...names].map((name): Item => {
    const path = join(folder, name);
    const own = members.filter(({ parts }) => parts[0] === name);
    const below = own.filter(({ parts }) => parts.length > 1).map((each) => ({ ...each, parts: each.parts.slice(1) }));
    if (below.length > 0) return { name, path, inside: async () => itemsOf(path, below) };
    const { bytes } = own[0].member;
    return isZip(name) ? { name, path, bytes, inside: () => bytes().then(() => []) } : { name, path, bytes };
  });
  return items.sort(byName);
}
