/**
 * Turns the files and folders that a teacher picks or drops into the form in which `course/submissions` reads students'
 * work. A `GivenPath` is one such file or folder, with its path. No content is read until it is needed.
 */

import { InputError } from "../../core/errors.ts";
import { type DirectoryEntry, type FileEntry, type GivenPath, intoFolders } from "../../course/submissions/entries.ts";

export function pickedFiles(files: Iterable<File> | null): GivenPath[] {
  const entries = [...(files ?? [])].map((file) => fileEntryAt(file.webkitRelativePath || file.name, file));
  return intoFolders(entries).map(givenOf);
}

/** The files and folders of a drop. Call it before the event ends, as the browser empties the DataTransfer then. */
export function droppedFiles({ items }: DataTransfer): GivenPath[] {
  return [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return givenOf(folderEntryOf(entry as FileSystemDirectoryEntry));
    const file = item.getAsFile();
    return file ? givenOf(fileEntryAt(file.name, file)) : [];
  });
}

function givenOf(entry: DirectoryEntry): GivenPath {
  return { path: entry.name, entry };
}

function fileEntryAt(name: string, file: File): FileEntry {
  async function read(start: number, end: number): Promise<Uint8Array> {
    return new Uint8Array(await file.slice(start, end).arrayBuffer().catch(failedToRead(name)));
  }
  return { name, size: file.size, modified: file.lastModified, read };
}

function folderEntryOf(folder: FileSystemDirectoryEntry): DirectoryEntry {
  async function list(): Promise<DirectoryEntry[]> {
    const reader = folder.createReader();
    const entries: DirectoryEntry[] = [];
    // A browser lists a folder in batches, and an empty batch marks the end.
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) return entries;
      entries.push(...(await Promise.all(batch.map(entryOf))));
    }
  }
  return { name: folder.name, list: () => list().catch(failedToRead(folder.name)) };
}

async function entryOf(entry: FileSystemEntry): Promise<DirectoryEntry> {
  if (entry.isDirectory) return folderEntryOf(entry as FileSystemDirectoryEntry);
  const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
  return fileEntryAt(entry.name, file);
}

function failedToRead(name: string): () => never {
  return () => {
    throw new InputError("unreadable-file", `${name} cannot be read.`);
  };
}
