/**
 * The basic canvas drawing that all the boards share: setting up a canvas, circles, glows and text labels. Lengths are
 * in tiles, the squares of the board, unless a name says pixels. A tile's center has whole coordinates.
 */

import type { Point, Size } from "../../core/tiles.ts";
import { BACKGROUND, CANVAS_FONT } from "./palette.ts";

export type Context2D = CanvasRenderingContext2D;

/** The angle of a whole circle, in radians. */
export const FULL_TURN = 2 * Math.PI;

/** Gives a canvas the screen's own pixels, clears it, and returns a context that draws in tiles. */
export function tileContext(canvas: HTMLCanvasElement, board: Size, cssWidth: number = canvas.clientWidth): Context2D {
  const width = Math.max(1, Math.round(cssWidth * devicePixelRatio));
  const scale = width / board.width;
  const height = Math.max(1, Math.round(scale * board.height));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const ctx = canvas.getContext("2d") as Context2D;
  clearView(ctx, board, scale, { x: 0, y: 0 });
  ctx.lineCap = "round";
  ctx.lineJoin = "round";
  return ctx;
}

/** Sets a context to draw in tiles of `scale` pixels, with the given tile at the top left, and clears the view. */
export function clearView(ctx: Context2D, view: Size, scale: number, { x, y }: Point): void {
  ctx.setTransform(scale, 0, 0, scale, scale * (0.5 - x), scale * (0.5 - y));
  ctx.clearRect(x - 1, y - 1, view.width + 2, view.height + 2);
}

/** A canvas that holds an image, so that it can be drawn stretched. */
export function canvasOf(image: ImageData): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

export function pixelsPerTile(ctx: Context2D): number {
  return ctx.getTransform().a;
}

export function fillCircle(ctx: Context2D, x: number, y: number, radius: number): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, FULL_TURN);
  ctx.fill();
}

/** Returns a circle as a path. To "trace" a shape is to build its path, so that it can be drawn many times. */
export function traceCircle(radius: number, x = 0, y = 0): Path2D {
  const circle = new Path2D();
  circle.arc(x, y, radius, 0, FULL_TURN);
  return circle;
}

const POSE_COUNT = 12;

/**
 * Prepares the frames ("poses") of an animated shape, by tracing it for a few amounts from 0 to 1. Returns a function
 * that gives the nearest pose to any amount.
 */
export function tracePoses(trace: (amount: number) => Path2D): (amount: number) => Path2D {
  const poses = Array.from({ length: POSE_COUNT }, (_, pose) => trace(pose / (POSE_COUNT - 1)));
  return (amount) => poses[Math.round(amount * (POSE_COUNT - 1))];
}

/**
 * Paints with the origin at a point. It undoes the move itself, as `save` and `restore` cost more than most painting.
 */
export function drawAt(ctx: Context2D, { x, y }: Point, paint: () => void): void {
  ctx.translate(x, y);
  paint();
  ctx.translate(-x, -y);
}

/**
 * Paints around a point at a scale. It uses `save` and `restore`, as undoing a scale by its inverse adds up rounding.
 */
export function drawScaled(ctx: Context2D, at: Point, scale: number, paint: () => void): void {
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.scale(scale, scale);
  paint();
  ctx.restore();
}

/** A glow's radius is rounded to this many steps in a tile, so that its gradient can be cached. */
const GLOW_SIZES_PER_TILE = 50;
/** A cache of gradients, by color and then by size. */
const glows: Record<string, CanvasGradient[]> = {};

/** Draws a soft light in a #rrggbb color. It uses a gradient, as blurring is too slow for a frame. */
export function drawGlow(ctx: Context2D, at: Point, radius: number, color: string, strength: number): void {
  const size = Math.round(radius * GLOW_SIZES_PER_TILE);
  glows[color] ??= [];
  glows[color][size] ??= glowGradient(ctx, size / GLOW_SIZES_PER_TILE, color);
  const alpha = ctx.globalAlpha;
  ctx.globalAlpha = alpha * strength;
  ctx.fillStyle = glows[color][size];
  drawAt(ctx, at, () => ctx.fillRect(-radius, -radius, 2 * radius, 2 * radius));
  ctx.globalAlpha = alpha;
}

function glowGradient(ctx: Context2D, radius: number, color: string): CanvasGradient {
  const gradient = ctx.createRadialGradient(0, 0, 0, 0, 0, radius);
  gradient.addColorStop(0, color);
  gradient.addColorStop(0.45, `${color}50`);
  gradient.addColorStop(1, `${color}00`);
  return gradient;
}

const MIN_TEXT_PIXELS = 10;
/** Browsers will not lay out type that is under a pixel high, so labels are set large and scaled down. */
const LABEL_FONT_PIXELS = 20;
const LABEL_FONT = `700 ${LABEL_FONT_PIXELS}px ${CANVAS_FONT}`;

/** The height of text in tiles: the size that is wanted, or more if that would be too small to read. */
export function legibleSize(ctx: Context2D, wanted: number): number {
  return Math.max(wanted, (MIN_TEXT_PIXELS * devicePixelRatio) / pixelsPerTile(ctx));
}

/** The width in tiles of a label that is `size` tiles high. */
export function labelWidth(ctx: Context2D, text: string, size: number): number {
  ctx.font = LABEL_FONT;
  return (ctx.measureText(text).width * size) / LABEL_FONT_PIXELS;
}

export interface CanvasLabel extends Point {
  readonly text: string;
}

/** Draws labels in order of importance, and leaves out each one that would run into an earlier one. */
export function drawLabelsThatFit(
  ctx: Context2D,
  labels: readonly CanvasLabel[],
  wantedSize: number,
  color: string,
): void {
  const size = legibleSize(ctx, wantedSize);
  const drawn: (Point & { readonly width: number })[] = [];
  for (const { x, y, text } of labels) {
    const width = labelWidth(ctx, text, size);
    const collides = drawn.some(
      (other) => Math.abs(other.y - y) < size && Math.abs(other.x - x) < (other.width + width) / 2,
    );
    if (collides) continue;
    drawLabel(ctx, { x, y }, text, size, color);
    drawn.push({ x, y, width });
  }
}

/** Draws centered text, at least `wantedSize` tiles high, with a dark rim so that it reads over anything. */
export function drawLabel(ctx: Context2D, { x, y }: Point, text: string, wantedSize: number, color: string): void {
  const scale = legibleSize(ctx, wantedSize) / LABEL_FONT_PIXELS;
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(scale, scale);
  ctx.font = LABEL_FONT;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  ctx.lineWidth = 6;
  ctx.strokeStyle = BACKGROUND;
  ctx.strokeText(text, 0, 1);
  ctx.fillStyle = color;
  ctx.fillText(text, 0, 1);
  ctx.restore();
}

/** Calls `draw` with everything scaled toward a point. An undefined scale means the usual size. */
export function drawShrunk(ctx: Context2D, { x, y }: Point, scale: number | undefined, draw: () => void): void {
  if (scale === undefined) {
    draw();
    return;
  }
  ctx.save();
  ctx.translate(x * (1 - scale), y * (1 - scale));
  ctx.scale(scale, scale);
  draw();
  ctx.restore();
}
