/**
 * Prepares one student's code for the search for copied work. It picks the source files to compare, and hashes their
 * fingerprints, which are short runs of tokens (see fingerprints.ts). The result is small, so that every student's can
 * be held in memory at once.
 */
import { decodeText } from "../../core/text.ts";
import type { GuestCode, Language } from "../../guests/code.ts";
import { fingerprintsIn } from "./fingerprints.ts";

/** A solution has a few thousand characters. Past this many, the rest of a submission is not compared. */
export const MAX_COMPARED_CHARACTERS = 50_000;

const EXTENSIONS = { python: /\.py$/i, js: /\.m?js$/i };
const IMPORT_LINE = /^.*\b(?:import|from|require)\b.*$/gm;

export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

export interface ComparableCode {
  readonly language: Language;
  /** The main file comes first. */
  readonly files: readonly SourceFile[];
  /** The hashes of its fingerprints, in rising order, each once. */
  readonly hashes: Float64Array;
}

export function comparableOf(code: GuestCode): ComparableCode {
  const { language } = code;
  const files = sourceFilesOf(code);
  const hashes = new Set<number>();
  for (const { text } of files) {
    for (const { hash } of fingerprintsIn(text, language)) hashes.add(hash);
  }
  return { language, files, hashes: Float64Array.from(hashes).sort() };
}

/** The main file and the files that it imports, directly or not. Tests and old drafts beside it are left out. */
function sourceFilesOf({ language, main, files }: GuestCode): SourceFile[] {
  const notYetImported = new Set(Object.keys(files).filter((path) => path !== main && EXTENSIONS[language].test(path)));
  const waiting = [main];
  const sources: SourceFile[] = [];
  let charactersLeft = MAX_COMPARED_CHARACTERS;
  // The loop also visits the files that are added to `waiting` on the way.
  for (const path of waiting) {
    if (charactersLeft === 0) break;
    const text = decodeText(files[path]).slice(0, charactersLeft).replace(/\r\n?/g, "\n");
    charactersLeft -= text.length;
    sources.push({ path, text });

    const importedWords = new Set(text.match(IMPORT_LINE)?.join(" ").match(/\w+/g));
    for (const helper of notYetImported) {
      if (!importedWords.has(moduleNameOf(helper))) continue;
      notYetImported.delete(helper);
      waiting.push(helper);
    }
  }
  return sources;
}

/** The last word of the name by which a file is imported: "heap" for lib/my-heap.mjs or heap/__init__.py. */
function moduleNameOf(path: string): string {
  const withoutEnding = path.replace(/(\/__init__)?\.\w+$/, "");
  return withoutEnding.split(/\W+/).at(-1) ?? "";
}
