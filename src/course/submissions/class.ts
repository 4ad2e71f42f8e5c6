/**
 * Sorts the folders, zips and files that a class of students handed in into one submission for each student. Homework,
 * projects and tournaments all use it, in the app and on the command line.
 *
 * The files may be a download from a course's site (Canvas, Moodle or Blackboard), whose file names tell the student,
 * the attempt and lateness. Blackboard also adds a receipt, a text file that has the student's full name.
 */
import { groupBy } from "../../core/group-by.ts";
import { decodeText } from "../../core/text.ts";
import type { GivenPath } from "./entries.ts";
import { type StudentItem, SubmissionSorter } from "./layout.ts";
import { type CourseSite, type SiteName, studentInReceipt } from "./site-names.ts";
import { everythingIn, type FileTreeNode, treesOf, unusedIn } from "./tree.ts";
import type { UnusedFile } from "./unused.ts";
import { stemOf, type WantedFile } from "./wanted.ts";

const MAX_RECEIPT_BYTES = 2 ** 20;

/** All that one student handed in. */
export interface Submission {
  /** A label that is different for each student: the name, and then the id if there is one. */
  readonly student: string;
  readonly name: string;
  /** The student's id on the course's site. It is empty if the files did not come from a site. */
  readonly id: string;
  readonly site: CourseSite | null;
  readonly late: boolean;
  /** When the work was handed in, as 2026-10-01T10:00 on the site's clock. Only Blackboard's names tell it. */
  readonly handedIn: string | null;
  /** Of two submissions by one student, the later has the higher number. It is 0 unless the site's names tell it. */
  readonly order: number;
  /** The student's folder or zip, or else the first of their files. */
  readonly path: string;
  /** The files, folders and zips of the attempt that counts. */
  readonly parts: readonly SubmissionPart[];
  /** The files of earlier attempts. */
  readonly superseded: readonly UnusedFile[];
}

export interface SubmissionPart {
  /** A file, a folder or a zip. */
  readonly item: FileTreeNode;
  /** What the course's site put into the item's name. It is null if the name is not from a site. */
  readonly siteName: SiteName | null;
}

export interface ClassFiles {
  /** They are sorted by `student`. */
  readonly submissions: readonly Submission[];
  /** The files that belong to no student. */
  readonly unused: readonly UnusedFile[];
}

/**
 * Each given path may hold the work of many students or of one. `wanted` describes the file that they were asked for.
 * Submissions are told apart by file names, and `readCode` reads their code later. Throws an InputError if a zip that
 * may hold many students' work cannot be read.
 */
export async function readClass(given: readonly GivenPath[], wanted: WantedFile): Promise<ClassFiles> {
  const parentNames = given.map(({ parentName }) => parentName);
  const { studentItems, unused } = new SubmissionSorter(await treesOf(given), parentNames, wanted);
  // A site may list several items for one student. Any other item is a whole submission by itself.
  const byStudent = groupBy(studentItems, (studentItem) => {
    const { name, siteName } = studentItem;
    return siteName ? JSON.stringify([siteName.site, name, siteName.id]) : studentItem;
  });
  const found: FoundSubmission[] = [];
  for (const items of byStudent.values()) {
    found.push({ submission: await submissionOf(items), givenPath: items[0].givenPath });
  }
  const submissions = withDistinctLabels(found).sort((a, b) => (a.student < b.student ? -1 : 1));
  return { submissions, unused };
}

/** Reads a path that is known to hold one student's work, whatever is in it. */
export async function readOneStudent(given: GivenPath): Promise<Submission> {
  const [item] = await treesOf([given]);
  const name = item.file ? stemOf(item.name) : item.name;
  return submissionOf([{ item, name, siteName: null, classPath: "", givenPath: given.path }]);
}

async function submissionOf(studentItems: readonly StudentItem[]): Promise<Submission> {
  // Blackboard names each attempt. Otherwise, the items in one download from the site are one attempt. `classPath` is
  // the path of that download's folder or zip.
  const attempts = [...groupBy(studentItems, ({ siteName, classPath }) => siteName?.attempt ?? classPath).values()];
  attempts.sort(compareAttempts);
  const last = attempts[attempts.length - 1];
  const earlier = attempts.slice(0, -1).flat();
  const { siteName, item } = last[0];
  const { name, id } = (await receiptOf(last)) ?? { name: last[0].name, id: siteName?.id ?? "" };
  return {
    student: name === id ? id : `${name} ${id}`.trim(),
    name,
    id,
    site: siteName?.site ?? null,
    late: last.some((studentItem) => studentItem.siteName?.late),
    // Blackboard's 2026-10-01-10-00-00 becomes 2026-10-01T10:00.
    handedIn: siteName?.attempt?.replace(/-(\d\d)-(\d\d)-\d\d$/, "T$1:$2") ?? null,
    order: orderOf(last),
    path: item.path,
    parts: last.map((studentItem) => ({ item: studentItem.item, siteName: studentItem.siteName })),
    superseded: earlier.flatMap((studentItem) => unusedIn(studentItem.item, "a later attempt counts")),
  };
}

/** Where neither the site's names nor the files' dates tell two attempts apart, the one that was given last counts. */
function compareAttempts(a: readonly StudentItem[], b: readonly StudentItem[]): number {
  const dateOf = (studentItems: readonly StudentItem[]): number =>
    studentItems
      .flatMap(({ item }) => everythingIn(item))
      .reduce((latest, { file }) => Math.max(latest, file?.modified ?? 0), 0);
  return orderOf(a) - orderOf(b) || dateOf(a) - dateOf(b);
}

/** A number that grows with later attempts: Canvas's number for the upload, or the digits of Blackboard's time. */
function orderOf(attempt: readonly StudentItem[]): number {
  const numbers = attempt.map(
    ({ siteName }) => siteName?.upload ?? Number(siteName?.attempt?.replaceAll("-", "") ?? 0),
  );
  return Math.max(...numbers);
}

async function receiptOf(studentItems: readonly StudentItem[]): Promise<{ name: string; id: string } | null> {
  const file = studentItems.find(({ siteName }) => siteName?.page === "receipt")?.item.file;
  if (!file || file.size > MAX_RECEIPT_BYTES) return null;
  return studentInReceipt(decodeText(await file.read(0, file.size)));
}

interface FoundSubmission {
  readonly submission: Submission;
  /** The path that the user gave, under which the submission was found. */
  readonly givenPath: string;
}

/** Students with the same label get the place where their work was found added to it. */
function withDistinctLabels(found: readonly FoundSubmission[]): Submission[] {
  return [...groupBy(found, ({ submission }) => submission.student).values()].flatMap((namesakes) => {
    if (namesakes.length === 1) return namesakes[0].submission;
    const waysToNamePlaces = [
      namesakes.map(({ givenPath }) => givenPath),
      namesakes.map(({ submission }) => submission.path),
      // A zip can hold one name twice.
      namesakes.map(({ submission }, index) => `${submission.path} (${index + 1})`),
    ];
    const places = waysToNamePlaces.find((each) => new Set(each).size === namesakes.length) as string[];
    return namesakes.map(({ submission }, index) => ({
      ...submission,
      student: `${submission.student} in ${places[index]}`,
    }));
  });
}
