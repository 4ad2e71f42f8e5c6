/**
 * Lists the files that one student handed in, under the names that the student gave them. A course's site, such as
 * Canvas, puts the student's name and id in front of a file's name, and `siteName.original` is the name without them.
 *
 * A submission's `parts` are the files, folders and zips at its top. `siteName.page` is set on a file that the site
 * itself wrote, and says what it holds.
 */
import type { InputError } from "../../core/errors.ts";
import type { Submission } from "./class.ts";
import type { FileEntry } from "./entries.ts";
import { everythingIn, type FileTreeNode } from "./tree.ts";
import { ZipError } from "./zip.ts";

const MAX_LISTED_FILES = 4;

export interface StudentFile {
  /** The file's node in the tree of all folders and zips. */
  readonly item: FileTreeNode;
  readonly file: FileEntry;
  /** The student's own name for the file, without what a site put in front of it. */
  readonly name: string;
  /** The folders and zips that lead to the file, from the top of the student's work. */
  readonly folders: readonly string[];
}

/** A zip is listed itself, and so is each file in it. Pages that the site wrote, such as receipts, are left out. */
export function studentFilesOf({ parts }: Submission): StudentFile[] {
  return parts.flatMap(({ item, siteName }) => {
    if (siteName?.page) return [];
    const isTopFolder = item.children && !siteName?.original;
    if (isTopFolder) return item.children.flatMap((child) => filesAt(child, child.name, []));
    return filesAt(item, siteName?.original || item.name, []);
  });
}

function filesAt(item: FileTreeNode, name: string, folders: readonly string[]): StudentFile[] {
  const inside = (item.children ?? []).flatMap((child) => filesAt(child, child.name, [...folders, name]));
  return item.file ? [{ item, file: item.file, name, folders }, ...inside] : inside;
}

/** Every file, folder and zip in a submission. */
export function itemsOf({ parts }: Submission): FileTreeNode[] {
  return parts.flatMap(({ item }) => everythingIn(item));
}

/** Whether an error comes from a zip that the student made, and not from the site's zip of all work or the disk. */
export function isStudentsFault(error: unknown, submission: Submission): error is InputError {
  return error instanceof ZipError && itemsOf(submission).some(({ path }) => path === error.zip);
}

/** A sentence that says what the student handed in, for when the file that was asked for is missing. */
export function describeHandIn(submission: Submission): string {
  const pages = submission.parts.map(({ siteName }) => siteName?.page);
  const names = studentFilesOf(submission)
    .filter(({ item }) => !item.children?.length)
    .map(({ name }) => name);
  const things = names.slice(0, MAX_LISTED_FILES);
  if (names.length > MAX_LISTED_FILES) things.push(`${names.length - MAX_LISTED_FILES} more files`);
  if (pages.includes("text")) things.push("text typed into the site");
  if (pages.includes("link")) things.push("a link");
  return things.length > 0 ? `Handed in: ${things.join(", ")}.` : "No file was handed in.";
}
