/** The way into the review. It is part of the first download, so all else is fetched when it is asked for. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../session/Session.ts";
import { useLazy } from "../ui/useLoaded.ts";
import type { ReviewKit } from "./kit.ts";
import { ReviewOpener } from "./ReviewButton.tsx";

interface WithReviewProps {
  readonly session: Session;
  loadKit(): Promise<ReviewKit>;
  onNewGame(): void;
  /** The game's own screen. The review takes its place, so no key reaches the game meanwhile. */
  readonly children: ComponentChildren;
}

export function WithReview({ session, loadKit, onNewGame, children }: WithReviewProps): JSX.Element {
  const [request, setRequest] = useState<{ deathTick?: number } | null>(null);
  const loaded = useLazy(request !== null, () => Promise.all([import("./ReviewScreen.tsx"), loadKit()]));

  useEffect(
    () =>
      session.listen((report) => {
        const hasJustEnded = report?.live && session.timeline.state.status !== "playing";
        // Progress is a nicety, so a failure to fetch its code is not worth a complaint.
        if (hasJustEnded) import("./progress.ts").then(({ noteProgress }) => noteProgress(session)).catch(() => {});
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
