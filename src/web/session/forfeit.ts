/**
 * Explains, on a game's page, a tournament replay that ends early because a bot forfeited. A session is the game that
 * is open on the page. It `isOwn` once the user plays it, and `isCaughtUp` at the last step of an unfinished replay.
 */

import { describeForfeitParam } from "../../replay/forfeit.ts";
import { route } from "../router.ts";
import { complain, notify } from "../ui/notices.tsx";
import type { Session } from "./Session.ts";

/** The address's `forfeit` parameter, or null once the player has taken over the replay that it describes. */
export function forfeitOf(session: Session): string | null {
  return session.isOwn.value ? null : route.value.params.get("forfeit");
}

/**
 * Tells the user why the replay stops early, as the link says. A passing notice shows when the replay opens, and a
 * lasting one when it reaches its end. Returns a function that stops waiting for that end.
 */
export function tellOfForfeit(session: Session): (() => void) | undefined {
  const param = forfeitOf(session);
  if (param === null) return undefined;
  const sentence = describeForfeitParam(param, session.timeline.length);
  notify(sentence);
  return session.isCaughtUp.subscribe((isAtEnd) => {
    if (isAtEnd && !session.isOwn.peek()) complain(sentence);
  });
}
