/**
 * Draws the marks on top of the maze of Hunt, a game of finding hidden ghosts: a ghost that has been revealed, the
 * tiles that the player can shoot at, the cursor, and the flash of a hit, a miss or a lost life. All lengths are in
 * tiles. LAMP and LAMP_CORE are the player's colors: amber and near white.
 */

import type { GameEvent } from "../../../core/recorder.ts";
import type { Actor } from "../../../core/stage.ts";
import type { Point } from "../../../core/tiles.ts";
import { type Context2D, drawGlow, drawLabel, FULL_TURN } from "../../board/canvas.ts";
import { GHOST_COLORS, LAMP, LAMP_CORE } from "../../board/palette.ts";
import { drawGhost } from "../../board/sprites.ts";

const DANGER_COLOR = "#ff8585";

/** Draws a ghost's body. `costume` is the ghost's number, which chooses its color and look. */
export function drawVisibleGhost(ctx: Context2D, ghost: Actor, costume: number, seconds: number): void {
  drawGhost(ctx, { ...ghost, costume, mode: "chase", flashing: false }, seconds);
}

/** Draws a faint square on each tile that the player can shoot at. */
export function drawReach(ctx: Context2D, tiles: readonly Point[]): void {
  ctx.beginPath();
  for (const { x, y } of tiles) ctx.roundRect(x - 0.42, y - 0.42, 0.84, 0.84, 0.2);
  ctx.strokeStyle = `${LAMP}38`;
  ctx.lineWidth = 0.04;
  ctx.stroke();
}

/** Draws a bracket at each corner of a tile. */
export function drawCursor(ctx: Context2D, { x, y }: Point): void {
  ctx.beginPath();
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      ctx.moveTo(x + 0.58 * across, y + 0.26 * down);
      ctx.lineTo(x + 0.58 * across, y + 0.58 * down);
      ctx.lineTo(x + 0.26 * across, y + 0.58 * down);
    }
  }
  ctx.strokeStyle = LAMP_CORE;
  ctx.lineWidth = 0.1;
  ctx.stroke();
}

/** Draws a ring that widens and fades as `age` runs from 0 to 1, with any ghost that was touched or caught. */
export function drawFlash(ctx: Context2D, event: GameEvent, age: number): void {
  const { color, words } = lookOf(event);
  ctx.save();
  ctx.globalAlpha = 1 - age ** 3;
  if (event.ghost !== undefined) {
    drawGlow(ctx, event, 2 + 3 * age, color, 1 - age);
    drawVisibleGhost(ctx, { x: event.x, y: event.y - 0.8 * age, heading: "down" }, event.ghost, age);
  }
  ctx.beginPath();
  ctx.arc(event.x, event.y, 0.5 + 1.6 * Math.sqrt(age), 0, FULL_TURN);
  ctx.strokeStyle = color;
  ctx.lineWidth = 0.16 * (1 - age) + 0.01;
  ctx.stroke();

  drawLabel(ctx, { x: event.x, y: event.y + 0.9 }, words, 0.8, color);
  ctx.restore();
}

function lookOf({ type, ghost = 0, points }: GameEvent): { color: string; words: string } {
  if (type === "ghost-caught") return { color: GHOST_COLORS[ghost], words: `+${points}` };
  if (type === "miss") return { color: LAMP_CORE, words: "miss" };
  return { color: DANGER_COLOR, words: "−1 life" };
}
