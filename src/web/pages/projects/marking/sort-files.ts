/** Tells apart what a teacher drops on an assignment's page: the class's work, earlier marks, and a gradebook. */
import { InputError } from "../../../../core/errors.ts";
import { decodeText } from "../../../../core/text.ts";
import { type Gradebook, isGradebook, readGradebook } from "../../../../course/marks/gradebook.ts";
import { isMarkBook } from "../../../../course/marks/mark-book-csv.ts";
import { PROJECT_BOOK } from "../../../../course/marks/project-book.ts";
import { RECORDS_FOLDER, RECORDS_PATH, SEED_PATH } from "../../../../course/marks/records.ts";
import {
  type DirectoryEntry,
  type FileEntry,
  type Given,
  intoFolders,
} from "../../../../course/submissions/entries.ts";
import { isZip, listZip, UnpackCache } from "../../../../course/submissions/zip.ts";

const MAX_TABLE_MEGABYTES = 64;
/** A browser or a file manager may put a number behind the name. */
const FEEDBACK_FOLDER = /-feedback\b/;

export interface SortedFiles {
  readonly work: Given[];
  gradebook?: Gradebook;
  /** An earlier marks CSV. */
  marks?: { readonly name: string; readonly text: string };
  /** What an earlier folder of feedback remembers, by its paths in that folder. */
  records?: { readonly name: string; readonly texts: ReadonlyMap<string, string> };
}

export async function sortFiles(dropped: readonly Given[]): Promise<SortedFiles> {
  const sorted: SortedFiles = { work: [] };
  const tables: Given[] = [];
  for (const given of dropped) {
    if (isTable(given.entry)) tables.push(given);
    else if (!(await takeResults(given, sorted))) sorted.work.push(given);
  }
  // A table that is dropped by itself is the one that the teacher edited, so it counts before one among the results.
  const loose: SortedFiles = { work: [] };
  for (const { path, entry } of tables) await takeTable(path, entry as FileEntry, loose);
  return { ...sorted, ...loose, work: sorted.work };
}

async function takeTable(name: string, file: FileEntry, sorted: SortedFiles): Promise<void> {
  if (file.size > MAX_TABLE_MEGABYTES * 2 ** 20) {
    throw new InputError("too-large", `${name} is larger than the limit of ${MAX_TABLE_MEGABYTES} MB.`);
  }
  const bytes = await file.read(0, file.size);
  const text = decodeText(bytes);
  if (isMarkBook(text, PROJECT_BOOK)) {
    refuseSecond("tables of marks", sorted.marks?.name, name);
    sorted.marks = { name, text };
  } else if (isGradebook(text)) {
    refuseSecond("gradebooks", sorted.gradebook?.file, name);
    sorted.gradebook = readGradebook(bytes, name);
  } else {
    const known = "Ghostlight’s project marks, Canvas’s gradebook or Moodle’s grading worksheet";
    throw new InputError("not-gradebook", `${name} is not ${known}, saved as CSV.`);
  }
}

/**
 * Takes the results of an earlier marking: its folder of feedback, or a folder or zip that holds that and the marks.
 * Returns false for anything else.
 */
async function takeResults({ path, entry }: Given, sorted: SortedFiles): Promise<boolean> {
  const inside = await entriesIn(path, entry);
  if (await takeRecords(path, inside, sorted)) return true;
  if (inside.length === 1 && "list" in inside[0] && !FEEDBACK_FOLDER.test(inside[0].name)) {
    return takeResults({ path: `${path}/${inside[0].name}`, entry: inside[0] }, sorted);
  }

  for (const folder of inside.filter(({ name }) => FEEDBACK_FOLDER.test(name))) {
    if (!(await takeRecords(`${path}/${folder.name}`, await entriesIn(path, folder), sorted))) continue;
    const marksName = folder.name.replace(FEEDBACK_FOLDER, ".csv");
    const marks = inside.find(({ name }) => name === marksName);
    if (marks && "read" in marks) await takeTable(`${path}/${marksName}`, marks, sorted);
    return true;
  }
  return false;
}

async function takeRecords(name: string, inside: readonly DirectoryEntry[], sorted: SortedFiles): Promise<boolean> {
  const folder = inside.find((entry) => entry.name === RECORDS_FOLDER);
  if (!folder || !("list" in folder)) return false;
  refuseSecond("folders of feedback", sorted.records?.name, name);
  const texts = new Map<string, string>();
  for (const file of await folder.list()) {
    const path = `${RECORDS_FOLDER}/${file.name}`;
    const isWanted = path === RECORDS_PATH || path === SEED_PATH;
    if (isWanted && "read" in file) texts.set(path, decodeText(await file.read(0, file.size)));
  }
  sorted.records = { name, texts };
  return true;
}

/** A zip that cannot be listed is left to the class's reader, which knows whose problem that is. */
async function entriesIn(path: string, entry: DirectoryEntry): Promise<readonly DirectoryEntry[]> {
  if ("list" in entry) return entry.list();
  if (!("read" in entry) || !isZip(entry.name)) return [];
  return intoFolders(await listZip(path, entry, new UnpackCache()).catch(() => []));
}

function isTable(entry: DirectoryEntry): boolean {
  return "read" in entry && /\.(csv|tsv|xlsx?|ods|numbers)$/i.test(entry.name);
}

function refuseSecond(kind: string, first: string | undefined, second: string): void {
  if (first === undefined) return;
  throw new InputError("two-files", `${first} and ${second} are both ${kind}. Give only the one that counts.`);
}
