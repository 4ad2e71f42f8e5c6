/**
 * The layout in which the reviews of Ghost Buster and Hunt show one move or let the player try it again. The game
 * supplies the board and the controls.
 *
 * The `line` says which move is shown: the one that was played, the better one, or the player's second try. The
 * `session` runs a copy of the game. The `moment` is the turn under review, which starts at the tick `from`.
 * `retryResult` is the verdict on the second try, or null until there is one. `bar` is the screen's top bar, and
 * `actions` are the buttons that choose a line.
 */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { onFrame } from "../frames.ts";
import type { MomentViewProps } from "./kit.ts";

const PAUSE_BEFORE_MOVE_MS = 1800;

interface TurnViewProps extends MomentViewProps {
  readonly board: ComponentChildren;
  /** What the player makes a move with, during a try. */
  readonly controls: ComponentChildren;
}

/** The screen for a moment that is one turn long. It shows the position, and then makes the move. */
export function TurnView({
  session,
  moment,
  line,
  retryResult,
  bar,
  explanation,
  actions,
  board,
  controls,
}: TurnViewProps): JSX.Element {
  useLayoutEffect(() => {
    if (line === "try") return;
    let waitedMs = 0;
    const stopWaiting = onFrame("update", (elapsedMs) => {
      waitedMs += elapsedMs;
      if (waitedMs >= PAUSE_BEFORE_MOVE_MS) session.stepTick();
    });
    // The move itself ends the wait, and so does a press of Before or After.
    const stopListening = session.listen(stopWaiting);
    return () => {
      stopWaiting();
      stopListening();
    };
  }, [session]);

  const isBefore = session.isInPast.value;
  return (
    <div class="screen review-turn">
      {bar}
      <main>
        <div class="review-turn-board">{board}</div>
        <div class="review-turn-side">
          {explanation}
          {line !== "try" && (
            <div class="review-actions quiet-actions">
              <button type="button" aria-pressed={isBefore} onClick={() => session.seek(moment.from)}>
                Before the move
              </button>
              <button type="button" aria-pressed={!isBefore} onClick={() => session.stepTick()}>
                After it
              </button>
            </div>
          )}
          {line === "try" && !retryResult ? controls : actions}
        </div>
      </main>
    </div>
  );
}
