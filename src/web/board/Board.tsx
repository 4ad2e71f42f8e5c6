/**
 * The canvas board that the games with visible ghosts share. It sizes the maze, moves the camera over a large one, and
 * lets an `Animator` draw each frame. The board has two layers: the walls and dots, and the actors, which are the
 * player and the ghosts.
 */

import { effect, type Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point, Size } from "../../core/tiles.ts";
import { onFrame } from "../frames.ts";
import { wallColorsOf } from "../games/cards.ts";
import type { Animator, Overlay } from "./Animator.ts";
import { cornerOfView, focusFor } from "./camera.ts";
import { type Context2D, clearView, pixelsPerTile, tileContext } from "./canvas.ts";
import { type DotPainter, dotPainter } from "./food.ts";
import { drawWalls } from "./walls.ts";
import "./board.css";

/** A maze whose tiles would be smaller than this is shown in part, close up, around the player. */
const MIN_TILE_PIXELS = 6;
const CLOSE_UP_TILE_PIXELS = 16;
/**
 * An overlay (extra painting on the board) may ask for a close-up of some points. It then gets tiles at least this
 * large.
 */
const READABLE_TILE_PIXELS = 12;
/** Phones refuse a canvas that is much larger. */
const MAX_CANVAS_SIDE_PIXELS = 4096;

interface BoardProps {
  readonly animator: Animator;
  /** What to paint besides the game. Assigning to the signal repaints the board. */
  readonly overlay: Signal<Overlay | undefined>;
  /** Cards and banners that are shown over the board. */
  readonly children?: ComponentChildren;
}

/** The maze, as large as its container allows. Walls and dots have a canvas of their own, as they seldom change. */
export function Board({ animator, overlay, children }: BoardProps): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepPainted(board.current as HTMLElement, animator, overlay), [animator]);
  return (
    <div class="board-room">
      <div ref={board} class="board">
        <canvas />
        <canvas role="img" aria-label="The maze" />
      </div>
      {children}
    </div>
  );
}

/** Repaints the board whenever the game, the overlay or the container's size changes. Returns a way to stop. */
function keepPainted(board: HTMLElement, animator: Animator, overlay: BoardProps["overlay"]): () => void {
  const [wallCanvas, actorCanvas] = board.querySelectorAll("canvas");
  const { maze } = animator.scene;
  /** The side of a tile, in CSS pixels. */
  let tilePixels = 0;
  /** How much of the maze is in view, in tiles. */
  let view: Size = maze;
  let needsPaint = true;
  let isCloseUp = false;
  let showDots: DotPainter | undefined;
  // The canvas is set up again only when the camera moves, as doing so in every frame would be slow.
  let ctx: Context2D | null = null;
  /** The side of a tile, in the canvas's own pixels. */
  let scale = 0;
  /** The tile at the top left of the view. */
  let corner: Point = { x: 0, y: 0 };

  function fitTo({ width, height }: Size): void {
    const tilePixelsToFit = Math.min(width / maze.width, height / maze.height);
    isCloseUp = overlay.peek()?.closeUpOn?.() !== undefined;
    if (isCloseUp) tilePixels = Math.max(tilePixelsToFit, READABLE_TILE_PIXELS);
    else tilePixels = tilePixelsToFit >= MIN_TILE_PIXELS ? tilePixelsToFit : CLOSE_UP_TILE_PIXELS;
    view = { width: Math.min(maze.width, width / tilePixels), height: Math.min(maze.height, height / tilePixels) };
    resize(board, view, tilePixels);
    resize(wallCanvas, maze, tilePixels);
    const maxTilePixels = MAX_CANVAS_SIDE_PIXELS / Math.max(maze.width, maze.height) / devicePixelRatio;
    const wallCtx = tileContext(wallCanvas, maze, maze.width * Math.min(tilePixels, maxTilePixels));
    drawWalls(wallCtx, maze, ...wallColorsOf(animator.session.game.id));
    showDots = dotPainter(wallCtx, maze);
    ctx = null;
    paint();
  }

  function paint(): void {
    if (view.width * view.height * tilePixels === 0) return;
    needsPaint = false;
    const closeUpPoints = overlay.peek()?.closeUpOn?.();
    if (isCloseUp !== (closeUpPoints !== undefined)) {
      fitAgain();
      return;
    }
    const { x, y } = cornerOfView(maze, view, closeUpPoints ? focusFor(view, closeUpPoints) : animator.focus());
    if (ctx && x === corner.x && y === corner.y) {
      // Painters undo their own moves, but with rounding that would add up over a long game.
      clearView(ctx, view, scale, corner);
    } else {
      corner = { x, y };
      wallCanvas.style.translate = `${-x * tilePixels}px ${-y * tilePixels}px`;
      ctx = tileContext(actorCanvas, view, view.width * tilePixels);
      scale = pixelsPerTile(ctx);
      ctx.translate(-x, -y);
    }
    showDots?.(animator.sceneOfDots());
    animator.draw(ctx, overlay.peek());
  }

  const container = board.parentElement as HTMLElement;
  const resizeObserver = new ResizeObserver(([{ contentRect }]) => fitTo(contentRect));
  resizeObserver.observe(container);
  // A phone that is short of memory takes canvases away, and hands them back blank.
  const fitAgain = (): void => fitTo(container.getBoundingClientRect());
  board.addEventListener("contextrestored", fitAgain, true);
  const stopWatching = effect(() => {
    // The result is not needed. The call subscribes this effect to the overlay, and to the signals that it reads.
    overlay.value?.closeUpOn?.();
    needsPaint = true;
  });
  const stopFrames = onFrame("draw", (elapsedMs) => (animator.advance(elapsedMs) || needsPaint) && paint());
  return () => {
    resizeObserver.disconnect();
    board.removeEventListener("contextrestored", fitAgain, true);
    stopWatching();
    stopFrames();
  };
}

function resize({ style }: HTMLElement, { width, height }: Size, tilePixels: number): void {
  style.width = `${width * tilePixels}px`;
  style.height = `${height * tilePixels}px`;
}
