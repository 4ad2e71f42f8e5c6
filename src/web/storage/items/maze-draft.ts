/** Stores the maze that is open in the editor, so that unsaved work outlasts a reload. */

import * as v from "valibot";
import { stored } from "../stored.ts";
import { SAVED_MAZE } from "./mazes.ts";

/** The version of the stored format. */
const VERSION = 1;

const DRAFT = v.object({
  ...SAVED_MAZE.entries,
  /**
   * What the editor's text view holds, or null while it is closed. The maze's `rows` are the last that could be read
   * from that text.
   */
  text: v.nullable(v.string()),
  /** Whether the draft holds work that opening another maze would lose. */
  edited: v.boolean(),
});
export type MazeDraft = v.InferOutput<typeof DRAFT>;

/** The maze that this tab is editing. It is null until a draft has been stored. */
export const tabDraft = stored<MazeDraft | null>("maze-draft", VERSION, DRAFT, null, "sessionStorage");
/** The draft that any tab changed last, which a new tab starts with. */
export const latestDraft = stored<MazeDraft | null>("maze-draft", VERSION, DRAFT, null);
