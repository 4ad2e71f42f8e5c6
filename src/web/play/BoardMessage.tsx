/**
 * Shows the message over the board of a maze game: the start card, the result, or a banner such as "Ready!" or
 * "Paused". An interlude is an animation that holds up play, and Minds is the inspector of the ghosts' thinking.
 */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { keyName } from "../input/key-names.ts";
import { ReviewButton, useOpenReview } from "../review/ReviewButton.tsx";
import { BestScoreLine } from "../session/BestScoreLine.tsx";
import { rulesOnScreen } from "../session/on-screen.ts";
import { endingHeadline } from "../session/wording.ts";
import { settings } from "../storage/items/settings.ts";
import { formatCount } from "../ui/text.ts";
import type { PlayController } from "./PlayController.ts";

/** A card's main button. It takes the focus, so that Enter or the space bar presses it. */
function MainButton({ label, onClick }: { label: string; onClick(): void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <button ref={button} type="button" class="primary" onClick={onClick}>
      {label}
    </button>
  );
}

export function BoardMessage({ controller }: { controller: PlayController }): JSX.Element | null {
  const { session, animator, started, mindsOn, lastDeath, justDied } = controller;
  const interlude = animator.interlude.value;
  const openReview = useOpenReview();
  const deathTick = lastDeath.value;
  const whyButton = openReview && deathTick !== null && (
    <button type="button" onClick={() => openReview(deathTick)}>
      Why did I die?
    </button>
  );

  if (!started.value) return <StartCard controller={controller} />;
  if (session.status.value !== "playing") {
    return interlude ? null : <EndCard controller={controller} whyButton={whyButton} />;
  }
  // The game is unfinished. It is `running` while time passes, and otherwise paused.
  if (session.running.value) {
    const { level } = animator.scene;
    if (interlude !== "ready" && !justDied.value) return null;
    const levelText = level === null ? "" : `Level ${level}. `;
    return <Banner text={interlude === "ready" ? `${levelText}Ready!` : ""}>{justDied.value && whyButton}</Banner>;
  }
  // A user who has watched up to the latest tick ("caught up") may take over and play on.
  const canResume = session.canRun() || (session.isCaughtUp.value && session.game.pace === "real-time");
  if (mindsOn.value || !canResume) return null;
  const isInPast = session.isInPast.value;
  return (
    <Banner text={isInPast ? "Replay" : "Paused"}>
      <button type="button" class="primary" onClick={() => controller.togglePause()}>
        {isInPast ? "Watch" : "Resume"}
      </button>
      {whyButton || (
        <button type="button" onClick={controller.newGame}>
          New game
        </button>
      )}
    </Banner>
  );
}

function StartCard({ controller }: { controller: PlayController }): JSX.Element {
  const { session, config } = controller;
  const { up, left, down, right } = settings.value.keys;
  const dailyDate = rulesOnScreen().daily;
  return (
    <div class="play-card panel">
      <h2>{dailyDate ? "Daily challenge" : session.game.title}</h2>
      {dailyDate && <p class="accent">Everyone has the same seed for {dailyDate}.</p>}
      {/* The pitch describes the game in a sentence or two. */}
      <p>{config.pitch}</p>
      <MainButton label="Start" onClick={() => controller.start()} />
      <p class="dim">Steer by swipe, the arrows or {[up, left, down, right].map(keyName).join("\u00a0")}.</p>
      {config.Options && <config.Options session={session} />}
      <BestScoreLine session={session} />
    </div>
  );
}

function EndCard({ controller, whyButton }: { controller: PlayController; whyButton: ComponentChildren }): JSX.Element {
  const { session } = controller;
  const won = session.status.value === "won";
  return (
    <div class="play-card panel">
      <div class="play-result" role="status">
        <h2>{won ? endingHeadline(session) : "Game over"}</h2>
        <p class="play-score">{formatCount(session.score.value)}</p>
        <BestScoreLine session={session} />
      </div>
      <MainButton label="Start again" onClick={controller.newGame} />
      <div class="row">
        {/* `isPlaying` means that the user has the controls and is not just watching, even once the game is over. */}
        {session.isPlaying.value && <ReviewButton />}
        {!won && whyButton}
      </div>
    </div>
  );
}

function Banner({ text, children }: { text: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="play-banner">
      {text && <b role="status">{text}</b>}
      {children}
    </div>
  );
}
