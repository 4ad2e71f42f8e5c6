/**
 * The top component of a game's review, which points out the player's mistakes. It waits for the analysis, and then
 * switches between the overview and single mistakes ("moments").
 */

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useKeys } from "../input/useKeys.ts";
import { GameBar } from "../session/GameBar.tsx";
import type { Session } from "../session/Session.ts";
import { useLoaded } from "../ui/useLoaded.ts";
import type { ReviewKit } from "./kit.ts";
import { MomentScreen } from "./MomentScreen.tsx";
import { type MomentChoice, Overview } from "./Overview.tsx";
import { reviewInWorker } from "./reviewer.ts";
import "./review.css";

interface ReviewScreenProps {
  readonly session: Session;
  /** The parts of the review that differ from game to game. */
  readonly kit: ReviewKit;
  /**
   * The tick (step of the game) on which a life was lost. If it is set, the screen answers "Why did I die?" about that
   * life, in place of reviewing the whole game.
   */
  readonly deathTick?: number;
  onNewGame(): void;
  onClose(): void;
}

/** A game's review. It only ever plays copies of the game, so neither looking nor trying costs the player anything. */
export function ReviewScreen({ session, kit, deathTick, onNewGame, onClose }: ReviewScreenProps): JSX.Element {
  // The timeline is the record of the game that was played.
  const { timeline } = session;
  const death = useMemo(() => (deathTick === undefined ? undefined : kit.reviewDeath?.(timeline, deathTick)), []);
  const { value: review, error } = useLoaded(async () => (death ? undefined : reviewInWorker(timeline)), []);
  // The moment that is open, or null for the overview. Its `line` says which moves are shown: those that were played,
  // better ones, or a second try.
  const [choice, setChoice] = useState<MomentChoice | null>(death ? { moment: death, line: "played" } : null);
  const latestChoice = useRef(choice);
  latestChoice.current = choice ?? latestChoice.current;

  const leadsToOverview = choice !== null && !death;
  const goBack = leadsToOverview ? () => setChoice(null) : onClose;
  useKeys({ cancel: goBack });
  const bar = (
    <GameBar session={session} onNewGame={onNewGame}>
      <button
        type="button"
        class="review-back"
        aria-label={leadsToOverview ? "Back to the review" : "Back to the game"}
        onClick={goBack}
      >
        Back
      </button>
    </GameBar>
  );

  if (choice) return <MomentScreen timeline={timeline} kit={kit} choice={choice} bar={bar} />;
  return (
    <div class="screen review">
      {bar}
      {review ? (
        <Overview game={session.game} review={review} cameFrom={latestChoice.current} onChoose={setChoice} />
      ) : (
        <main>
          <p role="status">
            {error ? "The review did not load. Check your connection, then try again." : "Going over the game…"}
          </p>
        </main>
      )}
    </div>
  );
}
