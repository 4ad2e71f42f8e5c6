/** Ways for a maze to come into the editor. One that fails changes nothing. */
import { signal } from "@preact/signals";
import { readGrid } from "../../../maze/grid.ts";
import { isError, type Problem } from "../../../maze/problems.ts";
import { readMaze } from "../../../maze/read.ts";
import { tidyTitle } from "../../../maze/title.ts";
import type { Drawing } from "../../../maze/write.ts";
import { drawingFromParam } from "../../mazes/param.ts";
import { href } from "../../router.ts";
import { readFileText } from "../../ui/files.ts";
import { complain, notify } from "../../ui/notices.tsx";
import { showAll } from "./camera.ts";
import { drawingIn, openDraft } from "./draft.ts";

export interface Refusal {
  readonly fileName: string;
  readonly problems: readonly Problem[];
  /** The file's text, if there is a grid in it to mend. */
  readonly text: string | null;
}

/** The file that could not be opened, for as long as the page shows why. */
export const refusal = signal<Refusal | null>(null);

export function open(maze: Drawing): void {
  openDraft(maze);
  showAll();
}

export async function openFile(file: File): Promise<void> {
  try {
    const text = await readFileText(file);
    const drawing = drawingIn(text);
    const { rows, problems } = readGrid(text);
    if (!drawing) {
      const errors = readMaze(text).problems.filter(isError);
      refusal.value = { fileName: file.name, problems: errors, text: rows.length > 0 ? text : null };
      return;
    }
    open({ title: drawing.title || tidyTitle(file.name.replace(/\.\w+$/, "")), rows: drawing.rows });
    if (problems.length > 0)
      notify(
        problems
          .slice(0, 2)
          .map(({ line, message }) => `Line ${line}: ${message}`)
          .join(" "),
      );
  } catch (error) {
    complain(error);
  }
}

export async function openLink(value: string): Promise<void> {
  // With the maze left in the address, a reload would open it again over the work done since.
  location.replace(href("editor"));
  await drawingFromParam(value).then(open, complain);
}
