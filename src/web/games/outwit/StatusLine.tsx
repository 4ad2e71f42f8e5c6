/**
 * The line under the board of Outwit, a turn-based maze puzzle against ghosts. It says one thing at a time, with the
 * buttons that go with it: the result, the preview of a move, a hint, or the instructions. A puzzle's par is the fewest
 * turns in which it can be won, and a tick is one turn.
 */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Maze } from "../../../core/maze.ts";
import type { Scene } from "../../../core/stage.ts";
import { counted } from "../../../maze/problems.ts";
import { CHAPTERS } from "../../../puzzles/campaign.ts";
import type { Hint } from "../../../puzzles/hint.ts";
import { ChoiceTable } from "../../minds/ChoiceTable.tsx";
import { ghostName } from "../../minds/wording.ts";
import { Stars, starsText } from "../../puzzles/Stars.tsx";
import { countsForStreak } from "../../puzzles/streak.ts";
import { currentStreak } from "../../puzzles/TodaysPuzzle.tsx";
import { fullLink, href } from "../../router.ts";
import { rulesOnScreen } from "../../session/on-screen.ts";
import { endingHeadline } from "../../session/wording.ts";
import { puzzleWins } from "../../storage/items/puzzles.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { copyLink } from "../../ui/files.ts";
import { type Controller, isPeeking, type MovePreview } from "./Controller.ts";
import { campaignPuzzleOn, puzzleAfter } from "./plan.ts";

interface StatusLineProps {
  readonly controller: Controller;
  /**
   * The hint, once it has been worked out. Its `backTo` is the turn to go back to if the puzzle can no longer be won.
   */
  readonly hint: Hint | undefined;
  readonly par: number | null;
}

export function StatusLine({ controller, hint, par }: StatusLineProps): JSX.Element {
  const { session, preview, hintLevel } = controller;
  const { status, tick, maze, scaredTurns } = session.state;
  const scene = session.scene.value as Scene;
  // `session.isOwn` says that the user is the player now, and not a bot or a replay. `isOwnWork` says that the user has
  // also made every move from the start.
  if (status === "won" && controller.isOwnWork) return <WonLine controller={controller} par={par} />;
  if (status === "won" && session.isOwn.value) {
    return <Line text={`Won in ${tick}, but not every move was yours. Reset to play for stars.`} />;
  }
  if (!session.isOwn.value && !preview.value && hintLevel.value === 0) return <WatchingLine controller={controller} />;
  if (status === "lost") {
    const catcher = scene.ghosts.findIndex(
      ({ x, y, mode }) => x === scene.player.x && y === scene.player.y && mode !== "eaten",
    );
    return <Line text={`${ghostName(scene, catcher)} caught you. Undo is free.`} />;
  }
  if (preview.value) return <PreviewLine preview={preview.value} />;
  if (hint?.backTo !== undefined) {
    const { backTo } = hint;
    return (
      <Line text={hint.idea}>
        <button type="button" onClick={() => session.seek(backTo)}>
          Undo {tick - backTo}
        </button>
      </Line>
    );
  }
  // The first request for a hint gives the idea, and the second gives the move.
  if (hint?.move && hintLevel.value === 2) {
    return <Line text={hint.move === "stop" ? "Wait a turn." : `Go ${hint.move}.`} />;
  }
  if (hintLevel.value > 0) return <Line text={hint?.idea ?? "Thinking…"} />;

  return (
    <Line text={scaredTurns > 0 ? `Scared for ${scaredTurns} more.` : instructions(maze, tick)}>
      {tick === 0 && <ShareButton />}
      {session.isInPast.value && (
        <button type="button" data-repeats onClick={() => session.stepTick()}>
          Redo
        </button>
      )}
    </Line>
  );
}

/**
 * What to tell the player. The first puzzle of a chapter gives the chapter's idea. At the start, any puzzle but the
 * first of a later chapter also says how to move, as it may be the first that the player sees.
 */
