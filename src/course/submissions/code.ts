/**
 * Chooses which of a student's files is the one to run (the main file), and reads it with its helpers, which are the
 * other code and data in its folder. `wanted` describes the file that was asked for, such as search.py, and a file's
 * fit says how well its name matches that. A lower fit is a better match: exact (search.py), then a copy (search-1.py),
 * then prefixed (ada_search.py), and last none. A file's `item` is its node in the tree of folders and zips, and its
 * `file` reads its bytes. A `site` is where the work was handed in, such as Canvas.
 */
import { InputError } from "../../core/errors.ts";
import type { GuestCode } from "../../guests/code.ts";
import type { Submission } from "./class.ts";
import { describeHandIn, isStudentsFault, itemsOf, type StudentFile, studentFilesOf } from "./files.ts";
import { withoutCopySuffixes } from "./site-names.ts";
import { unusedIn } from "./tree.ts";
import type { UnusedFile } from "./unused.ts";
import { extensionOf, FIT, fitOf, type WantedFile } from "./wanted.ts";

/** Reports, pictures and recordings are most of the bytes that students hand in, and no code needs them. */
const DOCUMENT = /\.(pdf|docx?|pptx?|xlsx?|od[tps]|rtf|pages|png|jpe?g|gif|heic|mp[34]|mov|webm|mkv|avi)$/i;
const MAX_LISTED_FILES = 4;

export type CodeReading = {
  /** Why there is no code, or what a teacher should know about the choice of files. It is often empty. */
  readonly note: string;
  /** The student's files that were not read, each with the reason. */
  readonly unused: readonly UnusedFile[];
} & (
  | { readonly code: GuestCode; readonly mainPath: string; readonly problem?: undefined }
  | { readonly code: null; readonly mainPath?: undefined; readonly problem: InputError }
);

/**
 * A problem with the student's own files is returned. An error of the disk, or of the zip that holds all students'
 * work, is thrown. Read one submission at a time, because only the zip that was read last is kept unpacked.
 */
export async function readCode(submission: Submission, wanted: WantedFile): Promise<CodeReading> {
  const noCode = (problem: InputError): CodeReading => ({
    code: null,
    problem,
    note: problem.message,
    unused: unusedOf(submission, new Set(), "there is no file to run"),
  });
  // By-products are files that Ghostlight itself wrote beside the student's work.
  const files = studentFilesOf(submission).filter((file) => !wanted.byProducts?.test(pathOf(file)));
  const choice = chooseMain(submission, files, wanted);
  if (choice instanceof InputError) return noCode(choice);
  const { main } = choice;
  if (main.file.size > wanted.megabytes * 2 ** 20) {
    return noCode(new InputError("too-large", `${pathOf(main)} is larger than the limit of ${wanted.megabytes} MB.`));
  }

  const { helpers, tooLarge } = chooseHelpers(main, files, wanted);
  const mainName = nameToLoad(main.name, wanted);
  const contents = new Map<string, Uint8Array>();
  try {
    for (const helper of helpers)
      contents.set(pathRelativeTo(main, helper), await helper.file.read(0, helper.file.size));
    contents.set(mainName, await main.file.read(0, main.file.size));
  } catch (error) {
    if (isStudentsFault(error, submission)) return noCode(error);
    throw error;
  }
  // Canvas renames util.py to util-1.py when it is uploaded again, but level-1.txt may be a file's true name.
  // So such a file is offered under both names.
  for (const [path, bytes] of [...contents].reverse()) {
    const original = withoutCopySuffixes(path);
    if (submission.site === "canvas" && !contents.has(original)) contents.set(original, bytes);
  }

  const notes = [choice.note];
  if (tooLarge.length > 0) notes.push(`Left out, past the limit of ${wanted.megabytes} MB: ${listOf(tooLarge, ", ")}.`);
  const used = new Set([main, ...helpers].map(({ item }) => item.path));
  const language = extensionOf(main.name) === "py" ? "python" : "js";
  return {
    code: { language, main: mainName, files: Object.fromEntries(contents) },
    mainPath: main.item.path,
    note: notes.join(" ").trim(),
    unused: unusedOf(submission, used, "the code does not need it"),
  };
}

