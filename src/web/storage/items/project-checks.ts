/** The marks of the latest whole check of each project or assignment, in each language. */
import * as v from "valibot";
import { hashText } from "../../../replay/hash.ts";
import { stored } from "../stored.ts";

/** A mark without its picture, which can be large. The message describes the same case in words. */
const MARK = v.object({
  id: v.string(),
  title: v.string(),
  passed: v.boolean(),
  score: v.number(),
  outOf: v.number(),
  message: v.string(),
  printed: v.string(),
});

const CHECK = v.object({
  /** A project's id, or an assignment's `subjectOf`. */
  subject: v.string(),
  language: v.picklist(["python", "js"]),
  /** The hash of the code that was checked. */
  codeHash: v.string(),
  marks: v.array(MARK),
});
export type KeptCheck = v.InferOutput<typeof CHECK>;

const checks = stored<readonly KeptCheck[]>("project-checks", 1, v.array(CHECK), []);

/** An assignment has its own questions and points, so its marks are kept apart from the whole project's. */
export function subjectOf(assignmentFile: string): string {
  return hashText(assignmentFile);
}

export function checksOf(subject: string): KeptCheck[] {
  return checks.value.filter((check) => check.subject === subject);
}

export function keepCheck(check: KeptCheck): void {
  const others = checks
    .latest()
    .filter(({ subject, language }) => subject !== check.subject || language !== check.language);
  // Parsing leaves out the pictures.
  checks.value = [v.parse(CHECK, check), ...others];
}
