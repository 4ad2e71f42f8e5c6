/** The maze editor's text box, in which the maze is typed with one character for each tile. */

import type { JSX } from "preact";
import type { Place } from "../../../core/errors.ts";
import { splitLines } from "../../../maze/lines.ts";
import { setText } from "./draft.ts";

const FIELD_ID = "editor-text";

export function TextView({ text }: { text: string }): JSX.Element {
  return (
    <textarea
      id={FIELD_ID}
      class="editor-text"
      aria-label="Maze as text"
      value={text}
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      onInput={(event) => setText(event.currentTarget.value)}
    />
  );
}

/** Selects the character at a place in the text box. Lines and columns count from 1. */
export function selectInText({ line, column }: Required<Place>): void {
  const field = document.getElementById(FIELD_ID) as HTMLTextAreaElement;
  const lines = splitLines(field.value);
  const lineStart = lines.slice(0, line - 1).reduce((offset, text) => offset + text.length + 1, 0);
  const start = lineStart + column - 1;
  // Focusing scrolls to a caret, but not to a selection.
  field.setSelectionRange(start, start);
  field.focus();
  field.setSelectionRange(start, start + 1);
}
