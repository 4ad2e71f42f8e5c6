/**
 * Stores the results of a student's latest check in the browser. A check runs the automatic marker on their code for
 * one part of a programming project, or for an assignment, in one language. It gives a mark for each question.
 */

import * as v from "valibot";
import type { Part } from "../../../course/projects/question.ts";
import { hashText } from "../../../replay/hash.ts";
import { stored } from "../stored.ts";

/** The version of the stored format. */
const VERSION = 1;

/** A longer debug script is not kept, as the storage is better left to the student's code. */
const MAX_SCRIPT_CHARACTERS = 8000;

/** One question's result. Its drawing and its replays are too large to store, but `message` explains it in words. */
const MARK = v.object({
  id: v.string(),
  title: v.string(),
  passed: v.boolean(),
  score: v.number(),
  outOf: v.number(),
  message: v.string(),
  /** What the student's code printed. */
  printed: v.string(),
  /** A script that runs the failing case again, for the student to debug. */
  debug: v.fallback(
    v.nullable(v.object({ path: v.string(), text: v.pipe(v.string(), v.maxLength(MAX_SCRIPT_CHARACTERS)) })),
    null,
  ),
});

const CHECK = v.object({
  /** The key of the assignment, or of the part of a project, that was checked. */
  subject: v.string(),
  language: v.picklist(["python", "js"]),
  /** The hash of the code that was checked. */
  codeHash: v.string(),
  marks: v.array(MARK),
});
export type KeptCheck = v.InferOutput<typeof CHECK>;

const checks = stored<readonly KeptCheck[]>("project-checks", VERSION, v.array(CHECK), []);

/**
 * The subject of an assignment's checks. An assignment has its own questions and points, so its marks are kept apart
 * from the project's.
 */
export function subjectOf(assignmentFile: string): string {
  return hashText(assignmentFile);
}

/** The subject of the checks of one part of a project. */
export function subjectOfPart(project: string, part: Part): string {
  return part === 1 ? project : `${project} part ${part}`;
}

export function checksOf(subject: string): KeptCheck[] {
  return checks.value.filter((check) => check.subject === subject);
}

export function keepCheck(check: KeptCheck): void {
  // `latest` reads the storage again, in case another tab has changed it.
  const others = checks
    .latest()
    .filter(({ subject, language }) => subject !== check.subject || language !== check.language);
  // Parsing leaves out what is too large to keep.
  checks.value = [v.parse(CHECK, check), ...others];
}
