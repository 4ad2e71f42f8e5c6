/**
 * Defines one interface for files and folders, whether they come from the disk, from a browser or from a zip. The code
 * that sorts students' submissions reads only through it, so it works both in the app and on the command line.
 */

export interface FileEntry {
  readonly name: string;
  /** The size in bytes. */
  readonly size: number;
  /** When the file was last changed, in milliseconds since 1970, or 0 if that is not known. */
  readonly modified: number;
  /** The bytes from `start` up to `end`. */
  read(start: number, end: number): Promise<Uint8Array>;
}

export interface FolderEntry {
  readonly name: string;
  list(): Promise<readonly DirectoryEntry[]>;
}

/** Something that is there but is not to be read, such as a link that leads out of a student's folder. */
export interface SkippedEntry {
  readonly name: string;
  /** The end of a sentence that starts "It is not used, as". */
  readonly reason: string;
}

export type DirectoryEntry = FileEntry | FolderEntry | SkippedEntry;

/** One of the paths that the user named, or one of the things that they dropped on a page. */
export interface GivenPath {
  /** The path as the user would write it. Messages name files by paths that start with this one. */
  readonly path: string;
  readonly entry: DirectoryEntry;
  /** The name of the folder that holds it. For a file such as ada/search.py, that is taken as the student's name. */
  readonly parentName?: string;
}

/** Builds folders from a flat list of files whose names are paths, as a zip or a browser's folder picker gives it. */
export function intoFolders(files: readonly FileEntry[]): DirectoryEntry[] {
  const entries: DirectoryEntry[] = [];
  const folders = new Map<string, FileEntry[]>();
  for (const file of files) {
    // Empty parts of a path, "." and ".." are dropped.
    const [first = "unnamed", ...rest] = file.name.split(/[\\/]/).filter((part) => !/^\.{0,2}$/.test(part));
    if (rest.length === 0) {
      entries.push({ ...file, name: first });
      continue;
    }
    const inside = folders.get(first) ?? [];
    inside.push({ ...file, name: rest.join("/") });
    folders.set(first, inside);
  }
  for (const [name, inside] of folders) entries.push({ name, list: async () => intoFolders(inside) });
  return entries;
}

/** Makes an entry for a file that is in memory already. */
export function fileEntryOf(name: string, bytes: Uint8Array): FileEntry {
  return { name, size: bytes.length, modified: 0, read: async (start, end) => bytes.slice(start, end) };
}
