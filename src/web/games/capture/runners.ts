/**
 * Draws the runners, the players' four figures in the team game Capture. In its own half a runner is a guard, drawn as
 * a ghost. In the other half it is a raider, drawn as a lamp, and the dots that it carries circle it. A seat is a
 * runner's number, from 0 to 3. All lengths are in tiles, and `seconds` is the clock of the animations.
 */

import type { Seat } from "../../../core/seats.ts";
import type { Actor } from "../../../core/stage.ts";
import type { Point } from "../../../core/tiles.ts";
import { SCARED_MOVES } from "../../../games/capture/tick.ts";
import { rivalTeamOf, teamOfSeat } from "../../../maze/teams.ts";
import { type Context2D, drawLabel, drawShrunk, FULL_TURN, fillCircle } from "../../board/canvas.ts";
import { drawPlayer } from "../../board/lamp.ts";
import { FLASH_WHITE, LAMP, TEAM_COLORS } from "../../board/palette.ts";
import { drawGhost } from "../../board/sprites.ts";
import type { ShownRunner } from "./scene.ts";
import { DOT_COLORS, DOT_RADIUS } from "./scenery.ts";

const ORBIT_RADIUS = 0.82;
const MAX_DOTS_IN_ORBIT = 12;
/** A runner's size, as a share of a figure's usual size. */
const RUNNER_SCALE = 0.9;
const FULL_BRIGHTNESS = 1;
const QUESTION_MARK_HEIGHT = 0.85;
const TAG_HEIGHT = 0.7;
const TAG_COLOR = LAMP;
const DOT_COUNT_HEIGHT = 0.8;

/** Draws a runner that is in sight. While an opponent's pellet has it scared, a ring counts down the moves left. */
export function drawRunner(ctx: Context2D, at: Actor, seat: Seat, runner: ShownRunner, seconds: number): void {
  const { raider, scaredMoves, carrying } = runner;
  const color = TEAM_COLORS[teamOfSeat(seat)];
  // A scared guard is drawn flashing, which makes it white, as the usual blue of fright is a team's color here.
  // The `costume` is the number of a ghost's headwear.
  const look = { ...at, costume: seat, color, mode: scaredMoves > 0 ? "frightened" : "chase", flashing: true } as const;
  drawShrunk(ctx, at, RUNNER_SCALE, () =>
    raider ? drawPlayer(ctx, at, seconds, FULL_BRIGHTNESS, color) : drawGhost(ctx, look, seconds),
  );
  if (scaredMoves > 0) drawRing(ctx, at, 0.72, color, scaredMoves / SCARED_MOVES);
  drawCarriedDots(ctx, at, seat, carrying, seconds);
}

/** Draws a question mark over the likeliest tile of a hidden opponent. */
export function drawHiddenRunner(
  ctx: Context2D,
  at: Point,
  seat: Seat,
  { carrying }: ShownRunner,
  seconds: number,
): void {
  drawLabel(ctx, at, "?", QUESTION_MARK_HEIGHT, TEAM_COLORS[teamOfSeat(seat)]);
  drawCarriedDots(ctx, at, seat, carrying, seconds);
}

/**
 * Marks a person's runner with a ring and a short label, the tag. A second teammate's tag hangs below, so that both
 * show on one tile.
 */
export function drawTag(ctx: Context2D, at: Point, seat: Seat, tag: string): void {
  drawRing(ctx, at, 0.9, TAG_COLOR, 1);
  const hasNoRoomAbove = at.y < 1.3;
  const isSecondInTeam = seat > 1;
  const offset = hasNoRoomAbove || isSecondInTeam ? 1.15 : -1.15;
  drawLabel(ctx, { x: at.x, y: at.y + offset }, tag, TAG_HEIGHT, TAG_COLOR);
}

function drawCarriedDots(ctx: Context2D, { x, y }: Point, seat: Seat, carrying: number, seconds: number): void {
  if (carrying === 0) return;
  const color = DOT_COLORS[rivalTeamOf(seat)];
  const shown = Math.min(carrying, MAX_DOTS_IN_ORBIT);
  ctx.fillStyle = color;
  for (let dot = 0; dot < shown; dot++) {
    const angle = 2 * seconds + (dot * FULL_TURN) / shown;
    fillCircle(ctx, x + ORBIT_RADIUS * Math.cos(angle), y + ORBIT_RADIUS * Math.sin(angle), DOT_RADIUS);
  }
  drawLabel(ctx, { x: x + 0.6, y: y + 0.6 }, `${carrying}`, DOT_COUNT_HEIGHT, FLASH_WHITE);
}

/** Draws the `share` of a circle, from 0 to 1, clockwise from the top. */
function drawRing(ctx: Context2D, { x, y }: Point, radius: number, color: string, share: number): void {
  ctx.strokeStyle = color;
  ctx.lineWidth = share < 1 ? 0.13 : 0.07;
  ctx.beginPath();
  ctx.arc(x, y, radius, -FULL_TURN / 4, (share - 0.25) * FULL_TURN);
  ctx.stroke();
}
