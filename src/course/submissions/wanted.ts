/**
 * Describes the file that students were asked to hand in, such as search.py. Students and course sites rename files, so
 * this also rates how well another name fits the wanted one.
 */
import { withoutCopySuffixes } from "./site-names.ts";

export interface WantedFile {
  /** The name of the file without its extension, such as "search" or "bot". */
  readonly stem: string;
  /** The allowed extensions, in lower case and without dots. The first two are named in messages. */
  readonly extensions: readonly string[];
  /** Whether a file with any extension but .csv may be the work too, so that its content has to decide. */
  readonly mayBeRenamed?: boolean;
  /** The limit on one student's code and data together. */
  readonly megabytes: number;
  /** Matches the paths of files that Ghostlight wrote beside the work, and which are no part of it. */
  readonly byProducts?: RegExp;
}

export function projectFile(projectId: string): WantedFile {
  return { stem: projectId, extensions: ["py", "mjs", "js"], megabytes: 4 };
}

/** A student's answers to homework. */
export const ANSWER_FILE: WantedFile = { stem: "answers", extensions: ["json"], mayBeRenamed: true, megabytes: 4 };

/** A program that plays a game, as for a tournament. */
export const BOT_FILE: WantedFile = {
  stem: "bot",
  extensions: ["py", "mjs", "js", "ts", "mts", "cjs", "cts"],
  megabytes: 64,
};

/** From the best fit to the worst: search.py, search-1.py, ada_search.py, mine.py, test_search.py, notes.txt. */
export const FIT = { exact: 0, copy: 1, prefixed: 2, other: 3, test: 4, none: 5 } as const;

/** Returns one of the values of FIT. A lower number is a better fit. */
export function fitOf(fileName: string, { stem, extensions, mayBeRenamed }: WantedFile): number {
  const name = fileName.toLowerCase();
  const extension = extensionOf(name);
  if (!extensions.includes(extension)) return mayBeRenamed && extension !== "csv" ? FIT.other : FIT.none;
  if (stemOf(name) === stem) return FIT.exact;
  const plainStem = stemOf(withoutCopySuffixes(name));
  if (plainStem === stem) return FIT.copy;
  if (/^(tests?|conftest)(_|$)|[._]test$/.test(plainStem)) return FIT.test;
  return ["_", "-", " "].some((separator) => plainStem.endsWith(separator + stem)) ? FIT.prefixed : FIT.other;
}

export function extensionOf(fileName: string): string {
  return /\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? "";
}

export function stemOf(fileName: string): string {
  return fileName.replace(/\.\w+$/, "");
}
