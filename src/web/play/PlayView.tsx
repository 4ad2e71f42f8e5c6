/**
 * Lays out a maze game on screen, for the shared play page and for the workshop, where users play against ghosts that
 * they have programmed. The session is the running game, and Minds is the inspector of the ghosts' thinking.
 */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Overlay } from "../board/Animator.ts";
import { Board } from "../board/Board.tsx";
import { DirectionPad } from "../input/DirectionPad.tsx";
import { useOpenReview } from "../review/ReviewButton.tsx";
import { GameBar } from "../session/GameBar.tsx";
import type { Session } from "../session/Session.ts";
import { TimeControls } from "../session/TimeControls.tsx";
import { bestScore } from "../storage/items/best-games.ts";
import { BottomSheet } from "../ui/BottomSheet.tsx";
import { Confetti } from "../ui/Confetti.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { useLazy } from "../ui/useLoaded.ts";
import { AboutPanel } from "./About.tsx";
import { BoardMessage } from "./BoardMessage.tsx";
import type { PlayConfig } from "./config.ts";
import type { PlayController } from "./PlayController.ts";
import { Stats } from "./Stats.tsx";
import { useControls } from "./useControls.ts";
import { useSiren } from "./useSiren.ts";
import "./play.css";

/** The board with its bar, arrow pad and inspector. Given `onLeave`, the view covers another page and has no menu. */
export function PlayView({ controller, onLeave }: { controller: PlayController; onLeave?(): void }): JSX.Element {
  const { session, animator, config, mindsOn, chosen: chosenGhost } = controller;
  const page = useRef<HTMLDivElement>(null);
  // What Minds paints on the board.
  const overlay = useSignal<Overlay | undefined>(undefined);
  const [guideIsOpen, setGuideIsOpen] = useState(false);
  const mindsModule = useLazy(mindsOn.value, () => import("../minds/MindsPanel.tsx"));
  const openReview = useOpenReview();
  const guideModule = useLazy(guideIsOpen, config.guide);
  useControls(controller, page);
  useSiren(session, animator);
  // The animator follows the session while this view is shown, and `open` applies the address's choices, such as Minds.
  useLayoutEffect(() => animator.attach(), []);
  useLayoutEffect(() => controller.open(), []);

  function openGuide(): void {
    session.pause();
    setGuideIsOpen(true);
  }

  // `running` is true while the ticks (steps of the game) pass by themselves.
  const running = session.running.value;
  const { width, height } = animator.scene.maze;
  // The menu opens only in a pause, so a death in play need not render the whole page.
  const deathTick = running ? null : controller.lastDeath.value;
  const menuEntries = [
    ...(config.guide ? [{ label: "Guide", onChoose: openGuide }] : []),
    ...(openReview && deathTick !== null ? [{ label: "Why did I die?", onChoose: () => openReview(deathTick) }] : []),
  ];
  // `canRun` says that the next tick needs no move from the user. `isCaughtUp` says that watching has reached the end
  // of an unfinished game, from which the user can play on.
  const buttons = (
    <>
      <button
        type="button"
        class="quiet play-minds"
        aria-pressed={mindsOn.value}
        onClick={() => controller.toggleMinds()}
      >
        <Icon name="eye" /> <span>Minds</span>
      </button>
      {(session.game.pace === "real-time" || session.canRun()) && (
        <IconButton
          icon={running ? "pause" : "play"}
          label={running ? "Pause" : "Play"}
          disabled={!(session.canRun() || session.isCaughtUp.value)}
          onClick={() => controller.togglePause()}
        />
      )}
    </>
  );
  return (
    <div ref={page} class={`screen play ${layoutClasses(controller)}`} style={{ "--aspect": width / height }}>
      {onLeave ? (
        <header class="top-bar">
          <IconButton icon="back" label="Leave the game" onClick={onLeave} />
          <h1>{session.game.title}</h1>
          {buttons}
        </header>
      ) : (
        <GameBar
          session={session}
          entries={menuEntries}
          // The config sets this for a game that leaves nothing to chance.
          ignoresSeed={config.ignoresSeed}
          linkParams={{ minds: mindsOn.value ? 1 : null, ghost: mindsOn.value ? chosenGhost.value : null }}
          onNewGame={controller.newGame}
        >
          {buttons}
        </GameBar>
      )}
      <main>
        <Stats session={session} best={onLeave ? undefined : bestScore(session.game.id)} />
        <Board animator={animator} overlay={overlay}>
          <BoardMessage controller={controller} />
        </Board>
        <DirectionPad onPress={(heading) => controller.steer(heading)}>
          {/* `standStill` is the action that lets a turn pass, in a game that has one. */}
          {config.standStill && (
            <button type="button" onClick={() => controller.steer(config.standStill as string)}>
              Stay
            </button>
          )}
        </DirectionPad>
        <BottomSheet
          label="Inspector"
          class="play-side"
          // To play on is to take the controls at the tick on screen.
          actions={<TimeControls session={session} ghost={chosenGhost.value} onPlayOn={() => controller.playOn()} />}
        >
          {mindsModule ? (
            <mindsModule.MindsPanel session={session} chosen={chosenGhost} overlay={overlay} />
          ) : (
            <AboutPanel config={config} onMinds={() => controller.toggleMinds()} onGuide={openGuide} />
          )}
        </BottomSheet>
        {config.narrate && <Narration session={session} narrate={config.narrate} />}
      </main>
      {session.status.value === "won" && session.isOwn.value && <Confetti />}
      {guideModule && (
        <Dialog title={`A guide to ${session.game.title}`} onClose={() => setGuideIsOpen(false)}>
          <guideModule.default />
        </Dialog>
      )}
    </div>
  );
}

/**
 * The CSS classes that say what goes under the board. A phone has room for only some of the arrow pad, the notes of
 * Minds and the time controls. Nothing takes the pad's place while the player has the controls, as a thumb may still be
 * on its way there.
 */
function layoutClasses({ session, mindsOn, started }: PlayController): string {
  // `isOwn` is false for a bot's game or a recording. `isPlaying` is true only while the user has the controls, and
  // `started` once the card that introduces the game has gone.
  const isOnlyWatching = !session.isOwn.value;
  const isStopped = session.game.pace === "real-time" ? started.value && !session.running.value : mindsOn.value;
  const showsTimeControls =
    isOnlyWatching || isStopped || !session.isPlaying.value || session.status.value !== "playing";
  return [mindsOn.value && "with-notes", showsTimeControls && "with-time", isOnlyWatching && "without-pad"]
    .filter(Boolean)
    .join(" ");
}

/** Describes the position to a screen reader whenever the game stands still. */
function Narration({
  session,
  narrate,
}: {
  session: Session;
  narrate: NonNullable<PlayConfig["narrate"]>;
}): JSX.Element {
  const scene = session.scene.value;
  return (
    <p class="visually-hidden" role="status" aria-label="Position">
      {scene && !session.running.value && narrate(scene, session.score.value)}
    </p>
  );
}
