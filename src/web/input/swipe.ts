/** Turns a finger's or a mouse's strokes on a game's page into directions to steer in, and tells taps from swipes. */

import type { Heading } from "../../core/directions.ts";
import type { Game } from "../../core/game.ts";
import type { Point } from "../../core/tiles.ts";

/** How far a finger must move, in CSS pixels, to make a swipe. */
const SWIPE_PIXELS = 18;
const NOT_FOR_SWIPING = "a, button, input, select, aside, dialog";

/** The nearest of the four directions to a movement on screen. */
export function headingAlong(dx: number, dy: number): Heading {
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? "left" : "right";
  return dy < 0 ? "up" : "down";
}

/**
 * Steers as the finger moves. In real time one stroke can round several corners; in a turn-based game it is one turn,
 * however it curves. Returns a way to stop. The element needs `touch-action: none`, or the browser scrolls instead.
 */
export function listenForSwipes(
  element: HTMLElement,
  pace: Game["pace"],
  steer: (heading: Heading) => void,
): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  /** The point from which the stroke is measured, or null while there is no stroke. */
  let anchor: Point | null = null;
  let lastHeading: Heading | null = null;

  function press(event: PointerEvent): void {
    const target = event.target as Element;
    const isOnSurface = element.contains(target) && !target.closest(NOT_FOR_SWIPING);
    anchor = isOnSurface ? { x: event.clientX, y: event.clientY } : null;
    lastHeading = null;
  }

  function move(event: PointerEvent): void {
    if (!anchor || event.buttons === 0) {
      anchor = null;
      return;
    }
    const dx = event.clientX - anchor.x;
    const dy = event.clientY - anchor.y;
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    anchor = pace === "real-time" ? { x: event.clientX, y: event.clientY } : null;
    const heading = headingAlong(dx, dy);
    if (heading !== lastHeading) steer(heading);
    lastHeading = heading;
  }

  // A swipe may begin just after a tap on Start, and in the same place. Listening at the window hears it even though
  // gestures.ts takes it for a second tap.
  addEventListener("pointerdown", press, { ...options, capture: true });
  element.addEventListener("pointermove", move, options);
  return () => listening.abort();
}

/** Calls `tap` for each touch that ends before it has become a swipe. Returns a way to stop. */
export function listenForTaps(element: HTMLElement, tap: (event: PointerEvent) => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let pressEvent: PointerEvent | null = null;
  function move({ clientX, clientY }: PointerEvent): void {
    if (pressEvent && Math.hypot(clientX - pressEvent.clientX, clientY - pressEvent.clientY) >= SWIPE_PIXELS)
      pressEvent = null;
  }
  function release(): void {
    if (pressEvent) tap(pressEvent);
    pressEvent = null;
  }
  function press(event: PointerEvent): void {
    pressEvent = event.button === 0 ? event : null;
  }
  function cancel(): void {
    pressEvent = null;
  }
  element.addEventListener("pointerdown", press, options);
  element.addEventListener("pointermove", move, options);
  element.addEventListener("pointerup", release, options);
  element.addEventListener("pointerleave", cancel, options);
  return () => listening.abort();
}