/** Of the files with the wanted name, the one in the fewest folders counts. If there is none, the best fit counts. */
function chooseMain(
  submission: Submission,
  files: readonly StudentFile[],
  wanted: WantedFile,
): { main: StudentFile; note: string } | InputError {
  const candidates = files.filter(({ folders }) => !folders.includes("node_modules"));
  const fitOfFile = ({ name }: StudentFile): number => fitOf(name, wanted);
  // Messages name only the first two of the allowed extensions.
  const standardNames = wanted.extensions.slice(0, 2).map((extension) => `${wanted.stem}.${extension}`);
  const missing = `There is no ${standardNames.join(" or ")}`;

  const named = candidates.filter((each) => fitOfFile(each) <= FIT.copy);
  if (named.length > 0) {
    const nearest = filesWithLowest(named, ({ folders }) => folders.length);
    const best = filesWithLowest(nearest, fitOfFile);
    if (best.length > 1) {
      return new InputError("two-files", `It is not clear which file counts: ${listOf(best, " or ")}.`);
    }
    const others = named.filter((each) => each !== best[0]);
    return {
      main: best[0],
      note: others.length > 0 ? `${pathOf(best[0])} counts, and not ${listOf(others, " or ")}.` : "",
    };
  }

  const brokenZip = itemsOf(submission).find(({ fault }) => fault)?.fault;
  if (brokenZip) return brokenZip;
  const best = filesWithLowest(candidates, fitOfFile).filter((each) => fitOfFile(each) !== FIT.none);
  if (best.length === 0) return new InputError("no-files", `${missing}. ${describeHandIn(submission)}`);
  if (best.length > 1) {
    return new InputError("two-files", `${missing} to say which file counts: ${listOf(best, " or ")}.`);
  }
  // Outside a course's site, one loose file such as ada.py can be a student's whole submission.
  const isNamedAfterStudent = submission.site === null && submission.path === best[0].item.path;
  const isExpected = isNamedAfterStudent || fitOfFile(best[0]) === FIT.prefixed;
  return { main: best[0], note: isExpected ? "" : `${missing}, so ${pathOf(best[0])} counts.` };
}

/** The files in the main file's folder and below it. Code comes first within the limit, and then the smallest data. */
function chooseHelpers(
  main: StudentFile,
  files: readonly StudentFile[],
  wanted: WantedFile,
): { helpers: StudentFile[]; tooLarge: StudentFile[] } {
  const isCode = ({ name }: StudentFile): boolean => fitOf(name, wanted) !== FIT.none;
  const zips = files.filter(({ item }) => item.children && !main.item.path.startsWith(`${item.path}/`));
  const candidates = files.filter(
    (each) =>
      each !== main &&
      main.folders.every((folder, depth) => each.folders[depth] === folder) &&
      !DOCUMENT.test(each.name) &&
      // A zip beside the code is data, such as a network's weights, and is handed over packed.
      !zips.some(({ item }) => each.item.path.startsWith(`${item.path}/`)),
  );
  candidates.sort((a, b) => Number(isCode(b)) - Number(isCode(a)) || a.file.size - b.file.size);

  const helpers: StudentFile[] = [];
  const tooLarge: StudentFile[] = [];
  let bytesLeft = wanted.megabytes * 2 ** 20 - main.file.size;
  for (const each of candidates) {
    if (each.file.size > bytesLeft) {
      tooLarge.push(each);
      continue;
    }
    bytesLeft -= each.file.size;
    helpers.push(each);
  }
  return { helpers, tooLarge };
}

/** SEARCH (1).PY is loaded as search.py, so that messages and imports use the name that the student knows. */
function nameToLoad(name: string, wanted: WantedFile): string {
  const extension = extensionOf(name);
  if (fitOf(name, wanted) <= FIT.copy) return `${wanted.stem}.${extension}`;
  return name.replace(/\w+$/, extension);
}

/**
 * Lists the files that were not read, with those of earlier attempts (`superseded`). A receipt is Blackboard's own
 * file, and is not listed.
 */
function unusedOf(submission: Submission, used: ReadonlySet<string>, reason: string): UnusedFile[] {
  const parts = submission.parts.filter(({ siteName }) => siteName?.page !== "receipt");
  const all = parts.flatMap(({ item }) => unusedIn(item, reason));
  return [...submission.superseded, ...all.filter(({ path }) => !used.has(path))];
}

/** All the files that share the lowest measure. */
function filesWithLowest(files: readonly StudentFile[], measure: (file: StudentFile) => number): StudentFile[] {
  const least = files.reduce((low, file) => Math.min(low, measure(file)), Number.POSITIVE_INFINITY);
  return files.filter((file) => measure(file) === least);
}

function pathOf({ folders, name }: StudentFile): string {
  return [...folders, name].join("/");
}

function pathRelativeTo(main: StudentFile, { folders, name }: StudentFile): string {
  return [...folders.slice(main.folders.length), name].join("/");
}

/** Names the first few files for a message. */
function listOf(files: readonly StudentFile[], separator: string): string {
  const paths = files.slice(0, MAX_LISTED_FILES).map(pathOf);
  if (files.length > paths.length) paths.push(`${files.length - paths.length} more`);
  return paths.join(separator);
}
