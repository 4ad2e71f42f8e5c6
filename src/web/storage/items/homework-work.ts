/**
 * Stores students' homework answers in the browser. Several students may share a browser, so there is one record,
 * called a folder, for each student and homework. A slot is a question's id on the sheet, such as "bayes-2".
 */

import * as v from "valibot";
import type { HomeworkAnswers } from "../../../course/homework/answer-file.ts";
import { type HomeworkAssignment, writeAssignment } from "../../../course/homework/assignment.ts";
import { canonicalCode } from "../../../course/homework/sheet.ts";
import { href } from "../../router.ts";
import { deletable } from "../recently-deleted.ts";
import { askToKeepStorage, stored } from "../stored.ts";

const FOLDER = v.object({
  /** The homework's id. */
  homework: v.string(),
  title: v.string(),
  /** The student's name. */
  name: v.string(),
  /** The code that identifies the student, such as a student number. */
  code: v.string(),
  /** The checked answer to each attempt, by the question's slot. */
  answers: v.record(v.string(), v.pipe(v.array(v.string()), v.readonly())),
  /** What is typed for an attempt that has not been checked, by the question's slot. */
  drafts: v.record(v.string(), v.string()),
  /** The index of the question on screen. */
  at: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** A hash of the answer file as it was last saved. */
  saved: v.nullable(v.string()),
  /** Whether this folder's student is the one who last worked on this homework in this browser. */
  open: v.boolean(),
});
export type StoredAnswers = v.InferOutput<typeof FOLDER>;

const FORMAT_VERSION = 1;

/** Every folder. `storedAnswers.latest()` reads the storage again, as another tab may have changed it. */
export const storedAnswers = stored("homework-work", FORMAT_VERSION, v.array(FOLDER), []);

/** Returns a test for the folder of the same student and homework. */
function matcherFor(a: Pick<StoredAnswers, "homework" | "code">): (b: StoredAnswers) => boolean {
  return (b) => a.homework === b.homework && canonicalCode(a.code) === canonicalCode(b.code);
}

export function changeFolder(folder: StoredAnswers, changes: Partial<StoredAnswers>): void {
  storedAnswers.value = storedAnswers
    .latest()
    .map((each) => (matcherFor(folder)(each) ? { ...each, ...changes } : each));
}

/** The folder for this student and homework, if there is one. `writeAssignment` gives the homework's id. */
export function folderOf({ assignment, code }: HomeworkAnswers): StoredAnswers | undefined {
  return storedAnswers.latest().find(matcherFor({ homework: writeAssignment(assignment), code }));
}

/** Puts a folder in the app's list Recently deleted. `restore` returns the address that opens its homework. */
const keepDeletedFolder = deletable<StoredAnswers>({
  id: "homework-answers",
  heading: "Homework answers",
  schema: FOLDER,
  describe: ({ name, title }) => ({ title: name, details: title || "Homework" }),
  restore(folder) {
    const current = storedAnswers.latest().find(matcherFor(folder));
    if (current) keepIfReplaced(current, folder);
    // On a shared browser, its student still has to sign in.
    storedAnswers.value = [...storedAnswers.latest().filter((each) => each !== current), { ...folder, open: false }];
    return href("homework/do", { set: folder.homework, title: folder.title });
  },
});

/** A folder goes to Recently deleted if the work that takes its place lacks any of its checked answers. */
function keepIfReplaced(folder: StoredAnswers, { answers }: Pick<HomeworkAnswers, "answers">): void {
  const isCarriedOver = Object.entries(folder.answers).every(([slot, tries]) =>
    tries.every((answer, attempt) => answers[slot]?.[attempt] === answer),
  );
  if (!isCarriedOver) keepDeletedFolder(folder, "replaced");
}

/** Opens a student's folder, with this work in place of whatever it held. */
export function openFolder(title: string, work: HomeworkAnswers): void {
  askToKeepStorage();
  const { name, code, answers, drafts = {} } = work;
  const homework = writeAssignment(work.assignment);
  const known = folderOf(work);
  if (known) keepIfReplaced(known, work);
  const others = storedAnswers.value.filter((each) => each !== known);
  storedAnswers.value = [
    ...others.map((each) => (each.homework === homework ? { ...each, open: false } : each)),
    { at: 0, saved: null, ...known, homework, title, name, code, answers, drafts, open: true },
  ];
}

/** The drafts without the one for a slot. */
export function withoutDraft(drafts: StoredAnswers["drafts"], slot: string): StoredAnswers["drafts"] {
  return Object.fromEntries(Object.entries(drafts).filter(([id]) => id !== slot));
}

/** A folder's contents in the form that an answer file holds. */
export function workIn(
  { name, code, answers, drafts }: StoredAnswers,
  assignment: HomeworkAssignment,
): HomeworkAnswers {
  return { assignment, name, code, answers, drafts };
}
