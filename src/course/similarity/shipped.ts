/** The code that comes with Ghostlight, which any student can read: each project's starters and solutions. */
import { encodeText } from "../../core/text.ts";
import { LANGUAGES, type Language } from "../../guests/code.ts";
import { type ComparableCode, comparableOf } from "./comparable.ts";

export interface ShippedCode {
  readonly starter: ComparableCode;
  readonly solution: ComparableCode;
}

/** Reads a file that comes with Ghostlight, by its path from the top of the package. */
export type ReadShipped = (path: string) => Promise<string>;

export async function shippedCodeOf(project: string, read: ReadShipped): Promise<ShippedCode[]> {
  async function load(stem: string, language: Language): Promise<ComparableCode> {
    const main = `${stem}.${language === "python" ? "py" : "mjs"}`;
    return comparableOf({ language, main, files: { [main]: encodeText(await read(main)) } });
  }
  return Promise.all(
    LANGUAGES.map(async (language) => ({
      starter: await load(`projects/${project}/starter`, language),
      solution: await load(`test/projects/solutions/${project}`, language),
    })),
  );
}
