/**
 * Draws the short animations of Capture, a maze game in which two teams steal each other's dots. A player "banks" dots
 * by carrying them home, "spills" them when caught, and scares the opponents by eating a pellet. An event's `seat` is
 * the number of the player that it happened to. All lengths are in tiles.
 */

import type { GameEvent } from "../../../core/recorder.ts";
import type { Point } from "../../../core/tiles.ts";
import { rivalTeamOf, teamOfSeat } from "../../../maze/teams.ts";
import { type Context2D, drawGlow, drawLabel, fillCircle } from "../../board/canvas.ts";
import { drawPopUp, drawSparks } from "../../board/flourishes.ts";
import { TEAM_COLORS } from "../../board/palette.ts";
import { DOT_COLORS, DOT_RADIUS } from "./scenery.ts";

/** An event at its place on screen. A spilled dot flies in from `otherEnd`, and a caught player flies home to it. */
export interface Flash extends GameEvent {
  readonly otherEnd: Point;
}

/** Draws one frame of an event's animation. `progress` runs from 0 to 1. */
export function drawFlash(ctx: Context2D, flash: Flash, progress: number, reducesMotion: boolean): void {
  const { type, points, seat = 0, otherEnd } = flash;
  const color = TEAM_COLORS[teamOfSeat(seat)];
  // A flight takes the first half of the animation, and slows down toward its end.
  const shareFlown = reducesMotion ? 1 : 1 - (1 - Math.min(1, 2 * progress)) ** 2;
  if (type === "pellet") drawPopUp(ctx, flash, progress, reducesMotion);
  ctx.globalAlpha = Math.min(1, 2.5 * (1 - progress));
  // `drawGlow` takes a radius, a color and an opacity. `drawLabel` takes a text, its height and a color.
  if (type === "spill") {
    const { x, y } = pointAlong(otherEnd, flash, shareFlown);
    const at = { x, y: y - 1.2 * Math.sin(shareFlown * Math.PI) };
    ctx.fillStyle = DOT_COLORS[rivalTeamOf(seat)];
    fillCircle(ctx, at.x, at.y, 1.7 * DOT_RADIUS);
    drawGlow(ctx, at, 0.9, DOT_COLORS[rivalTeamOf(seat)], 0.7);
  } else if (type === "catch") {
    drawGlow(ctx, pointAlong(flash, otherEnd, shareFlown), 1.5, color, 1);
    drawLabel(ctx, flash, "✕", 1.3, color);
  } else if (type === "bank") {
    drawGlow(ctx, flash, 3, color, 0.7);
    const rise = reducesMotion ? 0 : progress;
    drawLabel(ctx, { x: flash.x, y: Math.max(0.4, flash.y - 1 - rise) }, `+${points}`, 1.5, color);
  }
  if (!reducesMotion && (type === "catch" || type === "bank")) drawSparks(ctx, flash, progress, color);
  ctx.globalAlpha = 1;
}

function pointAlong(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
