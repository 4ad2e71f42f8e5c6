/**
 * Draws the extra marks of Outwit, a turn-based maze puzzle, on the board that all the maze games share: the floor's
 * tiles, the way that everyone faces, a hint, and the preview of a move. All lengths are in tiles. The actors are the
 * player and the ghosts, and `LAMP` is the player's color.
 */

import { directionOf, STEP_X, STEP_Y } from "../../../core/directions.ts";
import { type Maze, WALL } from "../../../core/maze.ts";
import type { Actor, SceneGhost } from "../../../core/stage.ts";
import { columnOf, type Point, rowOf } from "../../../core/tiles.ts";
import type { Overlay } from "../../board/Animator.ts";
import type { Context2D } from "../../board/canvas.ts";
import { GHOST_COLORS, LAMP } from "../../board/palette.ts";
import { drawAim } from "../../minds/overlay.ts";
import type { MovePreview } from "./Controller.ts";

const MAX_TINTED_MAZE_TILES = 1000;
const DANGER_COLOR = "#ff8585";

/** A chevron's size, and how far `along` it stands on the way from one tile to the next, from 0 to 1. */
interface ChevronLook {
  readonly along: number;
  readonly size: number;
}
const NEXT_STEP_CHEVRON: ChevronLook = { along: 0.95, size: 0.22 };
const FACING_CHEVRON: ChevronLook = { along: 0.6, size: 0.09 };

/**
 * Makes the overlay for one turn. A preview adds each ghost's target (its `aim`) and everyone's next step. A ghost's
 * `costume` is the number that picks its color and the size of its target's frame. In a preview's `decisions`, `ghost`
 * is a ghost's index and `from` is where it stands.
 */
export function overlayOf(preview: MovePreview | null, hintedTile: Point | undefined): Overlay {
  return {
    underActors(ctx, { maze, ghosts }) {
      drawFloor(ctx, maze);
      ctx.globalAlpha = 0.5;
      for (const { aim, from, ghost } of preview?.decisions ?? []) {
        drawAim(ctx, maze, aim, from, GHOST_COLORS[ghosts[ghost].costume], ghosts[ghost].costume);
      }
      ctx.globalAlpha = 1;
      if (!hintedTile) return;
      ctx.beginPath();
      ctx.arc(hintedTile.x, hintedTile.y, 0.34, 0, 2 * Math.PI);
      stroke(ctx, LAMP, 0.06);
    },
    overActors(ctx, { player, ghosts }) {
      if (!preview) {
        // A ghost that has yet to move may go any way.
        for (const ghost of ghosts as readonly (SceneGhost & { hasHeading?: boolean })[]) {
          if (ghost.hasHeading && ghost.mode !== "eaten") drawFacing(ctx, ghost, GHOST_COLORS[ghost.costume]);
        }
        drawFacing(ctx, player, LAMP);
        return;
      }
      for (const { from, ghost } of preview.decisions) {
        drawChevron(ctx, from, preview.after.ghosts[ghost], GHOST_COLORS[ghosts[ghost].costume], NEXT_STEP_CHEVRON);
      }
      drawChevron(ctx, player, preview.after.player, preview.isCaught ? DANGER_COLOR : LAMP, NEXT_STEP_CHEVRON);
    },
  };
}

function drawFacing(ctx: Context2D, { x, y, heading }: Actor, color: string): void {
  const way = directionOf(heading);
  drawChevron(ctx, { x, y }, { x: x + STEP_X[way], y: y + STEP_Y[way] }, color, FACING_CHEVRON);
}

/** Tints the floor's tiles, so that the player can count them. */
function drawFloor(ctx: Context2D, maze: Maze): void {
  if (maze.zones.length > MAX_TINTED_MAZE_TILES) return;
  ctx.beginPath();
  for (const [tile, zone] of maze.zones.entries()) {
    if (zone !== WALL) ctx.roundRect(columnOf(maze, tile) - 0.46, rowOf(maze, tile) - 0.46, 0.92, 0.92, 0.14);
  }
  ctx.fillStyle = "#c9d0ff1c";
  ctx.fill();
}

function drawChevron(ctx: Context2D, from: Point, to: Point, color: string, { along, size }: ChevronLook): void {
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
