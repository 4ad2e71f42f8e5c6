import { type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameState } from "../../core/game.ts";
import type { Session } from "./Session.ts";

/** `session.track`, for only as long as a component is shown. */
export function useTracked<Value>(session: Session, read: (state: GameState) => Value): ReadonlySignal<Value> {
  const tracked = useMemo(() => signal(read(session.timeline.state)), [session]);
  useLayoutEffect(() => {
    const renew = (): void => {
      tracked.value = read(session.timeline.state);
    };
    renew();
    return session.listen(renew);
  }, [session]);
  return tracked;
}
