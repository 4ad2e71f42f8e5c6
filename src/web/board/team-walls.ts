import type { Context2D } from "./canvas.ts";
import { TEAM_WALLS } from "./palette.ts";
import { drawWalls, type Terrain } from "./walls.ts";

/**
 * Draws red walls left of the column `line` and blue ones right of it or, if turned, red below that row and blue above.
 */
export function drawTeamWalls(ctx: Context2D, terrain: Terrain, line: number, isTurned = false): void {
  const far = terrain.width + terrain.height + Math.abs(line);
  TEAM_WALLS.forEach(([edge, fill], team) => {
    const reach = team === 0 ? -far : far;
    ctx.save();
    ctx.beginPath();
    if (isTurned) ctx.rect(-1, line, far, -reach);
    else ctx.rect(line, -1, reach, far);
    ctx.clip();
    drawWalls(ctx, terrain, edge, fill);
    ctx.restore();
  });
}
