/**
 * Manages the keyboard's focus on a game's page, so that keys still reach the game after a click, and the focus is not
 * lost when the game ends.
 */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A "mousedown" listener. A button that kept the focus after a click would take the space bar away from the game. */
export function keepFocusOffButtons(event: MouseEvent): void {
  const target = event.target as Element;
  if (!target.closest("button") || target.closest("dialog")) return;
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

/** A ref for a result's heading, which takes the focus if that was lost with the game's buttons. */
export function useLostFocus(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return heading;
}
