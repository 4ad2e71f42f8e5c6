/**
 * Opens a maze in the editor from a file, a paste, a link or the user's saved mazes (`savedMazes`). If that fails, the
 * maze that is being edited stays as it was. A drawing is a title and rows of tiles, which need not be playable yet.
 */
import { signal } from "@preact/signals";
import type { MazeNeed } from "../../../core/abilities.ts";
import { readGrid } from "../../../maze/grid.ts";
import { isError, type MazeProblem, mattersTo } from "../../../maze/problems.ts";
import { readMaze } from "../../../maze/read.ts";
import { isMeantForTeams, withNumberedStarts } from "../../../maze/teams.ts";
import { tidyTitle } from "../../../maze/title.ts";
import type { MazeRows } from "../../../maze/write.ts";
import { drawingFromParam } from "../../mazes/param.ts";
import { redirect } from "../../router.ts";
import { savedMazes } from "../../storage/items/mazes.ts";
import { readFileText } from "../../ui/files.ts";
import { complain, notify } from "../../ui/notices.tsx";
import { showAll } from "./camera.ts";
import { drawingIn, openDraft } from "./draft.ts";
import { resetMirrors } from "./tools.ts";

const MAX_WARNINGS = 2;

/** A text that could not be opened as a maze, and why. */
export interface OpenFailure {
  /** The name of a file, or words for where else the text came from. */
  readonly source: string;
  readonly problems: readonly MazeProblem[];
  /** The file's text, if there is a grid in it to mend. */
  readonly text: string | null;
}

/** The file that could not be opened, for as long as the page shows why. */
export const openFailure = signal<OpenFailure | null>(null);

/** Replaces the maze that is being edited, and resets the view and the mirroring of strokes to suit the new one. */
export function openMaze(maze: MazeRows): void {
  openDraft(maze);
  resetMirrors();
  showAll();
}

export async function openFile(file: File): Promise<void> {
  await readFileText(file).then((text) => openText(text, file.name, file.name.replace(/\.\w+$/, "")), complain);
}

/** Opens whatever is pasted outside a text field as a maze. */
export function openPasted(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain");
  if (!text || (event.target as Element).closest?.("input, textarea, dialog")) return;
  event.preventDefault();
  openText(text, "What you pasted", "Pasted maze");
}

function openText(text: string, source: string, title: string): void {
  const drawing = drawingIn(text);
  const { rows, problems } = readGrid(text);
  if (!drawing) {
    openFailure.value = {
      source,
      problems: readMaze(text).problems.filter(isError),
      text: rows.length > 0 ? text : null,
    };
    return;
  }
  openMaze({ title: drawing.title || tidyTitle(title), rows: withNumberedStarts(drawing.rows) });
  // Which warnings apply depends on whether the maze is for one player or for two teams.
  const mazeNeeds: MazeNeed[] = isMeantForTeams(drawing.rows) ? ["teams"] : [];
  const relevantProblems = problems.filter((problem) => mattersTo({ mazeNeeds }, problem));
  const warnings = relevantProblems.slice(0, MAX_WARNINGS).map(({ line, message }) => `Line ${line}: ${message}`);
  if (warnings.length > 0) notify(warnings.join(" "));
}

export function openSaved(id: string): void {
  redirect("editor");
  const maze = savedMazes.latest().find((saved) => saved.id === id);
  if (maze) openMaze(maze);
  else complain("That maze is not saved in this browser.");
}

export async function openLink(value: string): Promise<void> {
  // With the maze left in the address, a reload would open it again over the work done since.
  redirect("editor");
  await drawingFromParam(value).then(openMaze, complain);
}
