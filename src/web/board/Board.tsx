import { effect, type Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "../../core/tiles.ts";
import { onFrame } from "../session/frames.ts";
import { cornerOfView } from "./camera.ts";
import { tilePen } from "./canvas.ts";
import type { Overlay, Show } from "./Show.ts";
import { drawWalls } from "./walls.ts";
import "./board.css";

/** A maze whose tiles would be smaller than this is shown in part, close up, around the player. */
const SMALLEST_TILE_PIXELS = 6;
const CLOSE_UP_TILE_PIXELS = 16;
/** Phones refuse a canvas that is much larger. */
const LARGEST_CANVAS_PIXELS = 4096;

interface BoardProps {
  readonly show: Show;
  /** Assigning to it repaints the board. */
  readonly overlay: Signal<Overlay | undefined>;
  /** Shown over the board. */
  readonly children?: ComponentChildren;
}

/** The maze, as large as its container allows. The walls have a canvas of their own, as they never change. */
export function Board({ show, overlay, children }: BoardProps): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepPainted(board.current as HTMLElement, show, overlay), [show]);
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

function keepPainted(board: HTMLElement, show: Show, overlay: BoardProps["overlay"]): () => void {
  const [walls, actors] = board.querySelectorAll("canvas");
  const { maze } = show.scene;
  let tilePixels = 0;
  let view: Size = maze;
  let stale = true;

  function fillRoom({ width, height }: Size): void {
    const whole = Math.min(width / maze.width, height / maze.height);
    tilePixels = whole >= SMALLEST_TILE_PIXELS ? whole : CLOSE_UP_TILE_PIXELS;
    view = { width: Math.min(maze.width, width / tilePixels), height: Math.min(maze.height, height / tilePixels) };
    resize(board, view, tilePixels);
    resize(walls, maze, tilePixels);
    const sharpest = LARGEST_CANVAS_PIXELS / Math.max(maze.width, maze.height) / devicePixelRatio;
    drawWalls(tilePen(walls, maze, maze.width * Math.min(tilePixels, sharpest)), maze);
    paint();
  }

  function paint(): void {
    if (view.width * view.height * tilePixels === 0) return;
    stale = false;
    const pen = tilePen(actors, view, view.width * tilePixels);
    const corner = cornerOfView(maze, view, show.focus());
    walls.style.translate = `${-corner.x * tilePixels}px ${-corner.y * tilePixels}px`;
    pen.translate(-corner.x, -corner.y);
    show.draw(pen, overlay.peek());
  }

  const resizing = new ResizeObserver(([room]) => fillRoom(room.contentRect));
  resizing.observe(board.parentElement as HTMLElement);
  const stopWatching = effect(() => {
    overlay.value;
    stale = true;
  });
  const stopFrames = onFrame("draw", (elapsedMs) => (show.advance(elapsedMs) || stale) && paint());
  return () => {
    resizing.disconnect();
    stopWatching();
    stopFrames();
  };
}

function resize({ style }: HTMLElement, { width, height }: Size, tilePixels: number): void {
  style.width = `${width * tilePixels}px`;
  style.height = `${height * tilePixels}px`;
}
