/**
 * Paints the maze and the moving ghosts of a figure, which is the board that a lesson's step or a homework question is
 * about. `FigureView` adds the axes and the input.
 */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardFigure } from "../../../../course/lessons/content.ts";
import { onFrame } from "../../../frames.ts";
import { prefersReducedMotion } from "../../../ui/motion.ts";
import { paintGhosts, paintScenery } from "./paint.ts";

/** There are two canvases, so that a ghost can walk without the walls' glow being painted again on every frame. */
export function FigureCanvas({ figure }: { figure: BoardFigure }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [scenery, ghosts] = (holder.current as HTMLDivElement).querySelectorAll("canvas");
    // With reduced motion, the animation starts at its end.
    let seconds = prefersReducedMotion() ? Number.POSITIVE_INFINITY : 0;
    // An observer also reports once as it starts, which paints the new figure.
    const observer = new ResizeObserver(() => {
      paintScenery(scenery, figure);
      paintGhosts(ghosts, figure, seconds);
    });
    observer.observe(scenery);
    // This runs in the "draw" phase of every animation frame, until `stop` is called.
    const stop = onFrame("draw", (elapsedMs) => {
      seconds += elapsedMs / 1000;
      // `paintGhosts` returns whether a ghost is still walking.
      if (!paintGhosts(ghosts, figure, seconds)) stop();
    });
    return () => {
      observer.disconnect();
      stop();
    };
  }, [figure]);
  return (
    <div ref={holder} class="figure-picture" aria-hidden="true">
      <canvas />
      <canvas />
    </div>
  );
}
