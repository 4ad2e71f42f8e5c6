/**
 * The "Review" button, which opens the screens that point out a player's mistakes, and a context through which any
 * other part of a game's page can open them. `WithReview` provides the context.
 */
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";

/** Opens the review of the game on screen. Given the tick on which a life was lost, it explains only that death. */
type OpenReview = (deathTick?: number) => void;

export const ReviewOpener = createContext<OpenReview | null>(null);

/** The function that opens the review, or null on a page whose game has none. */
export function useOpenReview(): OpenReview | null {
  return useContext(ReviewOpener);
}

export function ReviewButton({ class: className }: { class?: string }): JSX.Element | null {
  const open = useOpenReview();
  return (
    open && (
      <button type="button" class={className} onClick={() => open()}>
        Review
      </button>
    )
  );
}
