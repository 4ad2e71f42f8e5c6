/** The short animations of banking, catching and spilling. `progress` runs from 0 to 1. */

import type { GameEvent } from "../../../core/recorder.ts";
import type { Point } from "../../../core/tiles.ts";
import { rivalTeamOf, teamOfSeat } from "../../../maze/teams.ts";
import { type Context2D, drawGlow, drawLabel, fillCircle } from "../../board/canvas.ts";
import { drawPopUp, drawSparks } from "../../board/flourishes.ts";
import { TEAM_COLORS } from "../../board/palette.ts";
import { DOT_COLORS, DOT_RADIUS } from "./scenery.ts";

/** An event at its place on screen. A spilled dot flies in from `other`, and whoever is caught flies home to it. */
export interface Flash extends GameEvent {
  readonly other: Point;
}

export function drawFlash(ctx: Context2D, flash: Flash, progress: number, still: boolean): void {
  const { type, points, seat = 0, other } = flash;
  const color = TEAM_COLORS[teamOfSeat(seat)];
  const flown = still ? 1 : 1 - (1 - Math.min(1, 2 * progress)) ** 2;
  if (type === "pellet") drawPopUp(ctx, flash, progress, still);
  ctx.globalAlpha = Math.min(1, 2.5 * (1 - progress));
  if (type === "spill") {
    const { x, y } = along(other, flash, flown);
    const at = { x, y: y - 1.2 * Math.sin(flown * Math.PI) };
    ctx.fillStyle = DOT_COLORS[rivalTeamOf(seat)];
    fillCircle(ctx, at.x, at.y, 1.7 * DOT_RADIUS);
    drawGlow(ctx, at, 0.9, DOT_COLORS[rivalTeamOf(seat)], 0.7);
  } else if (type === "catch") {
    drawGlow(ctx, along(flash, other, flown), 1.5, color, 1);
    drawLabel(ctx, flash, "✕", 1.3, color);
  } else if (type === "bank") {
    drawGlow(ctx, flash, 3, color, 0.7);
    drawLabel(ctx, { x: flash.x, y: Math.max(0.4, flash.y - 1 - (still ? 0 : progress)) }, `+${points}`, 1.5, color);
  }
  if (!still && (type === "catch" || type === "bank")) drawSparks(ctx, flash, progress, color);
  ctx.globalAlpha = 1;
}

function along(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
