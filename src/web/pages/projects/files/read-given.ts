/**
 * Reads the loose files, folder or zip that a student opens on a programming project's page. It finds the main file,
 * which is the one that is checked, and takes the other code in or below that file's folder as helper files.
 */

import { InputError } from "../../../../core/errors.ts";
import { decodeText } from "../../../../core/text.ts";
import type { FileEntry, GivenPath } from "../../../../course/submissions/entries.ts";
import { everythingIn, type FileTreeNode, treesOf } from "../../../../course/submissions/tree.ts";
import { FIT, fitOf, projectFile } from "../../../../course/submissions/wanted.ts";
import type { Language } from "../../../../guests/code.ts";
import { languageOf } from "./student-files.ts";

/** A browser stores about 5 MB for the whole app. */
const MAX_MEGABYTES = 1;
/** These folders hold code that the student did not write. */
const IGNORED_FOLDERS = /(^|\/)(debug|node_modules)\//;

export interface OpenedFile {
  readonly language: Language;
  /** The path, relative to the main file's folder. */
  readonly path: string;
  readonly text: string;
  readonly isMain: boolean;
}

/** A file of code that has not been read yet. */
interface CodeFile {
  /** The path inside the folder or zip that was opened. */
  readonly path: string;
  readonly name: string;
  readonly file: FileEntry;
}

/**
 * The main file is the one that is named after the project. If there is none, `looksLikeMain` decides for each file.
 * Several students' work is refused with the code "two-files".
 */
export async function readGiven(
  given: readonly GivenPath[],
  projectId: string,
  looksLikeMain: (file: Omit<OpenedFile, "isMain">) => boolean,
): Promise<OpenedFile[]> {
  const trees = await treesOf(given);
  const fault = trees.find((tree) => tree.fault)?.fault;
  if (fault) throw fault;
  const found = trees.flatMap(codeFilesIn);
  if (found.length === 0) throw noCodeError(trees);
  const mains = findMainFiles(found, projectId);
  const wanted = found.flatMap((each) => {
    const language = languageOf(each.name) as Language;
    const main = mains.get(language);
    const folder = main?.path.slice(0, -main.name.length) ?? "";
    if (!each.path.startsWith(folder)) return [];
    return { ...each, language, path: each.path.slice(folder.length), main };
  });
  const totalBytes = wanted.reduce((bytes, { file }) => bytes + file.size, 0);
  if (totalBytes > MAX_MEGABYTES * 2 ** 20) {
    throw new InputError("too-large", `That is too much code: the limit is ${MAX_MEGABYTES} MB.`);
  }

  const opened: OpenedFile[] = [];
  for (const { language, path, file, main } of wanted) {
    const text = decodeText(await file.read(0, file.size)).replace(/\r\n?/g, "\n");
    const isMain = main ? file === main.file : looksLikeMain({ language, path, text });
    const otherMain = opened.find((other) => isMain && other.isMain && other.language === language);
    if (otherMain) throw twoMainFilesError(otherMain.path, path);
    const withLowerCaseExtension = path.replace(/\w+$/, (extension) => extension.toLowerCase());
    opened.push({ language, path: withLowerCaseExtension, text, isMain });
  }
  return opened;
}

/** Lists the Python and JavaScript files in a folder or a zip. `tree` may also be a single file. */
function codeFilesIn(tree: FileTreeNode): CodeFile[] {
  return everythingIn(tree).flatMap(({ path, name, file }) => {
    const inside = tree.children ? path.slice(tree.path.length + 1) : name;
    return file && languageOf(name) && !IGNORED_FOLDERS.test(inside) ? { path: inside, name, file } : [];
  });
}

/** Finds the main file for each language: the least deeply nested one that is named after the project. */
function findMainFiles(found: readonly CodeFile[], projectId: string): Map<Language, CodeFile> {
  // A lower fit is better. `FIT.copy` is the fit of a numbered copy, such as search-1.py for search.py.
  const fitOfFile = ({ name }: CodeFile): number => fitOf(name, projectFile(projectId));
  const depthOf = ({ path }: CodeFile): number => path.split("/").length;
  const compare = (a: CodeFile, b: CodeFile): number => depthOf(a) - depthOf(b) || fitOfFile(a) - fitOfFile(b);
  const named = found.filter((each) => fitOfFile(each) <= FIT.copy);
  const mains = new Map<Language, CodeFile>();
  for (const each of named.sort(compare)) {
    const language = languageOf(each.name) as Language;
    const best = mains.get(language);
    if (!best) mains.set(language, each);
    else if (compare(best, each) === 0) throw twoMainFilesError(best.path, each.path);
  }
  return mains;
}

function noCodeError(trees: readonly FileTreeNode[]): InputError {
  const [{ name, children }] = trees;
  const isOneFile = trees.length === 1 && !children;
  return new InputError("no-files", isOneFile ? `${name} is not a .py or .mjs file.` : "There is no .py or .mjs file.");
}

function twoMainFilesError(first: string, second: string): InputError {
  return new InputError("two-files", `It is not clear which is your main file: ${first} or ${second}.`);
}
