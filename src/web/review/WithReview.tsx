/**
 * Wraps a game's screen, and swaps it for the review of that game (which points out the player's mistakes) on request.
 * This file is part of the app's first download, so it fetches the rest of the review's code only when it is needed.
 */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../session/Session.ts";
import { useLazy } from "../ui/useLoaded.ts";
import type { ReviewKit } from "./kit.ts";
import { ReviewOpener } from "./ReviewButton.tsx";

interface WithReviewProps {
  readonly session: Session;
  /** Fetches the parts of the review that differ from game to game. */
  loadKit(): Promise<ReviewKit>;
  onNewGame(): void;
  /** The game's own screen. The review takes its place, so no key reaches the game meanwhile. */
  readonly children: ComponentChildren;
}

export function WithReview({ session, loadKit, onNewGame, children }: WithReviewProps): JSX.Element {
  // The request is null while the game is shown. With a `deathTick`, only the life lost at that moment is reviewed.
  const [request, setRequest] = useState<{ deathTick?: number } | null>(null);
  const loaded = useLazy(request !== null, () => Promise.all([import("./ReviewScreen.tsx"), loadKit()]));

  useEffect(
    () =>
      session.listen((report) => {
        // A report comes after each step of the game. It is `live` unless that step is being replayed.
        const hasJustEnded = report?.live && session.timeline.state.status !== "playing";
        // The charts of the player's progress are optional, so a failure to fetch their code is ignored.
        if (hasJustEnded) import("./progress.ts").then(({ recordProgress }) => recordProgress(session)).catch(() => {});
      }),
    [session],
  );

  function open(deathTick?: number): void {
    session.pause();
    setRequest({ deathTick });
  }

  if (!loaded) return <ReviewOpener.Provider value={open}>{children}</ReviewOpener.Provider>;
  const [{ ReviewScreen }, kit] = loaded;
  return (
    <ReviewScreen session={session} kit={kit} {...request} onNewGame={onNewGame} onClose={() => setRequest(null)} />
  );
}
