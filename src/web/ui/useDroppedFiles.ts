/** Lets a page take several files, or whole folders, that are dropped on it. For one file, see `useFileDrop`. */

import type { GivenPath } from "../../course/submissions/entries.ts";
import { droppedFiles } from "./given-files.ts";
import { useListener } from "./useListener.ts";

/**
 * Calls `onDrop` for a drop anywhere on the page, while the component is shown. A `GivenPath` is a file or a folder.
 */
export function useDroppedFiles(onDrop: (files: readonly GivenPath[]) => void): void {
  useListener("dragover", (event) => event.preventDefault());
  useListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onDrop(droppedFiles(event.dataTransfer));
  });
}
