/**
 * The controls, like a video player's, with which a user moves through a game or a replay and takes over from any
 * point. A tick is one step of the game, and a session is `fresh` before its first tick. A button that `repeats` counts
 * every quick tap.
 */

import type { JSX } from "preact";
import { IconButton } from "../ui/Icon.tsx";
import { tickWord } from "../ui/text.ts";
import type { Session } from "./Session.ts";
import { TimelineBar } from "./TimelineBar.tsx";
import "./session.css";

const SPEEDS = [0.25, 0.5, 1, 2, 4];

interface TimeControlsProps {
  /** The running game, with its history. */
  readonly session: Session;
  /** "Next choice" runs the game until the ghost with this index chooses a way, or until any does if this is null. */
  readonly ghost?: number | null;
  /** Replaces what "Play on from here" does. */
  onPlayOn?(): void;
  /** Offers "New game" at the end of a game that is being watched, where "Play on from here" stood until then. */
  onNewGame?(): void;
}

/**
 * Pause, step, speed and the timeline, for any game. A page should leave them in place when the user steps to the end,
 * as the thumb may press there once more.
 */
export function TimeControls({ session, ghost = null, onPlayOn, onNewGame }: TimeControlsProps): JSX.Element {
  const unit = tickWord(session.game);
  const running = session.running.value;
  const canRun = session.canRun();
  const speed = session.speed.value;
  return (
    <section key={session} class="time-controls" aria-label="Time controls">
      <TimelineBar session={session} />
      <div class="time-buttons">
        <IconButton
          icon="step-back"
          repeats
          label={`Back one ${unit}`}
          disabled={session.fresh.value}
          onClick={() => session.seek(session.state.tick - 1)}
        />
        <IconButton
          icon={running ? "pause" : "play"}
          label={running ? "Stop the clock" : "Run the clock"}
          disabled={!canRun}
          onClick={() => (running ? session.pause() : session.resume())}
        />
        <IconButton
          icon="step"
          repeats
          label={`Forward one ${unit}`}
          disabled={!canRun}
          onClick={() => session.stepTick()}
        />
        {session.game.showsChoices && (
          <IconButton
            icon="fork"
            repeats
            label="Next choice"
            disabled={!canRun}
            onClick={() => session.stepToChoice(ghost)}
          />
        )}
        <select
          aria-label="Speed"
          value={speed}
          onChange={(event) => session.chooseSpeed(Number(event.currentTarget.value))}
        >
          {[...new Set([...SPEEDS, speed])].sort().map((choice) => (
            <option key={choice} value={choice}>
              {choice}×
            </option>
          ))}
        </select>
        {session.canPlayOn.value && (
          <button type="button" onClick={onPlayOn ?? (() => session.playOnFromHere())}>
            Play on from here
          </button>
        )}
        {onNewGame && session.status.value !== "playing" && (
          <button type="button" class="primary" onClick={onNewGame}>
            New game
          </button>
        )}
      </div>
    </section>
  );
}
