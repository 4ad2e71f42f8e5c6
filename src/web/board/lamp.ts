/**
 * Draws the player, which is a little lamp with a flame and a chewing face. Lengths are in tiles, from the player's
 * center. Each pose, or frame of the animation, is built once as a `Path2D`, so that drawing it takes one call.
 */

import { DIRECTIONS, directionOf, LEFT, STEP_X, STEP_Y } from "../../core/directions.ts";
import type { Actor } from "../../core/stage.ts";
import { type Context2D, drawAt, drawGlow, drawScaled, FULL_TURN, traceCircle, tracePoses } from "./canvas.ts";
import { BACKGROUND, LAMP, LAMP_CORE } from "./palette.ts";

const FLAME = new Path2D("M0 .04C-.3-.04-.16-.26 0-.42C.04-.26.3-.08 0 .04Z");
const BODY = traceCircle(0.53);
const GLOW_RADIUS = 3.2;
const GLOW_OPACITY = 0.34;

/** The flame's poses for each direction that the player can face. */
const FLAMES = DIRECTIONS.map((direction) => tracePoses((flicker) => traceFlame(direction === LEFT ? -1 : 1, flicker)));
/** The face's poses for each direction, from a closed mouth to an open one. The face shifts toward that direction. */
const FACES = DIRECTIONS.map((direction) => {
  const offsetY = STEP_Y[direction] < 0 ? -0.14 : 0.11 * STEP_Y[direction];
  return tracePoses((mouthOpening) => traceFace(0.13 * STEP_X[direction], offsetY, mouthOpening));
});

/** Draws the player. `seconds` drives the flicker, and `scale` runs from 1 down to 0 as the lamp goes out. */
export function drawPlayer(ctx: Context2D, player: Actor, seconds: number, scale = 1, color = LAMP): void {
  const direction = directionOf(player.heading);
  const flicker = (1 + Math.sin(seconds * 13)) / 2;
  // The lamp chews by the distance covered, so it stops chewing when the player stops.
  const mouthOpening = Math.abs(Math.cos((player.x + player.y) * Math.PI));
  drawGlow(ctx, player, GLOW_RADIUS * scale, color, GLOW_OPACITY);
  const paint = (): void => {
    ctx.fillStyle = LAMP_CORE;
    ctx.fill(FLAMES[direction](flicker));
    ctx.fillStyle = color;
    ctx.fill(BODY);
    ctx.fillStyle = BACKGROUND;
    ctx.fill(FACES[direction](mouthOpening));
  };
  if (scale === 1) drawAt(ctx, player, paint);
  else drawScaled(ctx, player, scale, paint);
}

/**
 * Traces the flame, which leans back from the way that the player faces. `flipX` is −1 to mirror it, and otherwise 1.
 */
function traceFlame(flipX: number, flicker: number): Path2D {
  const degrees = -26 + 18 * flicker;
  const flame = new Path2D();
  flame.addPath(FLAME, new DOMMatrix().scale(flipX, 1).translate(-0.06, -0.48).rotate(degrees));
  return flame;
}

function traceFace(x: number, y: number, mouthOpening: number): Path2D {
  const face = new Path2D();
  face.ellipse(x, y + 0.04, 0.25, 0.07 + 0.24 * mouthOpening, 0, 0, FULL_TURN / 2);
  for (const side of [-0.16, 0.16]) face.addPath(traceCircle(0.075, x + side, y - 0.17));
  return face;
}
