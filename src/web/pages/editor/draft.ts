/**
 * Holds the maze that is being edited, called the draft, with its undo history. Every finished change is stored, so a
 * reload loses nothing. A draft has `rows`, with a character for each tile. While the text view is open it also has a
 * `text`, which the user types and which may not yet be readable as a maze.
 *
 * A draft that is replaced is never lost. It goes to "My mazes" (`savedMazes`), which are the user's saved mazes, or to
 * "Recently deleted". There, the cause is "replaced" if the user wrote over it, and "pushed-out" if the app set it
 * aside for another maze.
 */
import { computed, signal } from "@preact/signals";
import { BUILT_IN_MAZES } from "../../../maze/built-in/index.ts";
import { generateMaze } from "../../../maze/generate/index.ts";
import { readGrid } from "../../../maze/grid.ts";
import { isError } from "../../../maze/problems.ts";
import { type MazeRows, writeMaze } from "../../../maze/write.ts";
import { latestDraft, type MazeDraft, tabDraft } from "../../storage/items/maze-draft.ts";
import {
  isSameMaze,
  keepDeletedMaze,
  nameOf,
  type SavedMaze,
  sameDrawing,
  savedMazes,
  saveMaze,
} from "../../storage/items/mazes.ts";
import type { DeletedItem } from "../../storage/recently-deleted.ts";
import { newId, notifySaved } from "../../storage/stored.ts";
import { notify } from "../../ui/notices.tsx";
import type { Rows } from "./edits.ts";

const MAX_UNDO_STEPS = 200;

function draftOf(maze: MazeRows & Partial<SavedMaze>): MazeDraft {
  const { id = newId(), title, rows, text = null } = maze;
  return { id, title, rows, text, edited: false };
}

const FIRST_MAZE_SEED = 4;
const FIRST_MAZE: MazeRows = { title: "My maze", rows: generateMaze(FIRST_MAZE_SEED, { width: 19, height: 21 }).rows };

const currentDraft = signal(tabDraft.value ?? latestDraft.value ?? draftOf(FIRST_MAZE));
const undoStack = signal<readonly MazeDraft[]>([]);
const redoStack = signal<readonly MazeDraft[]>([]);
/** The field that was last typed in. A run of typing is one step to undo. */
let typingIn: "title" | "text" | null = null;

/** The rows while the user is still dragging a brush. They are shown and checked, but not yet stored. */
export const strokeRows = signal<Rows | null>(null);

export const draft = computed(() => currentDraft.value);
export const shownRows = computed(() => strokeRows.value ?? currentDraft.value.rows);
export const canUndo = computed(() => undoStack.value.length > 0);
export const canRedo = computed(() => redoStack.value.length > 0);
/** The saved maze that this draft was opened from or saved as, and so the one that Save can replace. */
export const savedOriginal = computed(() => savedMazes.value.find((maze) => maze.id === currentDraft.value.id));
export const hasUnreadableText = computed(() => unreadableTextOf(currentDraft.value) !== undefined);

function unreadableTextOf({ text }: MazeDraft): string | undefined {
  return text !== null && !drawingIn(text) ? text : undefined;
}

/** The maze that a draft holds, or null if the same one can be had elsewhere. */
function mazeIfOnlyCopy(work: MazeDraft): SavedMaze | null {
  const maze = { id: work.id, title: work.title, rows: work.rows, text: unreadableTextOf(work) };
  const comesWithApp = [FIRST_MAZE, ...Object.values(BUILT_IN_MAZES)].some((other) => sameDrawing(other, maze));
  if (comesWithApp && maze.text === undefined) return null;
  return savedMazes.latest().some((saved) => isSameMaze(saved, maze)) ? null : maze;
}

/**
 * Keeps a draft that is about to be replaced, and returns whether it went into My mazes. One that the user has edited
 * goes there, under this id. One that was only generated, pasted or opened goes to Recently deleted.
 */
function keepElsewhere(work: MazeDraft, id: string): boolean {
  const maze = mazeIfOnlyCopy(work);
  if (!maze) return false;
  const hasUsersWork = work.edited || maze.text !== undefined;
  if (hasUsersWork) saveMaze({ ...maze, id }, "pushed-out");
  else keepDeletedMaze(maze, "pushed-out");
  return hasUsersWork;
}

function store(next: MazeDraft): void {
  // Each tab stores its own `tabDraft`, but all share `latestDraft`. So another tab's draft is first kept elsewhere.
  const other = latestDraft.latest();
  if (other && !isSameMaze(other, currentDraft.value)) keepElsewhere(other, `${other.id}-other-tab`);
  currentDraft.value = next;
  tabDraft.value = next;
  latestDraft.value = next;
}

