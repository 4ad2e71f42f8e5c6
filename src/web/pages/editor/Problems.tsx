/**
 * The maze editor's verdict on the maze that is being drawn (the draft): ready to play, or a list of errors and
 * warnings.
 */

import type { JSX } from "preact";
import type { Place } from "../../../core/errors.ts";
import { counted, isError } from "../../../maze/problems.ts";
import { BOARD_ID } from "./Board.tsx";
import { lookAt } from "./camera.ts";
import { draft } from "./draft.ts";
import { boardCheck, listedProblems } from "./live-check.ts";
import { Par } from "./Par.tsx";
import { selectInText } from "./TextView.tsx";
import { isForTeams, moveCursor } from "./tools.ts";

const MAX_LISTED_PROBLEMS = 30;

/** Shows a problem's place in the text view if that is open (the draft then has a `text`), or else on the board. */
function showPlace(place: Required<Place> | null): void {
  if (!place) return;
  if (draft.value.text !== null) {
    selectInText(place);
    return;
  }
  const tile = { x: place.column - 1, y: place.line - 1 };
  moveCursor(tile);
  lookAt(tile);
  document.getElementById(BOARD_ID)?.focus();
}

/** Lists what the check found wrong with the maze. Choosing a problem goes to its place. */
export function Problems(): JSX.Element {
  const problems = listedProblems.value;
  const { maze } = boardCheck.value;
  const errors = problems.filter(isError).length;
  const unit = draft.value.text === null ? "Row" : "Line";
  return (
    <section class="editor-problems" aria-label="Check">
      <p role="status" class={errors > 0 ? "editor-failed" : "editor-passed"}>
        {errors > 0 ? `${counted(errors, "problem")} to mend` : "Ready to play"}
      </p>
      {/* Par is the fewest turns that win the maze as a puzzle. */}
      <Par />
      {problems.length === 0 && maze && (
        <p class="dim">
          {counted(maze.dots, "dot")}, {counted(maze.pellets, "pellet")},{" "}
          {isForTeams.value ? "two teams" : counted(maze.ghosts.length, "ghost")}
        </p>
      )}
      <ol>
        {problems.slice(0, MAX_LISTED_PROBLEMS).map(({ severity, message, place }, index) => (
          <li key={index}>
            <button type="button" class="quiet" onClick={() => showPlace(place)}>
              <b data-severity={severity}>{index + 1}</b>
              <span>
                {severity === "warning" && "Warning: "}
                {message} <small class="dim">{place && `${unit} ${place.line}, column ${place.column}`}</small>
              </span>
            </button>
          </li>
        ))}
      </ol>
      {problems.length > MAX_LISTED_PROBLEMS && <p class="dim">And {problems.length - MAX_LISTED_PROBLEMS} more.</p>}
    </section>
  );
}
