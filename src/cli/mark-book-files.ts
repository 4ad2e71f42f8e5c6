/**
 * Declares the flags and reads the files that the two marking commands, `grade` and `project mark`, share. A mark book
 * is our own CSV of students' marks. A gradebook is the table that Canvas or Moodle exports, which we fill in.
 */
import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { InputError } from "../core/errors.ts";
import { decodeText } from "../core/text.ts";
import { type Gradebook, isGradebook, MAX_GRADEBOOK_MEGABYTES, readGradebook } from "../course/marks/gradebook.ts";
import { type BookFormat, isMarkBook } from "../course/marks/mark-book-csv.ts";
import { type FileKind, readFileBytes } from "./files.ts";

/** The limit on an earlier run's output. It is high, because one such file holds every student's code and results. */
const MAX_EARLIER_MEGABYTES = 400;

export interface GradebookFlags {
  readonly gradebook?: string;
  readonly column?: string;
  readonly scale?: boolean;
  readonly latePenalty?: number;
}

export function withGradebookFlags(command: Command): Command {
  return command
    .option("--gradebook <file>", "fill in a copy of Canvas's exported gradebook or Moodle's grading worksheet")
    .option("--column <name>", "the gradebook's column to fill (default: the title of the work)")
    .option("--scale", "convert the marks to the points that the gradebook's column has")
    .option("--late-penalty <percent>", "take this from the score of late work", parsePercentage);
}

function parsePercentage(text: string): number {
  const [, digits] = /^\s*(\d+(?:\.\d+)?)\s*%?\s*$/.exec(text) ?? [];
  if (digits !== undefined && Number(digits) <= 100) return Number(digits);
  throw new InvalidArgumentError("It must be a number from 0 to 100.");
}

/** Tells files.ts how to recognize a gradebook, so that it writes over no other kind of file. */
export const GRADEBOOK_FILE: FileKind = { name: "a gradebook", recognizes: (bytes) => isGradebook(decodeText(bytes)) };

/** Tells files.ts how to recognize a mark book of this format. */
export function markBookFile(format: BookFormat): FileKind {
  return { name: format.name, recognizes: (bytes) => isMarkBook(decodeText(bytes), format) };
}

/** Reads the gradebook that the flags name, or returns undefined if they name none. */
export async function gradebookIn({ gradebook, column, scale }: GradebookFlags): Promise<Gradebook | undefined> {
  if (gradebook !== undefined) return readGradebook(await readFileBytes(gradebook, MAX_GRADEBOOK_MEGABYTES), gradebook);
  if (column === undefined && !scale) return undefined;
  throw new InputError("bad-flag", `${scale ? "--scale" : "--column"} needs --gradebook.`);
}

/** The text of an output of an earlier run, or null if there is none. */
export async function readEarlier(path: string): Promise<string | null> {
  return existsSync(path) ? decodeText(await readFileBytes(path, MAX_EARLIER_MEGABYTES)) : null;
}
