/**
 * Loads the code for a programming project that is shipped with Ghostlight, and that any student can therefore read.
 * The search for copied work ignores what is in the starter, which is the file that students begin with. It reports
 * code that is like one of the solutions.
 */
import { encodeText } from "../../core/text.ts";
import { LANGUAGES, type Language } from "../../guests/code.ts";
import { partsOfCode } from "../projects/handouts.ts";
import { type ComparableCode, comparableOf } from "./comparable.ts";

export interface ShippedCode {
  readonly starter: ComparableCode;
  readonly solutions: readonly ComparableCode[];
}

/** Reads a file that comes with Ghostlight, by its path from the top of the package. */
export type ReadShipped = (path: string) => Promise<string>;

/** Returns the project's code in each language. */
export async function shippedCodeOf(project: string, read: ReadShipped): Promise<ShippedCode[]> {
  async function shippedIn(language: Language): Promise<ShippedCode> {
    const extension = language === "python" ? "py" : "mjs";
    const comparable = (main: string, text: string): ComparableCode =>
      comparableOf({ language, main, files: { [main]: encodeText(text) } });

    const solutions: ComparableCode[] = [];
    // Each project comes with two different solutions.
    for (const name of [project, `${project}-second`]) {
      const path = `test/projects/solutions/${name}.${extension}`;
      const text = await read(path);
      // A project has two parts. A student may copy just one, so each part is also compared by itself.
      for (const piece of new Set([text, ...partsOfCode(text)])) solutions.push(comparable(path, piece));
    }
    const starterPath = `projects/${project}/starter.${extension}`;
    return { starter: comparable(starterPath, await read(starterPath)), solutions };
  }
  return Promise.all(LANGUAGES.map(shippedIn));
}
