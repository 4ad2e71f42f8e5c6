/**
 * Sorts the files that a teacher drops on an assignment's page into students' work, the results of an earlier marking,
 * and a gradebook. Earlier results are our own CSV of marks and the feedback folder beside it. A gradebook is a CSV
 * exported from Canvas or Moodle, which marking fills in.
 */

import { InputError } from "../../../../core/errors.ts";
import { decodeText } from "../../../../core/text.ts";
import { type Gradebook, isGradebook, readGradebook } from "../../../../course/marks/gradebook.ts";
import { isMarkBook } from "../../../../course/marks/mark-book-csv.ts";
import { PROJECT_BOOK } from "../../../../course/marks/project-book.ts";
import { RECORDS_FOLDER, RECORDS_PATH, SEED_PATH } from "../../../../course/marks/records.ts";
import {
  type DirectoryEntry,
  type FileEntry,
  type GivenPath,
  intoFolders,
} from "../../../../course/submissions/entries.ts";
import { isZip, listZip, UnpackCache } from "../../../../course/submissions/zip.ts";

const MAX_TABLE_MEGABYTES = 64;
/** Matches a feedback folder's name, also as a numbered copy such as "marks-feedback (1)". */
const FEEDBACK_FOLDER = /-feedback\b/;

export interface SortedFiles {
  /** The files, folders and zips that are taken for students' submissions. */
  readonly work: GivenPath[];
  /** The export from Canvas or Moodle. */
  gradebook?: Gradebook;
  /** The CSV of marks that an earlier marking wrote. */
  marks?: { readonly name: string; readonly text: string };
  /** The files in which an earlier marking recorded its seed and results, by their paths in its feedback folder. */
  records?: { readonly name: string; readonly texts: ReadonlyMap<string, string> };
}

/** Each `GivenPath` is a path with its `entry`: a file, which has `read`, or a folder, which has `list`. */
export async function sortFiles(dropped: readonly GivenPath[]): Promise<SortedFiles> {
  const sorted: SortedFiles = { work: [] };
  const tables: GivenPath[] = [];
  for (const given of dropped) {
    if (isTable(given.entry)) tables.push(given);
    else if (!(await addEarlierResults(given, sorted))) sorted.work.push(given);
  }
  // A table that is dropped by itself is the one that the teacher edited, so it replaces one found in a zip or folder.
  const loose: SortedFiles = { work: [] };
  for (const { path, entry } of tables) await addTable(path, entry as FileEntry, loose);
  return { ...sorted, ...loose, work: sorted.work };
}

/** Adds a spreadsheet to `sorted`, as earlier marks or as a gradebook. Any other spreadsheet is refused. */
async function addTable(name: string, file: FileEntry, sorted: SortedFiles): Promise<void> {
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
 * Adds the results of an earlier marking to `sorted`. They are a feedback folder, or a folder or zip that holds one
 * and the CSV of marks. Returns false for anything else.
 */
async function addEarlierResults({ path, entry }: GivenPath, sorted: SortedFiles): Promise<boolean> {
  const inside = await entriesIn(path, entry);
  if (await addRecords(path, inside, sorted)) return true;
  if (inside.length === 1 && "list" in inside[0] && !FEEDBACK_FOLDER.test(inside[0].name)) {
    return addEarlierResults({ path: `${path}/${inside[0].name}`, entry: inside[0] }, sorted);
  }

  for (const folder of inside.filter(({ name }) => FEEDBACK_FOLDER.test(name))) {
    if (!(await addRecords(`${path}/${folder.name}`, await entriesIn(path, folder), sorted))) continue;
    const marksName = folder.name.replace(FEEDBACK_FOLDER, ".csv");
    const marks = inside.find(({ name }) => name === marksName);
    if (marks && "read" in marks) await addTable(`${path}/${marksName}`, marks, sorted);
    return true;
  }
  return false;
}

/** Adds the records to `sorted` if `inside` lists a feedback folder, and returns whether it does. */
async function addRecords(name: string, inside: readonly DirectoryEntry[], sorted: SortedFiles): Promise<boolean> {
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

/** Lists a folder or a zip. A broken zip counts as empty here, and is reported later, when the submissions are read. */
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
