/**
 * Draws hints over the maze in the review of a finished game: the better way (the route that the player could have
 * taken), and rings around the food that a mistake is about. All sizes are in tiles.
 */
import { manhattan, type Point } from "../../core/tiles.ts";
import { type Context2D, FULL_TURN, fillCircle } from "../board/canvas.ts";
import { BACKGROUND } from "../board/palette.ts";

const WAY_COLOR = "#6fe3a5";
const LINE_WIDTH = 0.26;
const ARROW_SIZE = 0.42;
const TILES_PER_ARROW = 4;
const RING_RADIUS = 0.7;

/** A line through the tiles, from a dot at its start, with arrows that say which way it runs. */
export function drawWay(ctx: Context2D, tiles: readonly Point[]): void {
  // A step through a tunnel is left out, as it would cross the whole board.
  const steps = tiles
    .slice(1)
    .map((to, index) => ({ from: tiles[index], to }))
    .filter(({ from, to }) => manhattan(to.x - from.x, to.y - from.y) === 1);
  const line = new Path2D();
  steps.forEach(({ from, to }, index) => {
    line.moveTo(from.x, from.y);
    line.lineTo(to.x, to.y);
    if (index % TILES_PER_ARROW !== 1 && index !== steps.length - 1) return;
    const backX = (from.x - to.x) * ARROW_SIZE;
    const backY = (from.y - to.y) * ARROW_SIZE;
    line.moveTo(to.x + backX - backY, to.y + backY + backX);
    line.lineTo(to.x, to.y);
    line.lineTo(to.x + backX + backY, to.y + backY - backX);
  });
  ctx.save();
  ctx.lineCap = "round";
  ctx.lineJoin = "round";
  // A wider stroke in the board's background color sets the line off from the dots under it.
  ctx.strokeStyle = BACKGROUND;
  ctx.lineWidth = 2 * LINE_WIDTH;
  ctx.stroke(line);
  ctx.strokeStyle = WAY_COLOR;
  ctx.lineWidth = LINE_WIDTH;
  ctx.stroke(line);
  ctx.fillStyle = WAY_COLOR;
  fillCircle(ctx, tiles[0].x, tiles[0].y, ARROW_SIZE);
  ctx.restore();
}

export function drawRings(ctx: Context2D, places: readonly Point[]): void {
  ctx.save();
  ctx.strokeStyle = "white";
  ctx.lineWidth = LINE_WIDTH / 2;
  for (const { x, y } of places) {
    ctx.beginPath();
    ctx.arc(x, y, RING_RADIUS, 0, FULL_TURN);
    ctx.stroke();
  }
  ctx.restore();
}
