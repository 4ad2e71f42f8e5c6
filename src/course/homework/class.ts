/**
 * Marks the homework answer files of all the students in a course, for both the app and `ghostlight grade`. They may be
 * loose files, folders, or a zip from a course's site, which is Canvas or Moodle. A submission is all that one student
 * handed in.
 */
import { InputError } from "../../core/errors.ts";
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from "../../core/limits.ts";
import { decodeText } from "../../core/text.ts";
import { readClass, type Submission } from "../submissions/class.ts";
import type { GivenPath } from "../submissions/entries.ts";
import { describeHandIn, isStudentsFault, itemsOf, type StudentFile, studentFilesOf } from "../submissions/files.ts";
import type { CourseSite } from "../submissions/site-names.ts";
import type { UnusedFile } from "../submissions/unused.ts";
import { ANSWER_FILE, FIT, fitOf } from "../submissions/wanted.ts";
import { ZipError } from "../submissions/zip.ts";
import { type HomeworkResult, markAnswers } from "./marks.ts";

/** A student as a course's site knows them. */
export interface Owner {
  readonly name: string;
  readonly id: string;
  readonly site: CourseSite;
  readonly late: boolean;
}

/** One file that was handed in. */
export interface MarkedFile {
  readonly file: string;
  /** Null for a file that could not be marked. */
  readonly result: HomeworkResult | null;
  /** Why the file could not be marked. It is empty if it was. */
  readonly note: string;
  /** Missing if the file did not come from a site. Its student is then known by the id written in the file. */
  readonly owner?: Owner;
}

/** A file that cannot be read costs no other file its marks. Throws an InputError if a class's zip cannot be read. */
export async function markAnswerFiles(
  given: readonly GivenPath[],
): Promise<{ files: MarkedFile[]; unused: UnusedFile[] }> {
  const { submissions, unused: unusedOutsideSubmissions } = await readClass(given, ANSWER_FILE);
  const files: MarkedFile[] = [];
  const unused = [...unusedOutsideSubmissions];
  for (const submission of submissions) {
    const studentsFiles = await markSubmission(submission);
    const isMarked = studentsFiles.some(({ result }) => result);
    // Beside an answer file from a site, anything else is known to be the same student's, and needs no row.
    const counted = submission.site && isMarked ? studentsFiles.filter(({ result }) => result) : studentsFiles;
    files.push(...counted);
    // These are the files of the student's earlier attempts.
    unused.push(...submission.superseded);
    for (const each of studentsFiles) {
      if (!counted.includes(each)) unused.push({ path: each.file, reason: "it is no answer file" });
    }
  }
  // Files keep the order in which they were given. Those from one zip or folder are sorted by path.
  const placeOf = ({ file }: MarkedFile): number => given.findIndex(({ path }) => file.startsWith(path));
  const places = new Map(files.map((each) => [each, placeOf(each)]));
  files.sort((a, b) => (places.get(a) as number) - (places.get(b) as number) || (a.file < b.file ? -1 : 1));
  return { files, unused };
}

async function markSubmission(submission: Submission): Promise<MarkedFile[]> {
  const { name, id, site, late, path } = submission;
  const owner = site ? { name, id, site, late } : undefined;
  const marked: MarkedFile[] = [];
  for (const each of studentFilesOf(submission)) {
    // An item with children is a folder or a zip. `FIT.none` means that the name cannot be that of an answer file.
    if (each.item.children || fitOf(each.name, ANSWER_FILE) === FIT.none) continue;
    marked.push({ file: each.item.path, owner, ...(await markFile(each, submission)) });
  }
  for (const item of itemsOf(submission)) {
    // An item with a fault is a zip that cannot be opened.
    if (item.fault) marked.push({ file: item.path, owner, result: null, note: item.fault.message });
  }
  if (marked.length > 0) return marked;
  return [{ file: path, owner, result: null, note: `There is no answer file. ${describeHandIn(submission)}` }];
}

async function markFile({ file }: StudentFile, submission: Submission): Promise<Pick<MarkedFile, "result" | "note">> {
  if (file.size > MAX_FILE_BYTES) {
    return { result: null, note: `It is too large, past the limit of ${MAX_FILE_MEGABYTES} MB.` };
  }
  try {
    return { result: markAnswers(decodeText(await file.read(0, file.size))), note: "" };
  } catch (error) {
    const isClassZipDamaged = error instanceof ZipError && !isStudentsFault(error, submission);
    if (isClassZipDamaged || !(error instanceof InputError)) throw error;
    return { result: null, note: (error as InputError).message };
  }
}
