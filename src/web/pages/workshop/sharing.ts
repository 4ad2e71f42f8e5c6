/**
 * Turns a program from the workshop (the page on which users write code) into a link or a file, and reads it back. A
 * program is a user's bot, or a rule that steers a ghost, with the names of its game and its ghost. Nothing here runs
 * it.
 */
import * as v from "valibot";
import { InputError } from "../../../core/errors.ts";
import { packText, unpackText } from "../../../links/pack.ts";
import { edited as editedError, tooNew as tooNewError } from "../../../replay/refusals.ts";
import { fullLink } from "../../router.ts";
import { PROGRAM, type WorkshopProgram } from "../../storage/items/workshop-drafts.ts";
import { readFileText } from "../../ui/files.ts";
import { slugOf } from "../../ui/text.ts";

const VERSION = 1;
/** Matches the comment at the end of a downloaded file, which names its game and its ghost. */
const FOOTER = /\n(?:\/\/|#) ghostlight-workshop \d+: game ([a-z-]+), ghost ([a-z]+) *(?:\n$|(?=\n)|$)/;

export function linkTo({ name, kind, game, ghost, code, language }: WorkshopProgram): string {
  return fullLink("workshop", {
    code: packText(JSON.stringify({ version: VERSION, name, kind, game, ghost, code, language })),
  });
}

export function programFromLink(param: string): WorkshopProgram {
  const data = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })),
    unpackText(param),
  );
  if (data.success && data.output.version > VERSION) {
    // The message says that this link has a newer workshop version than the app knows.
    throw tooNewError("link", "workshop", data.output.version, VERSION);
  }
  const program = v.safeParse(PROGRAM, data.output);
  if (!program.success) throw editedError("link", "it holds no code for the workshop");
  return { ...program.output, code: withPlainLineEnds(program.output.code) };
}

/** A program as a file. What it plays goes in a last line, so that the other lines keep their numbers. */
export function fileTextOf({ code, game, ghost, language }: WorkshopProgram): string {
  const commentMark = language === "python" ? "#" : "//";
  return `${code}\n${commentMark} ghostlight-workshop ${VERSION}: game ${game}, ghost ${ghost}\n`;
}

/** Reads a program from a file. If the file does not say what it plays, that is taken from the draft that is open. */
export async function programFromFile(file: File, openProgram: WorkshopProgram): Promise<WorkshopProgram> {
  const text = withPlainLineEnds(await readFileText(file));
  const [, game = openProgram.game, ghost = openProgram.ghost] = FOOTER.exec(text) ?? [];
  const code = text.replace(FOOTER, "");
  const name = file.name.replace(/\.\w+$/, "");
  if (/\.py$/i.test(file.name)) return { name, kind: "bot", game, ghost, code, language: "python" };
  if (code.includes("\0") || !/\bexport\b/.test(code)) {
    throw new InputError(
      "bad-bot",
      `${file.name} is not a bot or a ghost rule: those are JavaScript with an export, or a .py file.`,
    );
  }
  if (/\.m?ts$/i.test(file.name)) {
    throw new InputError(
      "bad-bot",
      `${file.name} is TypeScript. The workshop runs JavaScript; "ghostlight run" takes both.`,
    );
  }
  // A ghost rule exports a function called `target`, and a bot is a default export.
  const exportsTarget = /^\s*export\s+(function|const|let)\s+target\b/m.test(code);
  const exportsDefault = /^\s*export\s+default\b/m.test(code);
  const kind = exportsTarget && !exportsDefault ? "rule" : "bot";
  return { name, kind, game, ghost, code };
}

/** The name of a downloaded program. JavaScript gets .mjs, which Node takes for a module wherever the file lies. */
export function fileNameOf({ name, kind, language }: WorkshopProgram): string {
  return `${slugOf(name.toLowerCase()) || kind}.${language === "python" ? "py" : "mjs"}`;
}

// CodeMirror changes line ends in the same way, and the code that runs must be the code that is shown.
function withPlainLineEnds(code: string): string {
  return code.replace(/\r\n?|[\u2028\u2029]/g, "\n");
}
