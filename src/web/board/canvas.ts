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
  pen.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);
  pen.clearRect(-1, -1, board.width + 2, board.height + 2);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  return pen;
}

export function pixelsPerTile(pen: Pen): number {
  return pen.getTransform().a;
}

export function fillCircle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, FULL_TURN);
  pen.fill();
}

const glows = new Map<string, HTMLCanvasElement>();

/** A soft light in a #rrggbb color. It is painted once and stamped after that, as blurring is too slow for a frame. */
export function drawGlow(pen: Pen, { x, y }: Point, radius: number, color: string, strength: number): void {
  let glow = glows.get(color);
  if (!glow) {
    glow = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
    const brush = glow.getContext("2d") as Pen;
    const gradient = brush.createRadialGradient(32, 32, 0, 32, 32, 32);
    gradient.addColorStop(0, color);
    gradient.addColorStop(0.45, `${color}50`);
    gradient.addColorStop(1, `${color}00`);
    brush.fillStyle = gradient;
    brush.fillRect(0, 0, 64, 64);
    glows.set(color, glow);
  }
  const alpha = pen.globalAlpha;
  pen.globalAlpha = alpha * strength;
  pen.drawImage(glow, x - radius, y - radius, 2 * radius, 2 * radius);
  pen.globalAlpha = alpha;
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
