/**
 * Reads and writes what the marking of a programming project stores for its next run: each student's results and code,
 * and the seed of the test cases. With these records, a run that is given only the late work can still write the page
 * about all students, and compare the late work with everyone's. The marks themselves are in a CSV file.
 */
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { encodeText } from "../../core/text.ts";
import { type GuestCode, LANGUAGES } from "../../guests/code.ts";
import type { QuestionMark } from "../projects/check.ts";
import { endOf, PICTURE } from "../projects/pictures.ts";

const FORMAT = "ghostlight-class";
const VERSION = 1;
const SEED_VERSION = 1;

/** This folder and the paths below are inside the folder that holds the students' feedback. */
export const RECORDS_FOLDER = ".marked";
export const RECORDS_PATH = `${RECORDS_FOLDER}/class.json`;
export const ASSIGNMENT_PATH = `${RECORDS_FOLDER}/assignment.json`;
export const SEED_PATH = `${RECORDS_FOLDER}/seed.json`;

/** The checker's result on one question. */
const QUESTION_RESULT = v.object({
  id: v.string(),
  title: v.string(),
  passed: v.boolean(),
  score: v.number(),
  outOf: v.number(),
  message: v.string(),
  /** What the student's code printed. */
  printed: v.string(),
  /** A drawing of what the student's code did. */
  picture: v.nullable(PICTURE),
  /** The mistake that the checker recognized, as a sentence that is the same for all who made it. */
  mistake: v.optional(v.string()),
  /** What went wrong, as such a sentence, where the checker cannot name the mistake. */
  symptom: v.optional(v.string()),
  /** Whether the student's file could not even be loaded. */
  didNotLoad: v.optional(v.boolean()),
});

const STUDENT_RECORD = v.object({
  /** The student's unique label: the name, and then the id if there is one. */
  student: v.string(),
  /** The name as it is spelled in the zip from the course's site. */
  name: v.string(),
  id: v.string(),
  /** The course's site that the work was handed in to, if known. `id` is the student's id there. */
  site: v.nullable(v.picklist(["canvas", "moodle", "blackboard"])),
  /** Whether the site said that the work was late. The teacher may have changed that in the CSV file. */
  late: v.boolean(),
  /** Of two submissions by one student, the later has the higher number. It is 0 if the site does not tell. */
  order: v.number(),
  /** The random seed of the test cases that this student was marked on. */
  seed: v.number(),
  /** What the teacher should know about the student's files. It is often empty. */
  note: v.string(),
  /** Empty if there was no code to check. */
  questions: v.array(QUESTION_RESULT),
  /** The files that are compared for similarity, the main one first. */
  code: v.nullable(
    v.object({
      language: v.picklist(LANGUAGES),
      files: v.pipe(v.array(v.object({ path: v.string(), text: v.string() })), v.nonEmpty(), v.readonly()),
    }),
  ),
  /** The name that Canvas gave the upload that was marked. */
  upload: v.nullable(v.string()),
  /** The student's files that played no part in the mark. */
  unused: v.pipe(v.array(v.object({ path: v.string(), reason: v.string() })), v.readonly()),
  /** Every score that has been written for the student, and the present one last. */
  scores: v.array(v.number()),
  /** The mark that counted, after any late penalty or override. */
  final: v.nullable(v.number()),
});

const RECORDS = v.object({
  /** The percentage that late work loses. */
  latePenalty: v.number(),
  students: v.array(STUDENT_RECORD),
  /** The files that the run wrote in the folder. The next run removes those that it does not write again. */
  files: v.array(v.pipe(v.string(), v.regex(/^(similar\/)?[^./\\][^/\\]*$/))),
});
const HEADER = v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.literal(FORMAT), version: v.number() }));
const SEED = v.pipe(v.string(), v.parseJson(), v.object({ version: v.literal(SEED_VERSION), value: v.number() }));

export type QuestionResult = v.InferOutput<typeof QUESTION_RESULT>;
export type StudentRecord = v.InferOutput<typeof STUDENT_RECORD>;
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

/**
 * Reduces the checker's result to what is stored. A page of feedback shows only the last frame of a picture, so the
 * earlier frames, the replays of games and the debug script are dropped.
 */
export function storedResultOf(
  result: QuestionResult & Partial<Pick<QuestionMark, "games" | "debug">>,
): QuestionResult {
  const { picture, games: _games, debug: _debug, ...mark } = result;
  return { ...mark, picture: picture && endOf(picture) };
}
