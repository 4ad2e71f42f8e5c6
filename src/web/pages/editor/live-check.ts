/**
 * Checks the maze in the editor after every change, and lists its errors and warnings. The maze is shown as tiles on
 * the board. It can also be typed in a text view, and while that is open the text is what is checked. The `draft` is
 * the maze that is being edited, and `shownRows` is its rows as the board shows them now.
 */
import { computed } from "@preact/signals";
import type { MazeNeed } from "../../../core/abilities.ts";
import type { Place } from "../../../core/errors.ts";
import { pointOf } from "../../../core/tiles.ts";
import { checkRows } from "../../../maze/check.ts";
import type { Finding } from "../../../maze/problems.ts";
import { readMaze } from "../../../maze/read.ts";
import { draft, shownRows } from "./draft.ts";
import { sizeOf } from "./edits.ts";
import { isForTeams } from "./tools.ts";

/** A problem with its place in the text view or, while that is closed, on the board. */
export interface ListedProblem extends Omit<Finding, "tiles"> {
  readonly place: Required<Place> | null;
}

/** A maze for two teams has to pass other checks than a maze for one player. */
const mazeNeeds = computed((): MazeNeed[] => (isForTeams.value ? ["teams"] : []));

const NO_TITLE = "";

/** The check of the board. Its `findings` are problems, each with the tiles that it concerns. */
export const boardCheck = computed(() => checkRows(shownRows.value, NO_TITLE, mazeNeeds.value));

const text = computed(() => draft.value.text);
/** The check of the text view, or null while that is closed. */
const textCheck = computed(() => (text.value === null ? null : readMaze(text.value, mazeNeeds.value)));

export const listedProblems = computed((): ListedProblem[] => {
  if (textCheck.value) return textCheck.value.problems.map((problem) => ({ ...problem, place: problem }));
  return boardCheck.value.findings.map((finding) => {
    const { x, y } = pointOf(sizeOf(shownRows.value), finding.tiles[0]);
    return { ...finding, place: finding.tiles.length > 0 ? { line: y + 1, column: x + 1 } : null };
  });
});

/** A check gives no maze if a game could not even start on it. */
export const isPlayable = computed(() => (textCheck.value ?? boardCheck.value).maze !== null);