/** Stores a change as a step that can be undone, or as part of the last step if typing goes on in the same field. */
function commit(next: MazeDraft, field: typeof typingIn = null): void {
  const startsNewStep = field === null || field !== typingIn;
  if (startsNewStep) undoStack.value = [...undoStack.value, currentDraft.value].slice(-MAX_UNDO_STEPS);
  typingIn = field;
  redoStack.value = [];
  store(next);
}

/** Undoes or redoes a step, by moving it from one stack to the other. */
function stepThroughHistory(from: typeof undoStack, to: typeof undoStack): void {
  const next = from.value.at(-1);
  if (!next) return;
  // The history does not outlast a reload, so a maze that is left for another needs a copy that does.
  const leftBehind = next.id === currentDraft.value.id ? null : mazeIfOnlyCopy(currentDraft.value);
  if (leftBehind) keepDeletedMaze(leftBehind, "pushed-out");
  typingIn = null;
  to.value = [...to.value, currentDraft.value];
  from.value = from.value.slice(0, -1);
  store(next);
}

export function undo(): void {
  stepThroughHistory(undoStack, redoStack);
}

export function redo(): void {
  stepThroughHistory(redoStack, undoStack);
}

function changeDrawing(change: Partial<MazeRows>, field: typeof typingIn = null): void {
  if (hasUnreadableText.value) {
    notify("The text has a problem. Mend it, or close the text view, before you change the board.");
    return;
  }
  const next = { ...currentDraft.value, ...change, edited: true };
  if (sameDrawing(next, currentDraft.value)) return;
  const text = next.text === null ? null : writeMaze(next);
  commit({ ...next, text }, field);
}

export function setRows(rows: Rows): void {
  changeDrawing({ rows });
}

export function setTitle(title: string): void {
  changeDrawing({ title }, "title");
}

/**
 * The title and rows in a text, or null if it cannot be read as a grid. The grid may still lack a player, as that can
 * be mended on the board.
 */
export function drawingIn(text: string): MazeRows | null {
  const { title, rows, problems } = readGrid(text);
  return problems.some(isError) ? null : { title, rows: rows.map((row) => row.cells) };
}

/** The part of a text that one edit took out. */
function removedPart(before: string, after: string): string {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && before[start] === after[start]) start++;
  let fromEnd = 0;
  while (fromEnd < shortest - start && before.at(-1 - fromEnd) === after.at(-1 - fromEnd)) fromEnd++;
  return before.slice(start, before.length - fromEnd);
}

export function setText(text: string): void {
  // Typing changes a tile at a time. An edit that takes out parts of several rows has replaced the drawing.
  const isReplacement = /\S\s*\n\s*\S/.test(removedPart(currentDraft.value.text ?? "", text));
  const replaced = isReplacement ? mazeIfOnlyCopy(currentDraft.value) : null;
  if (replaced) keepDeletedMaze(replaced, "replaced");
  if (isReplacement) typingIn = null;
  commit({ ...currentDraft.value, ...drawingIn(text), text, edited: true }, "text");
}

export function toggleTextView(): void {
  const { text } = currentDraft.value;
  if (hasUnreadableText.value) {
    keepElsewhere(currentDraft.value, newId());
    commit({ ...currentDraft.value, text: null });
    notifySaved(savedMazes, "The board has the last text that could be read. Yours is kept in My mazes.");
    return;
  }
  typingIn = null;
  store({ ...currentDraft.value, text: text === null ? writeMaze(currentDraft.value) : null });
}

/**
 * Saves the draft, which from here on is that saved maze. Returns the entry in Recently deleted of any maze it
 * replaced.
 */
export function saveDraftAs(id: string): DeletedItem | undefined {
  const { title, rows, id: formerId } = currentDraft.value;
  const replaced = saveMaze({ id, title, rows });
  // Undo takes back strokes. It must not turn the draft back into the maze that it was copied from.
  const rename = (step: MazeDraft): MazeDraft => (step.id === formerId ? { ...step, id } : step);
  undoStack.value = undoStack.value.map(rename);
  redoStack.value = redoStack.value.map(rename);
  store({ ...currentDraft.value, id, edited: false });
  return replaced;
}

/** Opens another maze, or a text to be mended. The one that was open is kept first. */
export function openDraft(maze: MazeRows & Partial<SavedMaze>): void {
  const isInMyMazes = keepElsewhere(currentDraft.value, newId());
  if (isInMyMazes) notifySaved(savedMazes, `"${nameOf(currentDraft.value)}" is kept in My mazes.`);
  commit(draftOf(maze));
}
