import type { JSX } from "preact";
import { useWork } from "../../puzzles/solver.ts";
import { draft } from "./draft.ts";
import { isPlayable } from "./review.ts";

/** A maze with more is no puzzle, and would only keep the solver busy. */
const MOST_DOTS = 12;

/** What the solver makes of the maze, as it is drawn. */
export function Par(): JSX.Element | null {
  const { rows } = draft.value;
  const dots = rows.join("").split(".").length - 1;
  const isPuzzle = isPlayable.value && dots > 0 && dots <= MOST_DOTS;
  const solution = useWork("solve", isPuzzle ? [rows] : null);
  if (!isPuzzle) return null;
  const verdict = solution?.solvable
    ? `par ${solution.par}, by ${solution.lines === 1 ? "one line" : `${solution.lines} lines`}.`
    : solution?.solvable === false
      ? "there is no way to win."
      : solution
        ? "too large to solve, but it can be played."
        : "solving…";
  return (
    <p class="accent" title="Ghost 1 is Blinky, 2 Pinky, 3 Inky and 4 Clyde.">
      In Outwit: {verdict}
    </p>
  );
}
