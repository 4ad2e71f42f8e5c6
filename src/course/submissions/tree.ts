/**
 * Turns the folders and zips of students' work into one tree, in which a zip is opened like a folder. What tools leave
 * behind (litter), such as __pycache__, is marked as skipped. Only names are read, except that a zip inside another zip
 * has to be unpacked.
 */
import { InputError } from "../../core/errors.ts";
import { type DirectoryEntry, type FileEntry, type GivenPath, intoFolders } from "./entries.ts";
import { LEFT_BY_TOOL, type UnusedFile } from "./unused.ts";
import { isZip, listZip, UnpackCache, ZipError } from "./zip.ts";

/** A student zips their work, the course's site zips the class, and the teacher may zip several classes. */
const MAX_ZIP_DEPTH = 3;
const LITTER_NAME = /^(\..*|__MACOSX|__pycache__|venv|site-packages|Thumbs\.db|desktop\.ini)$/i;

/** A file, a folder or a zip. A zip has both `file` and `children`. */
export interface FileTreeNode {
  readonly name: string;
  readonly path: string;
  readonly file?: FileEntry;
  /** What is in the folder or zip, sorted by name. */
  readonly children?: readonly FileTreeNode[];
  /** Why this zip could not be opened. */
  readonly fault?: InputError;
  /** Why this item is not looked at: the end of a sentence that starts "It is not used, as". */
  readonly skipped?: string;
}

/** Makes one tree for each path that the user gave. */
export async function treesOf(given: readonly GivenPath[]): Promise<FileTreeNode[]> {
  const caches = Array.from({ length: MAX_ZIP_DEPTH }, () => new UnpackCache());
  const trees: FileTreeNode[] = [];
  for (const { entry, path } of given) {
    const withoutLastSlash = path.replace(/(?<=.)[\\/]+$/, "");
    trees.push(await itemOf(entry, withoutLastSlash, caches));
  }
  return trees;
}

/** `caches` has a cache for each level of zips that may still be opened. All zips of one level share theirs. */
async function itemOf(entry: DirectoryEntry, path: string, caches: readonly UnpackCache[]): Promise<FileTreeNode> {
  // A Mac spells accents in another way than other systems do.
  const name = entry.name.normalize();
  if ("reason" in entry) return { name, path, skipped: entry.reason };
  if ("list" in entry) {
    const inside = await entry.list();
    const isVirtualEnvironment = inside.some((each) => each.name === "pyvenv.cfg");
    if (isVirtualEnvironment) return { name, path, skipped: LEFT_BY_TOOL };
    return { name, path, children: await itemsOf(inside, path, caches) };
  }
  if (!isZip(name) || caches.length === 0) return { name, path, file: entry };
  try {
    const [cache, ...deeper] = caches;
    const inside = intoFolders(await listZip(path, entry, cache));
    return { name, path, file: entry, children: await itemsOf(inside, path, deeper) };
  } catch (error) {
    // An error of the disk, or of a zip around this one, is thrown on.
    const isAboutThisZip =
      error instanceof ZipError ? error.zip === path : error instanceof InputError && error.code === "too-large";
    if (!isAboutThisZip) throw error;
    return { name, path, file: entry, children: [], fault: error as InputError };
  }
}

async function itemsOf(
  entries: readonly DirectoryEntry[],
  folder: string,
  caches: readonly UnpackCache[],
): Promise<FileTreeNode[]> {
  const items: FileTreeNode[] = [];
  for (const entry of entries.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = `${folder}/${entry.name}`;
    if (LITTER_NAME.test(entry.name)) items.push({ name: entry.name, path, skipped: LEFT_BY_TOOL });
    else items.push(await itemOf(entry, path, caches));
  }
  return items;
}

/** The item and all that is below it. */
export function everythingIn(item: FileTreeNode): FileTreeNode[] {
  return [item, ...(item.children ?? []).flatMap(everythingIn)];
}

/** Each file at or below an item, for a list of what was not used. */
export function unusedIn(item: FileTreeNode, reason: string): UnusedFile[] {
  return everythingIn(item)
    .filter(({ children, fault }) => fault || !children)
    .map(({ path, skipped }) => ({ path, reason: skipped ?? reason }));
}
