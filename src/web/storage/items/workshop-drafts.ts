/**
 * Stores the drafts of the workshop, the page on which users write code. A draft is a user's own program: a bot that
 * plays a game, or a rule that gives a ghost its target.
 */

import * as v from "valibot";
import { href } from "../../router.ts";
import { describeCode } from "../describe-code.ts";
import { type DeletedItem, deletable } from "../recently-deleted.ts";
import { askToKeepStorage, stored } from "../stored.ts";

/** The part of a draft that is shared in a link. */
export const PROGRAM = v.object({
  name: v.string(),
  kind: v.picklist(["bot", "rule"]),
  /** The game that a bot plays. A rule is always tried in the game Four Ghosts. */
  game: v.string(),
  /** The name of the ghost that a rule steers, or "all". */
  ghost: v.string(),
  code: v.string(),
  /** The language is left out for JavaScript. */
  language: v.optional(v.literal("python")),
});
export type WorkshopProgram = v.InferOutput<typeof PROGRAM>;

const DRAFT = v.object({
  ...PROGRAM.entries,
  id: v.number(),
  /** False for code from a link or a file, until the user allows it to run. */
  allowed: v.boolean(),
});
export type WorkshopDraft = v.InferOutput<typeof DRAFT>;

const FORMAT_VERSION = 1;

/** Every draft, oldest first. `drafts.latest()` reads the storage again, as another tab may have changed it. */
export const drafts = stored<WorkshopDraft[]>("workshop-drafts", FORMAT_VERSION, v.array(DRAFT), []);

/**
 * Puts a draft in the app's list Recently deleted, with the cause of its removal. `restore` returns the address that
 * opens it again.
 */
const keepDeletedDraft = deletable<WorkshopDraft>({
  id: "draft",
  heading: "Workshop drafts",
  schema: DRAFT,
  describe: ({ name, code }) => ({ title: name || "Untitled", details: describeCode(code) }),
  restore(draft) {
    const isTaken = drafts.latest().some(({ id }) => id === draft.id);
    const { id } = addDraft(draft, draft.allowed, isTaken ? newDraftId() : draft.id);
    return href("workshop", { draft: id });
  },
});

/** A random id, so that a new draft never inherits the chart of scores and the address of a deleted one. */
function newDraftId(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function addDraft(program: WorkshopProgram, allowed: boolean, id = newDraftId()): WorkshopDraft {
  const names = new Set(drafts.latest().map(({ name }) => name));
  let name = program.name;
  for (let copy = 2; names.has(name); copy++) name = `${program.name} ${copy}`;
  const draft = { ...program, name, allowed, id };
  drafts.value = [...drafts.value, draft];
  return draft;
}

export function changeDraft(id: number, change: Partial<WorkshopDraft>): void {
  askToKeepStorage();
  drafts.value = drafts.latest().map((draft) => (draft.id === id ? { ...draft, ...change } : draft));
}

export function deleteDraft(draft: WorkshopDraft): DeletedItem {
  const entry = keepDeletedDraft(draft, "deleted");
  drafts.value = drafts.latest().filter(({ id }) => id !== draft.id);
  return entry;
}
