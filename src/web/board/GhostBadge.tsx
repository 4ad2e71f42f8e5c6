/**
 * Draws a small picture of a ghost, for lists such as the one beside the board. A ghost's costume is the number, from 0
 * to 3, that picks its color and headwear.
 */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tileContext } from "./canvas.ts";
import { drawGhost } from "./sprites.ts";

/** A ghost's portrait, to stand beside its name. `size` is its side in CSS pixels. */
export function GhostBadge({ costume, size = 28 }: { costume: number; size?: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    // The canvas is measured in maze tiles. The ghost is drawn still (at time 0), and without its glow.
    const ctx = tileContext(canvas.current as HTMLCanvasElement, { width: 1.6, height: 1.6 }, size);
    drawGhost(ctx, { x: 0.3, y: 0.42, heading: "right", mode: "chase", costume, flashing: false }, 0, false);
  }, [costume, size]);
  return <canvas ref={canvas} style={{ flex: "none", width: `${size}px`, height: `${size}px` }} />;
}
