/** Every painter draws in tiles: one unit is a tile, and a tile's center has whole coordinates. */
import type { Point, Size } from "../../core/tiles.ts";
import { CANVAS_FONT, STAGE } from "./palette.ts";

export type Pen = CanvasRenderingContext2D;

export const FULL_TURN = 2 * Math.PI;

/** Gives a canvas the screen's own pixels, clears it, and returns a pen that draws in tiles. */
export function tilePen(canvas: HTMLCanvasElement, board: Size, cssWidth: number = canvas.clientWidth): Pen {
  const width = Math.max(1, Math.round(cssWidth * devicePixelRatio));
  const scale = width / board.width;
  const height = Math.max(1, Math.round(scale * board.height));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d") as Pen;
  clearView(pen, board, scale, { x: 0, y: 0 });
  pen.lineCap = "round";
  pen.lineJoin = "round";
  return pen;
}

/** Sets a pen to draw in tiles of `scale` pixels, with the given tile at the top left, and clears the view. */
export function clearView(pen: Pen, view: Size, scale: number, { x, y }: Point): void {
  pen.setTransform(scale, 0, 0, scale, scale * (0.5 - x), scale * (0.5 - y));
  pen.clearRect(x - 1, y - 1, view.width + 2, view.height + 2);
}

export function pixelsPerTile(pen: Pen): number {
  return pen.getTransform().a;
}

export function fillCircle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, FULL_TURN);
  pen.fill();
}

export function traceCircle(radius: number, x = 0, y = 0): Path2D {
  const circle = new Path2D();
  circle.arc(x, y, radius, 0, FULL_TURN);
  return circle;
}

const POSES = 12;

/** Traces a shape once for each of a few amounts from 0 to 1, and returns a way to find the nearest to any amount. */
export function tracePoses(trace: (amount: number) => Path2D): (amount: number) => Path2D {
  const poses = Array.from({ length: POSES }, (_, pose) => trace(pose / (POSES - 1)));
  return (amount) => poses[Math.round(amount * (POSES - 1))];
}

/** Paints around a point. It steps back by itself, as `save` and `restore` cost more than most painting. */
export function drawAt(pen: Pen, { x, y }: Point, paint: () => void): void {
  pen.translate(x, y);
  paint();
  pen.translate(-x, -y);
}

/** A scale is not undone by its inverse: the rounding would add up from frame to frame. */
export function drawScaled(pen: Pen, at: Point, scale: number, paint: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(scale, scale);
  paint();
  pen.restore();
}

const GLOW_SIZES_PER_TILE = 50;
/** By color, then by size. */
const glows: Record<string, CanvasGradient[]> = {};

/** A soft light in a #rrggbb color. It is a gradient, as blurring is too slow for a frame. */
export function drawGlow(pen: Pen, at: Point, radius: number, color: string, strength: number): void {
  const size = Math.round(radius * GLOW_SIZES_PER_TILE);
  glows[color] ??= [];
  glows[color][size] ??= glowGradient(pen, size / GLOW_SIZES_PER_TILE, color);
  const alpha = pen.globalAlpha;
  pen.globalAlpha = alpha * strength;
  pen.fillStyle = glows[color][size];
  drawAt(pen, at, () => pen.fillRect(-radius, -radius, 2 * radius, 2 * radius));
  pen.globalAlpha = alpha;
}

function glowGradient(pen: Pen, radius: number, color: string): CanvasGradient {
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  gradient.addColorStop(0, color);
  gradient.addColorStop(0.45, `${color}50`);
  gradient.addColorStop(1, `${color}00`);
  return gradient;
}

/** Centered text, `size` tiles high, with a dark rim so that it reads over anything. */
export function drawLabel(pen: Pen, { x, y }: Point, text: string, size: number, color: string): void {
  pen.save();
  pen.translate(x, y);
  // Browsers will not lay out type that is under a pixel high, so it is set large and scaled down.
  pen.scale(size / 20, size / 20);
  pen.font = `700 20px ${CANVAS_FONT}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineWidth = 6;
  pen.strokeStyle = STAGE;
  pen.strokeText(text, 0, 1);
  pen.fillStyle = color;
  pen.fillText(text, 0, 1);
  pen.restore();
}
