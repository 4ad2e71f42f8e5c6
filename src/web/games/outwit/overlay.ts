/** What Outwit paints on the shared board. */
import { directionOf, STEP_X, STEP_Y } from "../../../core/directions.ts";
import { type Maze, WALL } from "../../../core/maze.ts";
import type { Actor, SceneGhost } from "../../../core/stage.ts";
import { columnOf, type Point, rowOf } from "../../../core/tiles.ts";
import type { Overlay } from "../../board/Animator.ts";
import type { Context2D } from "../../board/canvas.ts";
import { GHOST_COLORS, LAMP } from "../../board/palette.ts";
import { drawAim } from "../../minds/overlay.ts";
import type { Trial } from "./Controller.ts";

const MAX_TILES_MARKED = 1000;
const DANGER = "#ff8585";

/** Paints the way that everyone faces, the ring of a hint, and a trial's steps and targets. */
export function overlayOf(trial: Trial | null, spot: Point | undefined): Overlay {
  return {
    underActors(ctx, { maze, ghosts }) {
      drawFloor(ctx, maze);
      ctx.globalAlpha = 0.5;
      for (const { aim, from, ghost } of trial?.decisions ?? []) {
        drawAim(ctx, maze, aim, from, GHOST_COLORS[ghosts[ghost].costume], ghosts[ghost].costume);
      }
      ctx.globalAlpha = 1;
      if (!spot) return;
      ctx.beginPath();
      ctx.arc(spot.x, spot.y, 0.34, 0, 2 * Math.PI);
      stroke(ctx, LAMP, 0.06);
    },
    overActors(ctx, { player, ghosts }) {
      if (!trial) {
        // A ghost that has yet to move may go any way.
        for (const ghost of ghosts as readonly (SceneGhost & { hasHeading?: boolean })[]) {
          if (ghost.hasHeading && ghost.mode !== "eaten") drawFacing(ctx, ghost, GHOST_COLORS[ghost.costume]);
        }
        return drawFacing(ctx, player, LAMP);
      }
      for (const { from, ghost } of trial.decisions)
        drawChevron(ctx, from, trial.after.ghosts[ghost], GHOST_COLORS[ghosts[ghost].costume], 0.95, 0.22);
      drawChevron(ctx, player, trial.after.player, trial.isCaught ? DANGER : LAMP, 0.95, 0.22);
    },
  };
}

function drawFacing(ctx: Context2D, { x, y, heading }: Actor, color: string): void {
  const way = directionOf(heading);
  drawChevron(ctx, { x, y }, { x: x + STEP_X[way], y: y + STEP_Y[way] }, color, 0.6, 0.09);
}

/** Tints the floor's tiles, so that the player can count them. */
function drawFloor(ctx: Context2D, maze: Maze): void {
  ctx.beginPath();
  for (const [tile, zone] of maze.zones.length > MAX_TILES_MARKED ? [] : maze.zones.entries()) {
    if (zone !== WALL) ctx.roundRect(columnOf(maze, tile) - 0.46, rowOf(maze, tile) - 0.46, 0.92, 0.92, 0.14);
  }
  ctx.fillStyle = "#c9d0ff1c";
  ctx.fill();
}

/** Draws a chevron at the share `along` of the way from one tile to the next. */
function drawChevron(ctx: Context2D, from: Point, to: Point, color: string, along: number, size: number): void {
  const dx = Math.sign(to.x - from.x);
  const dy = Math.sign(to.y - from.y);
  const x = from.x + along * dx;
  const y = from.y + along * dy;
  ctx.beginPath();
  ctx.moveTo(x - size * (dx + dy), y - size * (dy + dx));
  ctx.lineTo(x, y);
  ctx.lineTo(x - size * (dx - dy), y - size * (dy - dx));
  stroke(ctx, color, size / 2);
}

function stroke(ctx: Context2D, strokeStyle: string, lineWidth: number): void {
  ctx.save();
  Object.assign(ctx, { strokeStyle, lineWidth, lineCap: "round", lineJoin: "round" });
  ctx.stroke();
  ctx.restore();
}
