/** The flags and files that `grade` and `project mark` share. */
import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { InputError } from "../core/errors.ts";
import { decodeText } from "../core/text.ts";
import { type Gradebook, isGradebook, MAX_GRADEBOOK_MEGABYTES, readGradebook } from "../course/marks/gradebook.ts";
import { type BookFormat, isMarkBook } from "../course/marks/mark-book-csv.ts";
import { type FileKind, readFileBytes } from "./files.ts";

/** The records of a class hold every student's code and results. */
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
    .option("--late-penalty <percent>", "take this from the score of late work", percentage);
}

function percentage(text: string): number {
  const [, figure] = /^\s*(\d+(?:\.\d+)?)\s*%?\s*$/.exec(text) ?? [];
  if (figure !== undefined && Number(figure) <= 100) return Number(figure);
  throw new InvalidArgumentError("It must be a number from 0 to 100.");
}

export const GRADEBOOK_FILE: FileKind = { name: "a gradebook", recognizes: (bytes) => isGradebook(decodeText(bytes)) };

export function markBookFile(format: BookFormat): FileKind {
  return { name: format.name, recognizes: (bytes) => isMarkBook(decodeText(bytes), format) };
}

export async function gradebookIn({ gradebook, column, scale }: GradebookFlags): Promise<Gradebook | undefined> {
  if (gradebook !== undefined) return readGradebook(await readFileBytes(gradebook, MAX_GRADEBOOK_MEGABYTES), gradebook);
  if (column === undefined && !scale) return undefined;
  throw new InputError("bad-flag", `${scale ? "--scale" : "--column"} needs --gradebook.`);
}

/** The text of an output of an earlier run, or null if there is none. */
export async function readEarlier(path: string): Promise<string | null> {
  return existsSync(path) ? decodeText(await readFileBytes(path, MAX_EARLIER_MEGABYTES)) : null;
}
