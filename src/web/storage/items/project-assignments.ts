/**
 * Stores two lists of programming assignments in the browser, newest first: those that a teacher "set" here, and those
 * whose link a student "followed" here.
 */

import * as v from "valibot";
import { href } from "../../router.ts";
import { type DeletedItem, deletable } from "../recently-deleted.ts";
import { stored } from "../stored.ts";

const ASSIGNMENT_ENTRY = v.object({
  /** The text of the assignment's file, which carries its own version. It also identifies the entry. */
  file: v.string(),
  /** The random seed with which students' work was last marked in this browser, so that late work is marked alike. */
  seed: v.optional(v.number()),
  /** The penalty for late work that was used in that marking. */
  latePenalty: v.optional(v.number()),
});
export type AssignmentEntry = v.InferOutput<typeof ASSIGNMENT_ENTRY>;
export type AssignmentList = "set" | "followed";

const LISTS = v.object({ set: v.array(ASSIGNMENT_ENTRY), followed: v.array(ASSIGNMENT_ENTRY) });

const STORAGE_KEY = "project-assignments";
const FORMAT_VERSION = 1;
const lists = stored(STORAGE_KEY, FORMAT_VERSION, LISTS, { set: [], followed: [] });

export function assignmentsIn(list: AssignmentList): readonly AssignmentEntry[] {
  return lists.value[list];
}

/** Adds an entry, or updates the one that has the same file. */
export function rememberAssignment(list: AssignmentList, entry: AssignmentEntry): void {
  // `latest` reads the storage again, in case another tab has changed it.
  const all = lists.latest();
  const earlier = all[list].find(({ file }) => file === entry.file);
  const others = all[list].filter((other) => other !== earlier);
  lists.value = { ...all, [list]: [{ ...earlier, ...entry }, ...others] };
}

/** Puts an entry into Recently deleted, the app's trash can, from which the user can restore it. */
const keepDeletedAssignment = deletable({
  id: "assignment",
  heading: "Assignments",
  schema: v.object({ list: v.picklist(["set", "followed"]), ...ASSIGNMENT_ENTRY.entries, title: v.string() }),
  describe: ({ list, title }) => ({ title, details: list === "set" ? "Set by you" : "Set for you" }),
  restore({ list, title: _, ...entry }) {
    rememberAssignment(list, entry);
    return href("projects");
  },
});

export function forgetAssignment(list: AssignmentList, file: string, title: string): DeletedItem {
  const all = lists.latest();
  const kept = all[list].find((entry) => entry.file === file);
  // "deleted" is the cause that Recently deleted shows, as opposed to "replaced", for example.
  const deleted = keepDeletedAssignment({ ...kept, list, file, title }, "deleted");
  lists.value = { ...all, [list]: all[list].filter((entry) => entry.file !== file) };
  return deleted;
}
