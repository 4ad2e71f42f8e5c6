/** How any part of a game's page opens its review. */
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";

/** Opens the review of the game on screen or, given the tick of a lost life, of that alone. */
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
