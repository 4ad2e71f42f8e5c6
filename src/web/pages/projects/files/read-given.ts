/** Sorts what a student opens or drops into a main file and helpers: loose files, a folder, or a zip. */
import { InputError } from "../../../../core/errors.ts";
import { decodeText } from "../../../../core/text.ts";
import type { FileEntry, Given } from "../../../../course/submissions/entries.ts";
import { everythingIn, type Item, treesOf } from "../../../../course/submissions/tree.ts";
import { FIT, fitOf, projectFile } from "../../../../course/submissions/wanted.ts";
import type { Language } from "../../../../guests/code.ts";
import { languageOf } from "./student-files.ts";

/** A browser stores about 5 MB for the whole app. */
const MAX_MEGABYTES = 1;
const NOT_THE_STUDENTS = /(^|\/)(debug|node_modules)\//;

export interface OpenedFile {
  readonly language: Language;
  /** From the main file's folder. */
  readonly path: string;
  readonly text: string;
  readonly isMain: boolean;
}

interface Found {
  readonly path: string;
  readonly name: string;
  readonly file: FileEntry;
}

/**
 * If no file has the project's name, `looksLikeMain` decides for each.
 * Several students' work is refused with the code "two-files".
 */
export async function readGiven(
  given: readonly Given[],
  projectId: string,
  looksLikeMain: (file: Omit<OpenedFile, "isMain">) => boolean,
): Promise<OpenedFile[]> {
  const trees = await treesOf(given);
  const fault = trees.find((tree) => tree.fault)?.fault;
  if (fault) throw fault;
  const found = trees.flatMap(codeIn);
  if (found.length === 0) throw noCodeIn(trees);
  const mains = nearestMains(found, projectId);
  const wanted = found.flatMap((each) => {
    const language = languageOf(each.name) as Language;
    const main = mains.get(language);
    const folder = main?.path.slice(0, -main.name.length) ?? "";
    return each.path.startsWith(folder) ? { ...each, language, path: each.path.slice(folder.length), main } : [];
  });
  if (wanted.reduce((bytes, { file }) => bytes + file.size, 0) > MAX_MEGABYTES * 2 ** 20) {
    throw new InputError("too-large", `That is too much code: the limit is ${MAX_MEGABYTES} MB.`);
  }

  const opened: OpenedFile[] = [];
  for (const { language, path, file, main } of wanted) {
    const text = decodeText(await file.read(0, file.size)).replace(/\r\n?/g, "\n");
    const isMain = main ? file === main.file : looksLikeMain({ language, path, text });
    const rival = opened.find((other) => isMain && other.isMain && other.language === language);
    if (rival) throw twoMains(rival.path, path);
    opened.push({ language, path: path.replace(/\w+$/, (extension) => extension.toLowerCase()), text, isMain });
  }
  return opened;
}

/** The files of code, by their paths inside the folder or the zip that was given. */
function codeIn(tree: Item): Found[] {
  return everythingIn(tree).flatMap(({ path, name, file }) => {
    const inside = tree.children ? path.slice(tree.path.length + 1) : name;
    return file && languageOf(name) && !NOT_THE_STUDENTS.test(inside) ? { path: inside, name, file } : [];
  });
}

/** In each language, the file whose name fits the project best, among those that lie nearest the top. */
function nearestMains(found: readonly Found[], projectId: string): Map<Language, Found> {
  const fitOfFile = ({ name }: Found): number => fitOf(name, projectFile(projectId));
  const compare = (a: Found, b: Found): number =>
    a.path.split("/").length - b.path.split("/").length || fitOfFile(a) - fitOfFile(b);
  const named = found.filter((each) => fitOfFile(each) <= FIT.copy);
  const mains = new Map<Language, Found>();
  for (const each of named.sort(compare)) {
    const language = languageOf(each.name) as Language;
    const best = mains.get(language);
    if (!best) mains.set(language, each);
    else if (compare(best, each) === 0) throw twoMains(best.path, each.path);
  }
  return mains;
}

function noCodeIn(trees: readonly Item[]): InputError {
  const [{ name, children }] = trees;
  const isOneFile = trees.length === 1 && !children;
  return new InputError("no-files", isOneFile ? `${name} is not a .py or .mjs file.` : "There is no .py or .mjs file.");
}

function twoMains(first: string, second: string): InputError {
  return new InputError("two-files", `It is not clear which is your main file: ${first} or ${second}.`);
}
