import { DOT, NO_FOOD, PELLET } from "../../core/maze.ts";
import { columnOf, type Point, pointOf, rowOf, type Size } from "../../core/tiles.ts";
import { drawGlow, FULL_TURN, fillCircle, type Pen, pixelsPerTile } from "./canvas.ts";
import { DOT_COLOR, LAMP, LAMP_CORE } from "./palette.ts";

const DOT_RADIUS = 0.11;
/** Below this many pixels to a tile a square dot looks the same as a round one, and is far quicker. */
const ROUND_FROM_PIXELS = 12;

/** `seconds` makes the pellets flash. */
export function drawFood(pen: Pen, size: Size, food: Uint8Array, seconds: number): void {
  const round = pixelsPerTile(pen) >= ROUND_FROM_PIXELS;
  const pellets: Point[] = [];
  pen.fillStyle = DOT_COLOR;
  pen.beginPath();
  for (let tile = 0; tile < food.length; tile++) {
    if (food[tile] === NO_FOOD) continue;
    const x = columnOf(size, tile);
    const y = rowOf(size, tile);
    if (food[tile] === PELLET) pellets.push(pointOf(size, tile));
    else if (!round) pen.fillRect(x - 0.13, y - 0.13, 0.26, 0.26);
    else {
      pen.moveTo(x + DOT_RADIUS, y);
      pen.arc(x, y, DOT_RADIUS, 0, FULL_TURN);
    }
  }
  pen.fill();
  for (const pellet of pellets) drawMorsel(pen, pellet, PELLET, seconds);
}

export function drawMorsel(pen: Pen, at: Point, kind: number, seconds: number): void {
  if (kind === DOT) {
    pen.fillStyle = DOT_COLOR;
    fillCircle(pen, at.x, at.y, DOT_RADIUS);
    return;
  }
  const flash = 0.5 + 0.5 * Math.cos(seconds * 7);
  drawGlow(pen, at, 1.3, LAMP, 0.2 + 0.7 * flash);
  pen.fillStyle = LAMP_CORE;
  fillCircle(pen, at.x, at.y, 0.22 + 0.11 * flash);
}
