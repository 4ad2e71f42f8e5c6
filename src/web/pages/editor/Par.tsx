/**
 * The line in the maze editor that says whether the maze can be won in Outwit, the puzzle game. Par is the fewest turns
 * that a win takes.
 */

import type { JSX } from "preact";
import { useSolverJob } from "../../puzzles/solver.ts";
import type { Jobs } from "../../puzzles/worker.ts";
import { draft } from "./draft.ts";
import { isPlayable } from "./live-check.ts";

/** A maze with more dots than this is no puzzle, and would only keep the solver busy. */
const MAX_DOTS = 12;

/** Shows the maze's par as an Outwit puzzle, which is worked out anew as the maze is drawn. */
export function Par(): JSX.Element | null {
  const { rows } = draft.value;
  // Each row is a string with a character for each tile, and "." is a dot.
  const dots = rows.join("").split(".").length - 1;
  const isPuzzle = isPlayable.value && dots > 0 && dots <= MAX_DOTS;
  const solution = useSolverJob("solve", isPuzzle ? [rows] : null);
  if (!isPuzzle) return null;

  return (
    <p class="accent" title="Ghost 1 is Blinky, 2 Pinky, 3 Inky and 4 Clyde.">
      In Outwit: {describeSolution(solution)}
    </p>
  );
}

/**
 * The solution is undefined while the solver is at work. Its `lines` counts the different sequences of moves that make
 * par, and `solvable` is null if the solver gave up.
 */
function describeSolution(solution: ReturnType<Jobs["solve"]> | undefined): string {
  if (!solution) return "solving…";
  if (solution.solvable) {
    const lines = solution.lines === 1 ? "one line" : `${solution.lines} lines`;
    return `par ${solution.par}, by ${lines}.`;
  }
  if (solution.solvable === false) return "there is no way to win.";
  return "too large to solve, but it can be played.";
}
