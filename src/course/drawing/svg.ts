/**
 * The colors, styles and SVG shapes that all the drawings of lessons and programming projects share. Drawings are laid
 * out in pixels, so that no text shrinks to fit a narrow screen.
 */
import { html, type Markup } from "../../core/html.ts";
import type { Tint } from "../projects/pictures.ts";

/**
 * The highlight colors. They can be told apart on a dark page, on a light one, and under text of either color. "lamp"
 * is the app's amber accent.
 */
export const TINTS: Readonly<Record<Tint, string>> = {
  lamp: "#c98a1c",
  cool: "#8a63f7",
  good: "#1f9d62",
  bad: "#d2404f",
};

export const FONT_PIXELS = 12;
export const MIN_FONT_PIXELS = 10;
export const LINE_PIXELS = 15;
/** A generous width of one character, as a share of the font's size. Nothing here can measure text. */
export const CHARACTER_WIDTH = 0.64;

/** What is to be shown of a picture, and in how much room. */
export interface DrawingView {
  /** A picture can be stepped through like a slide show. This is the step to show, counted from 0. */
  readonly step: number;
  /** The available width in pixels. A drawing that could not be read at this width comes out wider. */
  readonly width: number;
  /**
   * The index of the tree's node to draw at the top. If it is set, as in the app, each node whose children are folded
   * away becomes a button that opens them.
   */
  readonly top?: number;
}

export interface DrawnPicture {
  readonly markup: Markup;
  /** What happens at this step. */
  readonly caption: string;
}

/** The rules for the markup of every drawing. A page sets `--paper` if its background is not the browser's own. */
export const DRAWING_STYLE = `
.drawing { display: flex; flex-wrap: wrap; align-items: start; gap: 8px 12px; overflow-x: auto; overflow-wrap: normal }
.drawing > * { flex: none }
.drawing svg { display: block; font-size: ${FONT_PIXELS}px; letter-spacing: 0 }
.drawing text { fill: currentColor; text-anchor: middle; dominant-baseline: central }
.drawing .halo { stroke: var(--paper, Canvas); stroke-width: 4px; paint-order: stroke }
.drawing .paper { fill: var(--paper, Canvas) }
.drawing .drawing-title { width: 0; min-width: 100%; font-size: .85em; overflow-wrap: anywhere }
.drawing .drawing-key { display: flex; flex-wrap: wrap; gap: 0 14px; width: 100%; font-size: .85em }
.drawing .drawing-key svg { display: inline; margin-right: 4px; vertical-align: middle }
.drawing table { border-collapse: collapse; font-size: .85em; print-color-adjust: exact }
.drawing caption { font-weight: 600; text-align: left }
.drawing :is(th, td) { padding: 2px 8px; border: 1px solid #8886; text-align: center; white-space: nowrap }
@media print { .drawing > * { max-width: 100% } .drawing svg { max-width: 100%; height: auto } }
`;

export function svg(width: number, height: number, label: string, content: Markup, role = "img"): Markup {
  const box = `0 0 ${roundPixels(width)} ${roundPixels(height)}`;
  return html`<svg width="${roundPixels(width)}" height="${roundPixels(height)}" viewBox="${box}" role="${role}" aria-label="${label}">${content}</svg>`;
}

/** An unseen mark of what matters most at this step. The app scrolls a wide drawing so that it is in view. */
export function focusAt(x: number): Markup {
  return html`<rect data-focus="${roundPixels(x)}" x="${roundPixels(x)}" width="1" height="1" fill="none"/>`;
}

/** Text with its middle at a point. */
export function text(x: number, y: number, words: string, attributes: Markup | "" = ""): Markup {
  return words === "" ? html`` : html`<text x="${roundPixels(x)}" y="${roundPixels(y)}" ${attributes}>${words}</text>`;
}

/** Estimates the width in pixels of the longest of some lines of text. */
export function textWidthOf(lines: readonly string[]): number {
  return maxOf(lines.map((line) => line.length)) * CHARACTER_WIDTH * FONT_PIXELS;
}

/** A box of lines of text, with its top middle at a point. */
export function textBox(box: { x: number; y: number; width: number }, lines: readonly string[], tint?: Tint): Markup {
  const { x, y, width } = box;
  const place = html`x="${roundPixels(x - width / 2)}" y="${y}" width="${roundPixels(width)}" height="${boxHeight(lines.length)}" rx="7"`;
  const outline = tint
    ? html`<rect ${place} fill="${TINTS[tint]}" fill-opacity=".35" stroke="${TINTS[tint]}" stroke-width="2.5"/>`
    : html`<rect ${place} fill="none" stroke="currentColor" stroke-opacity=".5"/>`;
  const texts = lines.map((line, index) => text(x, y + 4 + (index + 0.5) * LINE_PIXELS, line));
  return html`<rect class="paper" ${place}/>${outline}${texts}`;
}

export function boxHeight(lineCount: number): number {
  return lineCount * LINE_PIXELS + 8;
}

/** The `d` of a path through some points. */
export function pathData(points: readonly (readonly [number, number])[]): string {
  return points.map(([x, y], index) => `${index === 0 ? "M" : "L"}${roundPixels(x)} ${roundPixels(y)}`).join("");
}

/** A triangle whose tip is at a point. The angle is in degrees, clockwise from pointing right. */
export function arrowhead(x: number, y: number, angle: number, size: number): Markup {
  const place = `translate(${roundPixels(x)} ${roundPixels(y)}) rotate(${roundPixels(angle)}) scale(${roundPixels(size)})`;
  return html`<path d="M0 0L-1 -.42V.42z" fill="currentColor" transform="${place}"/>`;
}

/** Returns 0 for an empty list. Unlike `Math.max(...list)`, it takes a list of any length. */
export function maxOf(numbers: readonly number[]): number {
  return numbers.reduce((most, each) => Math.max(most, each), numbers[0] ?? 0);
}

/** Rounds to a tenth of a pixel, which keeps the markup short. */
export function roundPixels(pixels: number): number {
  return Math.round(10 * pixels) / 10;
}
