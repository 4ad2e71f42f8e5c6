import { describeForfeitParam } from "../../replay/forfeit.ts";
import { complain, notify } from "../ui/notices.tsx";
import type { Session } from "./Session.ts";

/**
 * A forfeited game's replay just stops, so a tournament's link says why. That is mentioned as the replay opens, and
 * stays on screen when it reaches its end. Returns a way to stop.
 */
export function tellOfForfeit(session: Session, params: URLSearchParams): (() => void) | undefined {
  const param = params.get("forfeit");
  if (param === null || session.isOwn.peek()) return undefined;
  const sentence = describeForfeitParam(param, session.timeline.length);
  notify(sentence);
  return session.isCaughtUp.subscribe((isAtEnd) => {
    if (isAtEnd && !session.isOwn.peek()) complain(sentence);
  });
}
