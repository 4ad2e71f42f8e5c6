/** Gives a component the `Animator` that its board needs, which smooths a game's ticks into frames. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../session/Session.ts";
import { Animator } from "./Animator.ts";

/** An Animator that follows a session, which is one game in play, for as long as the component is shown. */
export function useAnimator(session: Session): Animator {
  const animator = useMemo(() => new Animator(session), [session]);
  useLayoutEffect(() => animator.attach(), [animator]);
  return animator;
}
