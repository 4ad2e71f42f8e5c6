/**
 * Stores "My mazes", the mazes that the user has saved, in the browser. A maze's drawing, of the type `MazeRows`, is
 * its title and its rows of text. A maze that is deleted or replaced goes to Recently deleted, the app's trash can. A
 * stored list's `latest()` is its value with any change that another tab has made.
 */

import * as v from "valibot";
import { areRows } from "../../../maze/playable.ts";
import type { MazeRows } from "../../../maze/write.ts";
import { href } from "../../router.ts";
import { type DeletedItem, deletable, type RemovalCause } from "../recently-deleted.ts";
import { askToKeepStorage, newId, stored } from "../stored.ts";

export const SAVED_MAZE = v.object({
  /** The id identifies a saved maze, as two may have the same title. */
  id: v.string(),
  title: v.string(),
  rows: v.custom<readonly string[]>(areRows),
  /** Since version 2: typed text that could not be read as a maze. The rows are then the last that could. */
  text: v.nullish(v.string()),
});
export type SavedMaze = v.InferOutput<typeof SAVED_MAZE>;

/** The user's own mazes, the latest first. */
export const savedMazes = stored<readonly SavedMaze[]>("mazes", 2, v.array(SAVED_MAZE), []);
/** Where earlier releases kept the mazes that were replaced or deleted. */
const formerMazes = stored<readonly SavedMaze[]>("former-mazes", 1, v.array(SAVED_MAZE), []);

export const keepDeletedMaze = deletable<SavedMaze>({
  id: "maze",
  heading: "Mazes",
  schema: SAVED_MAZE,
  describe: (maze) => ({ title: nameOf(maze), details: describeSize(maze), rows: maze.rows }),
  identity: ({ id }) => id,
  restore(maze) {
    // A restored maze comes back beside whatever replaced it.
    const isTaken = savedMazes.latest().some(({ id }) => id === maze.id);
    const id = isTaken ? newId() : maze.id;
    saveMaze({ ...maze, id });
    return href("editor", { saved: id });
  },
});

/** Saves a maze. A different maze that has the same id goes to Recently deleted, with the given cause. */
export function saveMaze(
  { id, title, rows, text }: SavedMaze,
  cause: RemovalCause = "replaced",
): DeletedItem | undefined {
  askToKeepStorage();
  const maze = { id, title, rows, text };
  const earlier = savedMazes.latest().find((other) => other.id === id);
  const replaced = earlier && !isSameMaze(earlier, maze) ? keepDeletedMaze(earlier, cause) : undefined;
  savedMazes.value = [maze, ...savedMazes.latest().filter((other) => other.id !== id)];
  return replaced;
}

export function deleteMaze(maze: SavedMaze): DeletedItem {
  const entry = keepDeletedMaze(maze, "deleted");
  savedMazes.value = savedMazes.latest().filter(({ id }) => id !== maze.id);
  return entry;
}

/** Moves what an earlier release kept, or an old backup brought, into Recently deleted. */
export function adoptFormerMazes(): void {
  const mazes = formerMazes.latest();
  if (mazes.length === 0) return;
  for (const maze of mazes.toReversed()) keepDeletedMaze(maze, "deleted");
  formerMazes.value = [];
}

export function isSameMaze(a: SavedMaze, b: SavedMaze): boolean {
  return sameDrawing(a, b) && (a.text ?? null) === (b.text ?? null);
}

export function describeSize({ rows, text }: MazeRows & Partial<SavedMaze>): string {
  return text ? "text to mend" : `${rows[0].length} × ${rows.length}`;
}

export function sameDrawing(a: MazeRows, b: MazeRows): boolean {
  return a.title === b.title && a.rows.length === b.rows.length && a.rows.every((row, y) => row === b.rows[y]);
}

export function nameOf({ title }: MazeRows): string {
  return title.trim() || "Untitled maze";
}
