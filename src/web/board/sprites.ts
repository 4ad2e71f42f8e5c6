/**
 * Draws a ghost: a sheet with a rippling hem, eyes and headwear. Its costume is the number, from 0 to 3, that picks its
 * color and headwear. Lengths are in tiles, from the ghost's center.
 */

import { DIRECTIONS, type Direction, directionOf, type Heading, STEP_X, STEP_Y } from "../../core/directions.ts";
import type { SceneGhost } from "../../core/stage.ts";
import { type Context2D, drawAt, drawGlow, FULL_TURN } from "./canvas.ts";
import { BACKGROUND, FLASH_WHITE, FRIGHT_BLUE, GHOST_COLORS } from "./palette.ts";

/** Each costume has its own silhouette, so that color is never the only cue: horns, a bow, an antenna, a top hat. */
const HEADWEAR = [
  "M-.46-.3Q-.62-.6-.44-.8Q-.36-.6-.14-.52ZM.46-.3Q.62-.6.44-.8Q.36-.6.14-.52Z",
  "M0-.6L-.34-.84Q-.46-.66-.36-.48ZM0-.6L.34-.84Q.46-.66.36-.48ZM-.1-.62a.1.1 0 1 0 .2 0a.1.1 0 1 0-.2 0",
  "M-.04-.5V-.74H.04V-.5ZM-.12-.8a.12.12 0 1 0 .24 0a.12.12 0 1 0-.24 0",
  "M-.44-.47V-.58H-.24L-.28-.88H.28L.24-.58H.44V-.47Z",
].map((outline) => new Path2D(outline));

// The shapes are traced once, so that a frame makes one call for each.
const SHEETS = Array.from({ length: 16 }, (_, phase) => traceSheet((phase * FULL_TURN) / 16));
const EYES = DIRECTIONS.map(traceEyes);
const RIPPLES_PER_SECOND = 1.5;
const GLOW_RADIUS = 1.5;
const GLOW_OPACITY = 0.5;

/** How to draw a ghost. A `color` replaces the color of its costume. */
export type GhostLook = Omit<SceneGhost, "name"> & { readonly color?: string };

/** Draws a ghost, or only its eyes if it has been eaten. `seconds` drives the ripple of its hem. */
export function drawGhost(ctx: Context2D, ghost: GhostLook, seconds: number, glows = true): void {
  const frightened = ghost.mode === "frightened";
  const frightColor = ghost.flashing ? FLASH_WHITE : FRIGHT_BLUE;
  const color = frightened ? frightColor : (ghost.color ?? GHOST_COLORS[ghost.costume]);
  if (glows && ghost.mode !== "eaten") drawGlow(ctx, ghost, GLOW_RADIUS, color, GLOW_OPACITY);
  drawAt(ctx, { x: ghost.x, y: ghost.y + 0.06 }, () => {
    if (ghost.mode !== "eaten") {
      ctx.fillStyle = color;
      ctx.fill(HEADWEAR[ghost.costume]);
      // Each costume starts at another phase, so that the ghosts do not ripple in step.
      const phase = Math.floor(seconds * RIPPLES_PER_SECOND * SHEETS.length + 5 * ghost.costume);
      ctx.fill(SHEETS[phase % SHEETS.length]);
    }
    if (frightened) drawFrightenedFace(ctx, ghost.flashing ? FRIGHT_BLUE : FLASH_WHITE);
    else drawEyes(ctx, ghost.heading, ghost.mode === "eaten" ? color : BACKGROUND);
  });
}

/** Builds the outline of the body. `ripple` is the phase of the hem's wave, in radians. */
function traceSheet(ripple: number): Path2D {
  const steps = 12;
  const sheet = new Path2D();
  sheet.arc(0, -0.06, 0.5, Math.PI, 0);
  for (let step = 0; step <= steps; step++) {
    sheet.lineTo(0.58 - (1.16 * step) / steps, 0.5 + 0.075 * Math.sin(ripple + step * 1.35));
  }
  return sheet;
}

function traceEyes(direction: Direction): { readonly eyes: Path2D; readonly glints: Path2D } {
  const lookX = STEP_X[direction];
  const lookY = STEP_Y[direction];
  const eyes = new Path2D();
  const glints = new Path2D();
  for (const side of [-0.18, 0.18]) {
    const x = side + 0.11 * lookX;
    const y = -0.07 + 0.11 * lookY;
    eyes.moveTo(x, y);
    eyes.ellipse(x, y, 0.115, 0.17, 0, 0, FULL_TURN);
    glints.moveTo(x + 0.04 * lookX, y - 0.04 + 0.06 * lookY);
    glints.arc(x + 0.04 * lookX, y - 0.04 + 0.06 * lookY, 0.048, 0, FULL_TURN);
  }
  return { eyes, glints };
}

function drawEyes(ctx: Context2D, heading: Heading, color: string): void {
  const { eyes, glints } = EYES[directionOf(heading)];
  ctx.fillStyle = color;
  ctx.fill(eyes);
  ctx.fillStyle = FLASH_WHITE;
  ctx.fill(glints);
}

function drawFrightenedFace(ctx: Context2D, color: string): void {
  ctx.strokeStyle = color;
  ctx.lineWidth = 0.07;
  ctx.beginPath();
  for (const side of [-1, 1]) {
    ctx.moveTo(0.3 * side, -0.22);
    ctx.lineTo(0.12 * side, -0.12);
    ctx.lineTo(0.3 * side, -0.02);
  }
  ctx.moveTo(0.09, 0.2);
  ctx.arc(0, 0.2, 0.09, 0, FULL_TURN);
  ctx.stroke();
}