function instructions(maze: Maze, tick: number): string {
  // With "Peek" on, each move is shown before it is made.
  if (isPeeking.value) return "Choose a move to see how the ghosts answer.";
  // The campaign is the series of built-in puzzles, in chapters.
  const puzzle = campaignPuzzleOn(maze);
  const chapter = CHAPTERS.find(({ puzzles }) => puzzles[0] === puzzle);
  if (tick > 0 || (chapter && chapter !== CHAPTERS[0])) return chapter?.idea ?? "";
  return `${chapter?.idea ?? "Eat every dot."} To move, swipe, tap beside you or use the arrow keys.`;
}

function Line({ text, children }: { text: ComponentChildren; children?: ComponentChildren }): JSX.Element {
  return (
    <>
      <p>{text}</p>
      {children}
    </>
  );
}

/** The line for a replay or a bot's game, which would otherwise look like a puzzle that is waiting for the player. */
function WatchingLine({ controller: { session } }: { controller: Controller }): JSX.Element {
  if (session.status.value !== "playing") return <Line text={endingHeadline(session)} />;
  const bot = session.pilot.value;
  const what = bot ? `The ${bot.name} bot plays.` : `A replay of ${counted(session.timeline.length, "turn")}.`;
  const isRunning = session.running.value;
  return (
    <Line text={`${what} Move to take over.`}>
      <button
        type="button"
        class="primary"
        disabled={!session.canRun()}
        onClick={() => (isRunning ? session.pause() : session.resume())}
      >
        {isRunning ? "Pause" : "Watch"}
      </button>
    </Line>
  );
}

/** Says how the ghosts would answer a move, and offers the arithmetic of their choices. */
function PreviewLine({ preview: { move, decisions, after, isCaught } }: { preview: MovePreview }): JSX.Element {
  const [showsSums, setShowsSums] = useState(false);
  const steps = decisions.map(({ ghost, chose }) => `${ghostName(after, ghost)} ${chose}`).join(", ");
  const outcome = isCaught ? "You are caught." : "Choose it again to go.";
  const condition = move === "stop" ? "If you wait" : `If you go ${move}`;
  return (
    <Line text={`${condition}${steps && `: ${steps}`}. ${outcome}`}>
      {decisions.length > 0 && (
        <button type="button" onClick={() => setShowsSums(true)}>
          Sums
        </button>
      )}
      {showsSums && (
        <Dialog title="How they choose" onClose={() => setShowsSums(false)}>
          {decisions.map((decision) => (
            <ChoiceTable key={decision.ghost} name={ghostName(after, decision.ghost)} decision={decision} />
          ))}
        </Dialog>
      )}
    </Line>
  );
}

function WonLine({ controller, par }: Omit<StatusLineProps, "hint">): JSX.Element {
  const { tick: turns, maze } = controller.session.state;
  const next = puzzleAfter(maze, rulesOnScreen());
  const words = `${par === turns ? "Par!" : `Won in ${turns}.`}${streakInWords()}`;
  return (
    <Line
      text={
        <>
          {par !== null && <Stars win={{ turns, par }} />} {words}
        </>
      }
    >
      <ShareButton />
      <a class="button primary" href={next ? href("play/outwit", next) : href("puzzles")}>
        {next ? "Next" : "More"}
      </a>
    </Line>
  );
}

/** Says for how many days in a row the daily puzzle has been won. `daily` is the date of the one on screen. */
function streakInWords(): string {
  const { daily } = rulesOnScreen();
  const streak = countsForStreak(puzzleWins.value[daily]) ? currentStreak() : 0;
  return streak > 1 ? ` ${streak} days in a row.` : "";
}

/** The Share button of a daily puzzle that has been won. The shared line has the stars, and nothing of the solution. */
function ShareButton(): JSX.Element | null {
  const { daily } = rulesOnScreen();
  const win = puzzleWins.value[daily];
  if (!win) return null;
  const line = `Outwit ${daily} ${starsText(win)}${streakInWords()} ${fullLink("play/outwit", { daily })}`;
  return (
    <button type="button" onClick={() => copyLink(line)}>
      Share
    </button>
  );
}
