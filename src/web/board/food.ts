/**
 * Draws a maze's food: the small dots, and the flashing pellets that frighten the ghosts. Lengths are in tiles. A
 * `food` table holds NO_FOOD, DOT or PELLET for each tile.
 */

import { DOT, NO_FOOD, PELLET } from "../../core/maze.ts";
import type { Scene } from "../../core/stage.ts";
import { type Point, pointOf, type Size } from "../../core/tiles.ts";
import { type Context2D, drawAt, drawGlow, fillCircle, traceCircle, tracePoses } from "./canvas.ts";
import { DOT_COLOR, LAMP, LAMP_CORE } from "./palette.ts";

const DOT_RADIUS = 0.11;
const PELLET_GLOW_RADIUS = 1.3;
/** Gives a pellet's outline for a `flash` from 0 (dim and small) to 1 (bright and large). */
const pelletShape = tracePoses((flash) => traceCircle(0.22 + 0.11 * flash));
/** How far from a tile's center to clear: enough to wipe a dot away at any size, and too little to reach a wall. */
const WIPE_REACH = 0.3;

/** A function that shows a scene's dots, or none when it is given null. */
export type DotPainter = (scene: Pick<Scene, "food" | "dotsLeft"> | null) => void;

/**
 * Returns a painter that leaves the dots on their canvas from frame to frame, and paints only those that come or go.
 */
export function dotPainter(ctx: Context2D, size: Size): DotPainter {
  const shown = new Uint8Array(size.width * size.height);
  let food: Uint8Array | undefined;
  let dotsLeft: number | undefined;
  return (scene) => {
    // A game changes its `food` table in place, but never without changing `dotsLeft`.
    if (scene?.food === food && scene?.dotsLeft === dotsLeft) return;
    food = scene?.food;
    dotsLeft = scene?.dotsLeft;
    for (let tile = 0; tile < shown.length; tile++) {
      const wanted = food?.[tile] === DOT ? DOT : NO_FOOD;
      if (shown[tile] === wanted) continue;
      shown[tile] = wanted;
      const at = pointOf(size, tile);
      if (wanted === DOT) drawDotOrPellet(ctx, at, DOT, 0);
      else ctx.clearRect(at.x - WIPE_REACH, at.y - WIPE_REACH, 2 * WIPE_REACH, 2 * WIPE_REACH);
    }
  };
}

/** Draws the pellets, which flash as `seconds` goes on. */
export function drawPellets(ctx: Context2D, size: Size, food: Uint8Array, seconds: number): void {
  for (let tile = food.indexOf(PELLET); tile >= 0; tile = food.indexOf(PELLET, tile + 1)) {
    drawDotOrPellet(ctx, pointOf(size, tile), PELLET, seconds);
  }
}

export function drawDotOrPellet(ctx: Context2D, at: Point, kind: number, seconds: number): void {
  if (kind === DOT) {
    ctx.fillStyle = DOT_COLOR;
    fillCircle(ctx, at.x, at.y, DOT_RADIUS);
    return;
  }
  const flash = 0.5 + 0.5 * Math.cos(seconds * 7);
  const glowOpacity = 0.2 + 0.7 * flash;
  // LAMP and LAMP_CORE are colors: those of the player's lamp and of its flame.
  drawGlow(ctx, at, PELLET_GLOW_RADIUS, LAMP, glowOpacity);
  ctx.fillStyle = LAMP_CORE;
  drawAt(ctx, at, () => ctx.fill(pelletShape(flash)));
}
