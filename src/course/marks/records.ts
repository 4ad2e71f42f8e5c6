/**
 * What a marks folder remembers beside the CSV: each student's results and code. With them, a run that is given only
 * the late work still writes the whole class's page, and compares the late work with everyone's.
 */
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { encodeText } from "../../core/text.ts";
import { type GuestCode, LANGUAGES } from "../../guests/code.ts";
import type { Mark } from "../projects/check.ts";
import { endOf, PICTURE } from "../projects/pictures.ts";

const FORMAT = "ghostlight-class";
const VERSION = 1;
const SEED_VERSION = 1;

/** These paths are inside the folder of feedback. */
export const RECORDS_FOLDER = ".marked";
export const RECORDS_PATH = `${RECORDS_FOLDER}/class.json`;
export const ASSIGNMENT_PATH = `${RECORDS_FOLDER}/assignment.json`;
export const SEED_PATH = `${RECORDS_FOLDER}/seed.json`;

const QUESTION = v.object({
  id: v.string(),
  title: v.string(),
  passed: v.boolean(),
  score: v.number(),
  outOf: v.number(),
  message: v.string(),
  printed: v.string(),
  picture: v.nullable(PICTURE),
  mistake: v.optional(v.string()),
  symptom: v.optional(v.string()),
  didNotLoad: v.optional(v.boolean()),
});

const STUDENT = v.object({
  student: v.string(),
  /** The name as the site's zip spells it. */
  name: v.string(),
  id: v.string(),
  site: v.nullable(v.picklist(["canvas", "moodle", "blackboard"])),
  /** What the site said. The teacher may have changed it in the CSV. */
  late: v.boolean(),
  /** As in `Submission`. */
  order: v.number(),
  seed: v.number(),
  note: v.string(),
  /** Empty if there was no code to check. */
  questions: v.array(QUESTION),
  /** The files that are compared for similarity, the main one first. */
  code: v.nullable(
    v.object({
      language: v.picklist(LANGUAGES),
      files: v.pipe(v.array(v.object({ path: v.string(), text: v.string() })), v.nonEmpty(), v.readonly()),
    }),
  ),
  /** The name that Canvas gave the upload that was marked. */
  upload: v.nullable(v.string()),
  unused: v.pipe(v.array(v.object({ path: v.string(), reason: v.string() })), v.readonly()),
  /** Every score that has been written for the student, and the present one last. */
  scores: v.array(v.number()),
  final: v.nullable(v.number()),
});

const RECORDS = v.object({
  latePenalty: v.number(),
  students: v.array(STUDENT),
  /** The files that the run wrote in the folder. The next run removes those that it does not write again. */
  files: v.array(v.pipe(v.string(), v.regex(/^(similar\/)?[^./\\][^/\\]*$/))),
});
const HEADER = v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.literal(FORMAT), version: v.number() }));
const SEED = v.pipe(v.string(), v.parseJson(), v.object({ version: v.literal(SEED_VERSION), value: v.number() }));

export type QuestionResult = v.InferOutput<typeof QUESTION>;
export type StudentRecord = v.InferOutput<typeof STUDENT>;
export type ClassRecords = v.InferOutput<typeof RECORDS>;

export function writeRecords(records: ClassRecords): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...records });
}

export function readRecords(text: string, file: string): ClassRecords {
  const header = v.safeParse(HEADER, text);
  if (header.success && header.output.version > VERSION) {
    throw new InputError("newer-version", `${file} was written by a newer version of Ghostlight.`);
  }
  const records = v.safeParse(RECORDS, header.output);
  if (records.success) return records.output;
  throw new InputError("bad-records", `${file} is damaged. Delete it and mark the whole class again: the CSV is kept.`);
}

/** The files of code that a record keeps. Null if the student handed in none. */
export function codeIn({ code }: StudentRecord): GuestCode | null {
  if (!code) return null;
  const { language, files } = code;
  const contents = files.map(({ path, text }) => [path, encodeText(text)]);
  return { language, main: files[0].path, files: Object.fromEntries(contents) };
}

export function writeSeed(seed: number): string {
  return JSON.stringify({ version: SEED_VERSION, value: seed });
}

export function readSeed(text: string, file: string): number {
  const seed = v.safeParse(SEED, text);
  if (seed.success) return seed.output.value;
  throw new InputError("bad-records", `${file} is damaged. Give the class's seed again.`);
}

/** A page of feedback shows how each picture ends, so the earlier frames, the games and the script are not kept. */
export function resultOf(result: QuestionResult & Partial<Pick<Mark, "games" | "debug">>): QuestionResult {
  const { picture, games: _games, debug: _debug, ...mark } = result;
  return { ...mark, picture: picture && endOf(picture) };
}
