/**
 * The board of Hunt, in which the player tracks four hidden ghosts through a dark maze. This component sizes the
 * canvas, takes taps and swipes, and tells `HuntPainter` what to draw. A belief is one ghost's probability on each
 * tile, and a bust is a shot at one tile.
 */

import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pointOf, type Size } from "../../../core/tiles.ts";
import { hunt } from "../../../games/hunt/index.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { cornerOfView, focusFor } from "../../board/camera.ts";
import { onFrame } from "../../frames.ts";
import { listenForSwipes } from "../../input/swipe.ts";
import type { Controller } from "./Controller.ts";
import { HuntPainter, type PaintedScene } from "./painter.ts";

/**
 * A tile needs this many pixels to hold a percentage of two digits. While numbers are shown, a maze that does not fit
 * at this size is shown only in part.
 */
const MIN_NUMBERED_TILE_PIXELS = 18;

/** Hunt's board, on which a tap points to a tile and a swipe moves. All that it shows is also in words on the page. */
export function Board({ controller }: { controller: Controller }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const wasSwiped = useRef(false);
  const { width } = controller.field.maze;

  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const painter = new HuntPainter(canvas, controller.field, sceneToPaint(controller));
    const box = canvas.parentElement as HTMLElement;
    const room = signal<Size>(box.getBoundingClientRect());
    const resizing = new ResizeObserver(([{ contentRect }]) => {
      room.value = contentRect;
    });
    resizing.observe(box);
    const cleanups = [
      () => resizing.disconnect(),
      effect(() => fitCanvas(canvas, room.value, controller)),
      effect(() => painter.show(sceneToPaint(controller))),
      controller.session.listen((report) => {
        for (const event of report?.events ?? []) painter.flash(event);
      }),
      onFrame("draw", (elapsedMs) => painter.draw(elapsedMs)),
      // With "turn-based", one stroke is one move, however it curves.
      listenForSwipes(canvas, "turn-based", (heading) => {
        controller.act({ type: "move", heading });
        wasSwiped.current = true;
      }),
    ];
    return () => {
      for (const cleanup of cleanups) cleanup();
    };
  }, [controller]);

  function pointAtClick({ currentTarget, clientX, clientY }: MouseEvent): void {
    if (wasSwiped.current) return;
    const box = (currentTarget as HTMLElement).getBoundingClientRect();
    const tilesPerPixel = width / box.width;
    // A tile's coordinates are those of its middle, which is half a tile from its edge.
    const x = (clientX - box.left) * tilesPerPixel - 0.5;
    const y = (clientY - box.top) * tilesPerPixel - 0.5;
    controller.pointNear({ x, y });
  }

  return (
    <div class="hunt-board">
      <canvas
        ref={element}
        role="img"
        aria-label="The dark maze, with a glow wherever a ghost may be"
        onPointerDown={() => {
          wasSwiped.current = false;
        }}
        onClick={pointAtClick}
      />
    </div>
  );
}

/**
 * Sizes the canvas to fill `room`, the space that it has in pixels. If the maze does not fit, the canvas is moved to
 * show the player and the ghost's likeliest tile.
 */
function fitCanvas(canvas: HTMLCanvasElement, room: Size, controller: Controller): void {
  const { maze, tiles } = controller.field;
  const { player, beliefs, showsNumbers } = sceneToPaint(controller);
  const tilePixelsToFit = Math.min(room.width / maze.width, room.height / maze.height);
  const tilePixels = Math.max(tilePixelsToFit, showsNumbers ? MIN_NUMBERED_TILE_PIXELS : 1);
  const view = { width: room.width / tilePixels, height: room.height / tilePixels };
  const belief = beliefs.find((shown) => shown !== null);
  const likeliest = belief ? pointOf(maze, tiles[indexOfLargest(belief)]) : player;
  // The board moves for a tile that is pointed to only when it is near its edge, so that most taps leave it still.
  const focus = focusFor(view, [likeliest, player], controller.pointedTile.value ?? likeliest);
  const corner = cornerOfView(maze, view, focus);
  canvas.style.width = `${maze.width * tilePixels}px`;
  canvas.style.height = `${maze.height * tilePixels}px`;
  canvas.style.translate = `${-corner.x * tilePixels}px ${-corner.y * tilePixels}px`;
}

function sceneToPaint(controller: Controller): PaintedScene {
  // The "Why this number?" panel is open, and explains one ghost's belief.
  const explaining = controller.turnExplanation.value !== null;
  const isAiming = controller.isAiming.value;
  const revealedGhosts = controller.session.isFinished.value ? hunt.snapshot(controller.session.state).ghosts : [];
  return {
    player: controller.observation.value.player,
    beliefs: controller.beliefs.value,
    ghosts: revealedGhosts.map((ghost) => (ghost.busted || explaining ? null : ghost)),
    // The tiles that a bust can reach.
    reach: explaining || !isAiming ? [] : controller.busts.value,
    cursor: explaining || isAiming ? controller.cursor.value : null,
    // Chances are written as numbers while one ghost is shown alone.
    showsNumbers: explaining || controller.soloGhost.value !== null,
  };
}
