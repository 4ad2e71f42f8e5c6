/** Draws the walls of a maze for two teams, with each half in its team's color. Lengths are in tiles. */

import type { Context2D } from "./canvas.ts";
import { TEAM_WALLS } from "./palette.ts";
import { drawWalls, type Terrain } from "./walls.ts";

/**
 * Draws red walls to the left of the column `border`, and blue ones to its right. If the board is turned on its side,
 * `border` is a row, with red below it and blue above.
 */
export function drawTeamWalls(ctx: Context2D, terrain: Terrain, border: number, isTurned = false): void {
  // All the walls are drawn in each color, clipped to a rectangle that runs from the border to beyond the maze.
  const pastMaze = terrain.width + terrain.height + Math.abs(border);
  TEAM_WALLS.forEach(([edge, fill], team) => {
    const extent = team === 0 ? -pastMaze : pastMaze;
    ctx.save();
    ctx.beginPath();
    if (isTurned) ctx.rect(-1, border, pastMaze, -extent);
    else ctx.rect(border, -1, extent, pastMaze);
    ctx.clip();
    drawWalls(ctx, terrain, edge, fill);
    ctx.restore();
  });
}
