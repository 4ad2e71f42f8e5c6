/**
 * The canvas on Hunt's page, with a glow wherever a hidden ghost may be. It sizes the maze and takes taps and swipes,
 * and `HuntPainter` draws it.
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
import { HuntPainter, type HuntScene } from "./painter.ts";

/** A tile needs this many pixels to hold a chance of two digits. A smaller board is shown in part while it has them. */
const NUMBERED_TILE_PIXELS = 18;

/** Hunt's board, on which a tap points to a tile and a swipe moves. All that it shows is also in words on the page. */
export function Board({ controller }: { controller: Controller }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const swiped = useRef(false);
  const { width } = controller.field.maze;

  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const painter = new HuntPainter(canvas, controller.field, sceneOn(controller));
    const box = canvas.parentElement as HTMLElement;
    const room = signal<Size>(box.getBoundingClientRect());
    const resizing = new ResizeObserver(([{ contentRect }]) => {
      room.value = contentRect;
    });
    resizing.observe(box);
    const stops = [
      () => resizing.disconnect(),
      effect(() => fitCanvas(canvas, room.value, controller)),
      effect(() => painter.show(sceneOn(controller))),
      controller.session.listen((report) => {
        for (const event of report?.events ?? []) painter.flash(event);
      }),
      onFrame("draw", (elapsedMs) => painter.draw(elapsedMs)),
      listenForSwipes(canvas, "turn-based", (heading) => {
        controller.act({ type: "move", heading });
        swiped.current = true;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [controller]);

  function point({ currentTarget, clientX, clientY }: MouseEvent): void {
    if (swiped.current) return;
    const box = (currentTarget as HTMLElement).getBoundingClientRect();
    const tiles = width / box.width;
    controller.pointNear({ x: (clientX - box.left) * tiles - 0.5, y: (clientY - box.top) * tiles - 0.5 });
  }

  return (
    <div class="hunt-board">
      <canvas
        ref={element}
        role="img"
        aria-label="The dark maze, with a glow wherever a ghost may be"
        onPointerDown={() => {
          swiped.current = false;
        }}
        onClick={point}
      />
    </div>
  );
}

/** Makes the canvas as large as its room allows, or as its numbers need, and moves it to show what matters. */
function fitCanvas(canvas: HTMLCanvasElement, room: Size, controller: Controller): void {
  const { maze, tiles } = controller.field;
  const { player, beliefs, numbered } = sceneOn(controller);
  const tilePixelsToFit = Math.min(room.width / maze.width, room.height / maze.height);
  const tilePixels = Math.max(tilePixelsToFit, numbered ? NUMBERED_TILE_PIXELS : 1);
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

function sceneOn(controller: Controller): HuntScene {
  const explaining = controller.working.value !== null;
  const isAiming = controller.isAiming.value;
  const truth = controller.session.isFinished.value ? hunt.snapshot(controller.session.state).ghosts : [];
  return {
    player: controller.observation.value.player,
    beliefs: controller.beliefs.value,
    ghosts: truth.map((ghost) => (ghost.busted || explaining ? null : ghost)),
    reach: explaining || !isAiming ? [] : controller.busts.value,
    cursor: explaining || isAiming ? controller.cursor.value : null,
    numbered: explaining || controller.soloGhost.value !== null,
  };
}
