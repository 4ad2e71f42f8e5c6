/** What is said under the board: one thing at a time, with the buttons that go with it. */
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
import { type Controller, isPeeking, type Trial } from "./Controller.ts";
import { campaignPuzzleOn, puzzleAfter } from "./plan.ts";

interface RemarkProps {
  readonly controller: Controller;
  readonly hint: Hint | undefined;
  readonly par: number | null;
}

export function Remark({ controller, hint, par }: RemarkProps): JSX.Element {
  const { session, trial, hintDepth } = controller;
  const { status, tick, maze, scaredTurns } = session.state;
  const scene = session.scene.value as Scene;
  if (status === "won" && controller.isOwnWork) return <Won controller={controller} par={par} />;
  if (status === "won" && session.isOwn.value) {
    return <RemarkLine text={`Won in ${tick}, but not every move was yours. Reset to play for stars.`} />;
  }
  if (!session.isOwn.value && !trial.value && hintDepth.value === 0) return <Watching controller={controller} />;
  if (status === "lost") {
    const catcher = scene.ghosts.findIndex(
      ({ x, y, mode }) => x === scene.player.x && y === scene.player.y && mode !== "eaten",
    );
    return <RemarkLine text={`${ghostName(scene, catcher)} caught you. Undo is free.`} />;
  }
  if (trial.value) return <Answers trial={trial.value} />;
  if (hint?.backTo !== undefined) {
    const { backTo } = hint;
    return (
      <RemarkLine text={hint.idea}>
        <button type="button" onClick={() => session.seek(backTo)}>
          Undo {tick - backTo}
        </button>
      </RemarkLine>
    );
  }
  if (hint?.move && hintDepth.value === 2)
    return <RemarkLine text={hint.move === "stop" ? "Wait a turn." : `Go ${hint.move}.`} />;
  if (hintDepth.value > 0) return <RemarkLine text={hint?.idea ?? "Thinking…"} />;

  return (
    <RemarkLine text={scaredTurns > 0 ? `Scared for ${scaredTurns} more.` : instructions(maze, tick)}>
      {tick === 0 && <Share />}
      {session.isInPast.value && (
        <button type="button" data-repeats onClick={() => session.stepTick()}>
          Redo
        </button>
      )}
    </RemarkLine>
  );
}

/**
 * What to tell the player. Any puzzle but the opener of a later chapter may be their first, so it gives the goal and
 * how to move.
 */
function instructions(maze: Maze, tick: number): string {
  if (isPeeking.value) return "Choose a move to see how the ghosts answer.";
  const puzzle = campaignPuzzleOn(maze);
  const chapter = CHAPTERS.find(({ puzzles }) => puzzles[0] === puzzle);
  if (tick > 0 || (chapter && chapter !== CHAPTERS[0])) return chapter?.idea ?? "";
  return `${chapter?.idea ?? "Eat every dot."} To move, swipe, tap beside you or use the arrow keys.`;
}

function RemarkLine({ text, children }: { text: ComponentChildren; children?: ComponentChildren }): JSX.Element {
  return (
    <>
      <p>{text}</p>
      {children}
    </>
  );
}

/** The remark for a replay or a bot's game, which would otherwise look like a puzzle that is waiting for the player. */
function Watching({ controller: { session } }: { controller: Controller }): JSX.Element {
  if (session.status.value !== "playing") return <RemarkLine text={endingHeadline(session)} />;
  const bot = session.pilot.value;
  const what = bot ? `The ${bot.name} bot plays.` : `A replay of ${counted(session.timeline.length, "turn")}.`;
  const isRunning = session.running.value;
  return (
    <RemarkLine text={`${what} Move to take over.`}>
      <button
        type="button"
        class="primary"
        disabled={!session.canRun()}
        onClick={() => (isRunning ? session.pause() : session.resume())}
      >
        {isRunning ? "Pause" : "Watch"}
      </button>
    </RemarkLine>
  );
}

function Answers({ trial: { move, decisions, after, isCaught } }: { trial: Trial }): JSX.Element {
  const [showsSums, setShowsSums] = useState(false);
  const steps = decisions.map(({ ghost, chose }) => `${ghostName(after, ghost)} ${chose}`).join(", ");
  const outcome = isCaught ? "You are caught." : "Choose it again to go.";
  return (
    <RemarkLine text={`${move === "stop" ? "If you wait" : `If you go ${move}`}${steps && `: ${steps}`}. ${outcome}`}>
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
    </RemarkLine>
  );
}

function Won({ controller, par }: Omit<RemarkProps, "hint">): JSX.Element {
  const { tick: turns, maze } = controller.session.state;
  const next = puzzleAfter(maze, rulesOnScreen());
  const words = `${par === turns ? "Par!" : `Won in ${turns}.`}${streakInWords()}`;
  return (
    <RemarkLine
      text={
        <>
          {par !== null && <Stars win={{ turns, par }} />} {words}
        </>
      }
    >
      <Share />
      <a class="button primary" href={next ? href("play/outwit", next) : href("puzzles")}>
        {next ? "Next" : "More"}
      </a>
    </RemarkLine>
  );
}

function streakInWords(): string {
  const { daily } = rulesOnScreen();
  const streak = countsForStreak(puzzleWins.value[daily]) ? currentStreak() : 0;
  return streak > 1 ? ` ${streak} days in a row.` : "";
}

/** The Share button of a daily puzzle that has been won. The shared line has the stars, and nothing of the solution. */
function Share(): JSX.Element | null {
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
