/** Tells the player of a new best score, the score to beat, or why this game does not count. */

import type { JSX } from "preact";
import { areBestGamesSaved, bestScore } from "../storage/items/best-games.ts";
import { formatCount } from "../ui/text.ts";
import type { Session } from "./Session.ts";

/**
 * One line on how the running game (`session`) stands against the player's best. `session.ranking` tracks whether the
 * game can set a best score, and `session.fresh` is true until the first move.
 */
export function BestScoreLine({ session }: { session: Session }): JSX.Element | null {
  if (!session.ranking) return null;
  const best = bestScore(session.game.id);
  const { isNewBest, sentence: whyUnranked } = session.ranking;
  if (isNewBest.value && !areBestGamesSaved())
    return <p class="accent">Your best so far, but it could not be saved.</p>;
  if (isNewBest.value)
    return <p class="accent">{session.score.value > 0 ? "A new best score!" : "Kept as your best so far."}</p>;
  if (whyUnranked.value) return <p class="dim">{whyUnranked.value}</p>;
  if (session.fresh.value && session.speed.value < 1) return <p class="dim">At this pace a game sets no best score.</p>;
  return best === null ? null : <p class="dim">Your best is {formatCount(best)}.</p>;
}
