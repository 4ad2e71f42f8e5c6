/** The files of one submission, under the names that the student gave them. */
import type { InputError } from "../../core/errors.ts";
import type { Submission } from "./class.ts";
import type { FileEntry } from "./entries.ts";
import { everythingIn, type Item } from "./tree.ts";
import { ZipError } from "./zip.ts";

export interface StudentFile {
  readonly item: Item;
  readonly file: FileEntry;
  /** The student's own name for the file, without what a site put in front of it. */
  readonly name: string;
  /** The folders and zips that lead to the file, from the top of the student's work. */
  readonly folders: readonly string[];
}

/** A zip is listed itself, and so is each file in it. Pages that a site wrote are left out. */
export function filesOf({ parts }: Submission): StudentFile[] {
  return parts.flatMap(({ item, siteName }) => {
    if (siteName?.page) return [];
    const isTopFolder = item.children && !siteName?.original;
    if (isTopFolder) return item.children.flatMap((child) => filesAt(child, child.name, []));
    return filesAt(item, siteName?.original || item.name, []);
  });
}

function filesAt(item: Item, name: string, folders: readonly string[]): StudentFile[] {
  const inside = (item.children ?? []).flatMap((child) => filesAt(child, child.name, [...folders, name]));
  return item.file ? [{ item, file: item.file, name, folders }, ...inside] : inside;
}

export function itemsOf({ parts }: Submission): Item[] {
  return parts.flatMap(({ item }) => everythingIn(item));
}

/** Whether a zip that the student made is at fault. A fault of the class's zip or of the disk is never the student's. */
export function isStudentsFault(error: unknown, submission: Submission): error is InputError {
  return error instanceof ZipError && itemsOf(submission).some(({ path }) => path === error.zip);
}

/** A sentence that says what there is in place of the wanted file. */
export function describeHandIn(submission: Submission): string {
  const pages = submission.parts.map(({ siteName }) => siteName?.page);
  const names = filesOf(submission)
    .filter(({ item }) => !item.children?.length)
    .map(({ name }) => name);
  const things = [
    ...names.slice(0, 4),
    ...(names.length > 4 ? [`${names.length - 4} more files`] : []),
    ...(pages.includes("text") ? ["text typed into the site"] : []),
    ...(pages.includes("link") ? ["a link"] : []),
  ];
  return things.length > 0 ? `Handed in: ${things.join(", ")}.` : "No file was handed in.";
}
