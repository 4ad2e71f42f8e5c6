/**
 * Draws a bot's "paint" on the board: the tiles and paths that a bot marks, to show the user how it chose its move. A
 * painted tile may have a value, such as a score or a probability.
 */

import type { Point } from "../../core/tiles.ts";
import type { Paint } from "../../replay/notes.ts";
import { type Context2D, drawLabelsThatFit } from "./canvas.ts";
import { LAMP as DEFAULT_COLOR, LAMP_CORE as LABEL_COLOR } from "./palette.ts";

/** With more painted tiles than this, labels of their values would hide the game. */
const MAX_LABELS = 60;
const LABEL_HEIGHT_TILES = 0.4;

/** Gives each painted tile its color and opacity. The higher its value among the others, the more opaque it is. */
export function paintedTiles({ tiles = [] }: Paint): (Point & { color: string; opacity: number; value?: number })[] {
  // Infinite values, which are stored as `Number.MAX_VALUE`, would flatten the scale.
  const values = tiles.flatMap(({ value }) => (value !== undefined && Math.abs(value) < Number.MAX_VALUE ? value : []));
  const low = Math.min(...values);
  const high = Math.max(...values);
  return tiles.map(({ x, y, value, color = DEFAULT_COLOR }) => {
    const isRanked = value !== undefined && high > low;
    const share = isRanked ? Math.min(1, Math.max(0, (value - low) / (high - low))) : 0.6;
    return { x, y, value, color, opacity: 0.1 + 0.5 * share };
  });
}

export function drawBotPaint(ctx: Context2D, paint: Paint): void {
  const tiles = paintedTiles(paint);
  ctx.save();
  for (const { x, y, color, opacity } of tiles) {
    ctx.globalAlpha = opacity;
    ctx.fillStyle = color;
    ctx.fillRect(x - 0.46, y - 0.46, 0.92, 0.92);
  }
  ctx.globalAlpha = 1;
  ctx.lineWidth = 0.14;
  for (const { points, color = DEFAULT_COLOR } of paint.paths ?? []) {
    ctx.strokeStyle = color;
    ctx.beginPath();
    for (const { x, y } of points) ctx.lineTo(x, y);
    ctx.stroke();
  }
  ctx.restore();
  if (tiles.length > MAX_LABELS) return;
  const highestFirst = tiles.toSorted((a, b) => b.opacity - a.opacity);
  const labels = highestFirst.flatMap(({ x, y, value }) =>
    value === undefined ? [] : { x, y, text: formatBotValue(value, 3) },
  );
  drawLabelsThatFit(ctx, labels, LABEL_HEIGHT_TILES, LABEL_COLOR);
}

/** Formats a number that a bot reports, to `digits` significant digits. `Number.MAX_VALUE` stands for infinity. */
export function formatBotValue(value: number, digits: number): string {
  return Math.abs(value) >= Number.MAX_VALUE ? `${value < 0 ? "-" : ""}∞` : `${Number(value.toPrecision(digits))}`;
}
