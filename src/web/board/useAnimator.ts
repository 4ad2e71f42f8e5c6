import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../session/Session.ts";
import { Animator } from "./Animator.ts";

export function useAnimator(session: Session): Animator {
  const animator = useMemo(() => new Animator(session), [session]);
  useLayoutEffect(() => animator.attach(), [animator]);
  return animator;
}
