/** What a class was asked to hand in, and how well a file's name fits it. */
import { withoutCopySuffixes } from "./site-names.ts";

export interface Wanted {
  /** The name of the file without its extension, such as "search" or "bot". */
  readonly stem: string;
  /** In lower case and without dots. The first two are named in messages. */
  readonly extensions: readonly string[];
  /** Whether a file of another type may be the work too, as its content tells. A table of marks never is. */
  readonly mayBeRenamed?: boolean;
  /** The limit on one student's code and data together. */
  readonly megabytes: number;
  /** Matches the paths of files that Ghostlight wrote beside the work, and which are no part of it. */
  readonly byProducts?: RegExp;
}

export function projectFile(projectId: string): Wanted {
  return { stem: projectId, extensions: ["py", "mjs", "js"], megabytes: 4 };
}

export const ANSWER_FILE: Wanted = { stem: "answers", extensions: ["json"], mayBeRenamed: true, megabytes: 4 };

export const BOT_FILE: Wanted = {
  stem: "bot",
  extensions: ["py", "mjs", "js", "ts", "mts", "cjs", "cts"],
  megabytes: 64,
};

/** From the best fit to the worst: search.py, search-1.py, ada_search.py, mine.py, test_search.py, notes.txt. */
export const FIT = { exact: 0, copy: 1, prefixed: 2, other: 3, test: 4, none: 5 } as const;

export function fitOf(fileName: string, { stem, extensions, mayBeRenamed }: Wanted): number {
  const name = fileName.toLowerCase();
  if (!extensions.includes(extensionOf(name)))
    return mayBeRenamed && extensionOf(name) !== "csv" ? FIT.other : FIT.none;
  if (stemOf(name) === stem) return FIT.exact;
  const plainStem = stemOf(withoutCopySuffixes(name));
  if (plainStem === stem) return FIT.copy;
  if (/^(tests?|conftest)(_|$)|[._]test$/.test(plainStem)) return FIT.test;
  return ["_", "-", " "].some((sign) => plainStem.endsWith(sign + stem)) ? FIT.prefixed : FIT.other;
}

export function extensionOf(fileName: string): string {
  return /\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? "";
}

export function stemOf(fileName: string): string {
  return fileName.replace(/\.\w+$/, "");
}
