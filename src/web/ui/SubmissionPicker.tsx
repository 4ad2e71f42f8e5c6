/**
 * The buttons with which a teacher chooses the files that students have handed in, for homework and for projects alike.
 * While they are shown, files and folders can also be dropped anywhere on the page.
 */

import type { JSX, TargetedEvent } from "preact";
import type { GivenPath } from "../../course/submissions/entries.ts";
import { pickedFiles } from "./given-files.ts";
import { useDroppedFiles } from "./useDroppedFiles.ts";
import "./file-button.css";

interface SubmissionPickerProps {
  /** The label of the button that picks files. The other button picks a folder. */
  readonly filesLabel: string;
  /** Receives the files and folders that were picked or dropped. The list may be empty. */
  onFiles(files: readonly GivenPath[]): void;
}

export function SubmissionPicker({ filesLabel, onFiles }: SubmissionPickerProps): JSX.Element {
  useDroppedFiles(onFiles);

  function onChange({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    onFiles(pickedFiles(input.files));
    // An input that kept its files would report no change when the same ones are picked again.
    input.value = "";
  }

  return (
    <>
      <label class="button file-button">
        {filesLabel}
        <input class="visually-hidden" type="file" multiple onChange={onChange} />
      </label>
      <label class="button file-button">
        Choose a folder
        <input
          class="visually-hidden"
          type="file"
          ref={(input) => input?.setAttribute("webkitdirectory", "")}
          onChange={onChange}
        />
      </label>
    </>
  );
}
