/** The player, drawn in code around a tile's center. Each pose is traced once, so a frame makes one call for a shape. */
import { DIRECTIONS, directionOf, LEFT, STEP_X, STEP_Y } from "../../core/directions.ts";
import type { Actor } from "../../core/stage.ts";
import { type Context2D, drawAt, drawGlow, drawScaled, FULL_TURN, traceCircle, tracePoses } from "./canvas.ts";
import { LAMP, LAMP_CORE, STAGE } from "./palette.ts";

const FLAME = new Path2D("M0 .04C-.3-.04-.16-.26 0-.42C.04-.26.3-.08 0 .04Z");
const BODY = traceCircle(0.53);

/** The flame's poses for each direction that the player can face. */
const FLAMES = DIRECTIONS.map((direction) => tracePoses((flicker) => traceFlame(direction === LEFT ? -1 : 1, flicker)));
const FACES = DIRECTIONS.map((direction) => {
  const drop = STEP_Y[direction] < 0 ? -0.14 : 0.11 * STEP_Y[direction];
  return tracePoses((bite) => traceFace(0.13 * STEP_X[direction], drop, bite));
});

/** Draws the player, a hungry little lamp. `life` runs from 1 down to 0 as the lamp goes out. */
export function drawPlayer(ctx: Context2D, player: Actor, seconds: number, life = 1, color = LAMP): void {
  const direction = directionOf(player.heading);
  const flicker = (1 + Math.sin(seconds * 13)) / 2;
  // The lamp chews by the distance covered, so it stops chewing when the player stops.
  const bite = Math.abs(Math.cos((player.x + player.y) * Math.PI));
  drawGlow(ctx, player, 3.2 * life, color, 0.34);
  const paint = (): void => {
    ctx.fillStyle = LAMP_CORE;
    ctx.fill(FLAMES[direction](flicker));
    ctx.fillStyle = color;
    ctx.fill(BODY);
    ctx.fillStyle = STAGE;
    ctx.fill(FACES[direction](bite));
  };
  if (life === 1) drawAt(ctx, player, paint);
  else drawScaled(ctx, player, life, paint);
}

/** Traces the flame, which leans back from the way that the player faces. */
function traceFlame(facing: number, flicker: number): Path2D {
  const degrees = -26 + 18 * flicker;
  const flame = new Path2D();
  flame.addPath(FLAME, new DOMMatrix().scale(facing, 1).translate(-0.06, -0.48).rotate(degrees));
  return flame;
}

function traceFace(x: number, y: number, bite: number): Path2D {
  const face = new Path2D();
  face.ellipse(x, y + 0.04, 0.25, 0.07 + 0.24 * bite, 0, 0, FULL_TURN / 2);
  for (const side of [-0.16, 0.16]) face.addPath(traceCircle(0.075, x + side, y - 0.17));
  return face;
}
