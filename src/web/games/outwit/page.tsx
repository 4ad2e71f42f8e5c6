/**
 * The page on which one puzzle of Outwit, a turn-based maze game against ghosts, is played. It also records a win. A
 * puzzle's par is the fewest turns in which it can be won. The puzzles of the campaign, which is the fixed series, come
 * with their par. Any other is solved in a worker. A tick is one turn.
 */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { HEADINGS } from "../../../core/directions.ts";
import type { Scene } from "../../../core/stage.ts";
import type { Overlay } from "../../board/Animator.ts";
import { Board } from "../../board/Board.tsx";
import { useSolverJob } from "../../puzzles/solver.ts";
import { utcOffsetNow } from "../../puzzles/streak.ts";
import { href, type PageProps } from "../../router.ts";
import { BotMind } from "../../session/BotMind.tsx";
import { GameBar } from "../../session/GameBar.tsx";
import { rulesOnScreen } from "../../session/on-screen.ts";
import type { Session } from "../../session/Session.ts";
import { useSession } from "../../session/useSession.ts";
import { noteWin, type Win } from "../../storage/items/puzzles.ts";
import { Confetti } from "../../ui/Confetti.tsx";
import { today } from "../../ui/text.ts";
import { describePosition } from "../classroom/narration.ts";
import { Controller, isPeeking } from "./Controller.ts";
import { overlayOf } from "./overlay.ts";
import { campaignPuzzleOn, PLAN } from "./plan.ts";
import { StatusLine } from "./StatusLine.tsx";
import { useControls } from "./useControls.ts";
import "./outwit.css";

export default function OutwitPage({ route }: PageProps): JSX.Element | null {
  // A session is a game in play. PLAN says how to set one up from the address, and the result is null until then.
  const openGame = useSession(PLAN, route);
  const controller = useMemo(() => openGame && new Controller(openGame.session), [openGame?.key]);
  return controller && <PuzzleView key={openGame?.key} controller={controller} />;
}

/**
 * A daily puzzle counts for the streak of days won if it is won on its own day, or was opened then and won after
 * midnight. Any other win is marked `offDay`.
 */
function dayOfWin(date: string, openedOn: string): Pick<Win, "offDay" | "utcOffset"> {
  return date === today() || date === openedOn ? { utcOffset: utcOffsetNow() } : { offDay: true };
}

function PuzzleView({ controller }: { controller: Controller }): JSX.Element {
  // While "Peek" is on, `preview` is what a move would lead to. `hintLevel` is 0 until a hint is asked for.
  const { session, animator, hintLevel, preview } = controller;
  const { maze, tick, status, score } = session.state;
  const scene = session.scene.value as Scene;
  const puzzle = campaignPuzzleOn(maze);
  const solution = useSolverJob("solve", puzzle ? null : [maze.rows]);
  const par = puzzle?.par ?? (solution?.solvable ? solution.par : null);
  const hint = useSolverJob("hint", hintLevel.value > 0 ? [maze.rows, controller.movesPlayed] : null);
  const openedOn = useMemo(today, []);
  const pageRef = useControls(controller);
  const overlay = useSignal<Overlay | undefined>(undefined);
  useLayoutEffect(() => animator.attach(), []);
  useLayoutEffect(() => {
    const hintedTile = hint?.spot;
    overlay.value = overlayOf(preview.value, hintedTile);
  }, [preview.value, hint]);
  useEffect(() => {
    // `daily` is the date of the daily puzzle, if that is what is open.
    const { daily } = rulesOnScreen();
    const winKey = puzzle?.name ?? daily;
    return session.listen((report) => {
      const { state } = session.timeline;
      // A tick that is not live is only being replayed. A win is own work if no move came from a bot or a replay.
      const hasJustWon = report?.live && state.status === "won" && controller.isOwnWork;
      if (!hasJustWon || !winKey || !par) return;
      const day = winKey === daily ? dayOfWin(daily, openedOn) : {};
      noteWin(winKey, { turns: state.tick, par, ...day });
    });
  }, [par]);

  const position = `You face ${scene.player.heading}. ${describePosition(scene, score)}`;
  let parText = "";
  if (par) parText = `par ${par}`;
  else if (solution) parText = solution.solvable === false ? "no way to win" : "par unknown";
  return (
    <div ref={pageRef} class="screen outwit">
      <GameBar
        session={session as Session}
        ignoresSeed
        // Puzzles earn stars, so the menu offers no list of best games.
        hasOwnScores
        entries={session.isInPast.value ? [{ label: "Watch the rest", onChoose: () => session.resume() }] : []}
        onNewGame={() => session.seek(0)}
      >
        <a class="button quiet" href={href("puzzles")}>
          Map
        </a>
      </GameBar>
      <main>
        <header>
          <h2>{maze.title || "A puzzle"}</h2>
          <span>
            <b>{tick}</b> {parText && `/ ${parText}`}
          </span>
        </header>
        <Board animator={animator} overlay={overlay} />
        <div class="outwit-remark" aria-live="polite">
          <StatusLine controller={controller} hint={hint} par={par} />
        </div>
        <BotMind session={session as Session} />
        <footer>
          <button type="button" disabled={tick === 0} onClick={() => session.seek(0)}>
            Reset
          </button>
          <button
            type="button"
            class={status === "lost" ? "primary" : undefined}
            disabled={tick === 0}
            // This marks a button that is pressed again and again, so that every quick tap counts.
            data-repeats
            onClick={() => controller.undo()}
          >
            Undo
          </button>
          <button type="button" data-repeats disabled={status !== "playing"} onClick={() => controller.choose("stop")}>
            Wait
          </button>
          <button type="button" aria-pressed={isPeeking.value} onClick={() => controller.togglePeeking()}>
            Peek
          </button>
          <button type="button" disabled={status !== "playing"} onClick={() => controller.hint()}>
            {hint?.move ? "More" : "Hint"}
          </button>
        </footer>
        <div class="visually-hidden">
          <p role="status" aria-label="Position">
            {position}
          </p>
          {HEADINGS.map((heading) => (
            <button
              key={heading}
              type="button"
              tabIndex={-1}
              aria-disabled={!controller.isLegal(heading)}
              onClick={() => controller.choose(heading)}
            >
              Go {heading}
            </button>
          ))}
        </div>
      </main>
      {status === "won" && controller.isOwnWork && <Confetti />}
    </div>
  );
}
