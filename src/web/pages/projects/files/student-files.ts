/**
 * Describes a student's code for one programming project in one language: a main file, and any helper files that it
 * imports. The functions here convert that code for running, hash it, and check the names of new helper files.
 */

import { InputError } from "../../../../core/errors.ts";
import { encodeText } from "../../../../core/text.ts";
import type { GuestCode, Language } from "../../../../guests/code.ts";
import { hashText } from "../../../../replay/hash.ts";

export interface StudentFiles {
  readonly language: Language;
  /** The path of the main file. */
  readonly main: string;
  /** The main file and its helpers, by path. */
  readonly texts: Readonly<Record<string, string>>;
}

export const EXTENSIONS = { python: "py", js: "mjs" } as const;

const MAX_NAME_CHARACTERS = 60;

export function languageOf(fileName: string): Language | null {
  if (/\.py$/i.test(fileName)) return "python";
  return /\.m?js$/i.test(fileName) ? "js" : null;
}

export function encodeFiles(texts: StudentFiles["texts"]): GuestCode["files"] {
  return Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, encodeText(text)]));
}

/** Converts the files to the form in which a guest, the sandboxed worker that runs them, takes them. */
export function guestCodeOf({ language, main, texts }: StudentFiles): GuestCode {
  return { language, main, files: encodeFiles(texts) };
}

/** Hashes all the code, so that the page can tell whether it has changed since it was checked. */
export function codeHashOf({ main, texts }: StudentFiles): string {
  const helpers = Object.entries(texts).filter(([path]) => path !== main);
  return hashText(texts[main] + helpers.sort().flat().join("\0"));
}

/** The path for a helper file whose name the user has typed, with or without its extension. */
export function helperPathFrom(typed: string, language: Language, takenPaths: readonly string[]): string {
  const name = typed.trim();
  const extension = /\.\w+$/.exec(name)?.[0] ?? "";
  if (extension !== "" && languageOf(name) !== language) {
    throw new InputError("bad-name", `The name must end in .${EXTENSIONS[language]}.`);
  }
  const stem = name.slice(0, name.length - extension.length);
  const validPathPart = language === "python" ? /^[a-z_]\w*$/i : /^\w[\w-]*$/;
  if (stem.length > MAX_NAME_CHARACTERS || !stem.split("/").every((part) => validPathPart.test(part))) {
    const rule = `Use up to ${MAX_NAME_CHARACTERS} letters, digits and underscores, and start with a letter`;
    throw new InputError("bad-name", `${rule}, so that your code can import the file.`);
  }
  if (/^debug\//i.test(stem)) throw new InputError("bad-name", "The folder debug is for debug scripts.");
  const path = stem + (extension.toLowerCase() || `.${EXTENSIONS[language]}`);
  // On most teachers' disks, names that differ only in case are one file.
  const taken = takenPaths.find((each) => each.toLowerCase() === path.toLowerCase());
  if (taken) throw new InputError("bad-name", `You already have a file called ${taken}.`);
  return path;
}

/** The line with which the main file uses a helper. */
export function importLineFor(path: string): string {
  if (languageOf(path) === "js") return `import { name } from "./${path}";`;
  return `from ${path.replace(/\.py$/, "").replaceAll("/", ".")} import name`;
}
