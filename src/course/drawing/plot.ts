/** Draws the parts that line charts and scatter plots share, as SVG: the axes, the markers on points, and the key. */
import { html, type Markup } from "../../core/html.ts";
import { clamp } from "../../core/tiles.ts";
import { LINE_PIXELS, pathData, roundPixels, svg, text, textWidthOf } from "./svg.ts";

const MIN_PLOT_PIXELS = 220;
const MAX_PLOT_PIXELS = 480;
const PIXELS_PER_TICK = 64;
/** A circle, a square, a triangle and a diamond, so that color is never the only cue. */
const MARKER_SHAPES = ["m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "m-3.5-3.5h7v7h-7z", "m0-5l4.5 8h-9z", "m0-5l5 5-5 5-5-5z"];

export type AxisRange = readonly [low: number, high: number];

interface Axes {
  readonly xLabel: string;
  readonly yLabel: string;
  readonly xRange: AxisRange;
  readonly yRange: AxisRange;
}

/** Round numbers within a range, about `count` of them. They are 1, 2 or 5 times a power of ten apart. */
export function ticksIn([low, high]: AxisRange, count: number): number[] {
  const rough = (high - low) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(low / gap);
  const ticks = Array.from({ length: count + 1 }, (_, index) => Number(((first + index) * gap).toPrecision(12)));
  return ticks.filter((tick) => tick <= high);
}

export function formatPlotNumber(value: number): string {
  return Math.abs(value) >= 1e7 ? value.toExponential(2) : `${Number(value.toPrecision(6))}`;
}

/** A range of one value, such as that of a flat line, gets some room on both sides. */
function widened([low, high]: AxisRange): AxisRange {
  const margin = Math.max(1, Math.abs(low) / 10);
  return high - low > 1e-9 * Math.abs(low) ? [low, high] : [low - margin, low + margin];
}

/** A pair of axes. It converts from data to pixels, and draws the grid and the labels. */
export class Plot {
  readonly xRange: AxisRange;
  readonly yRange: AxisRange;

  private readonly axes: Axes;
  private readonly width: number;
  private readonly yTicks: number[];
  private readonly area: { left: number; top: number; right: number; bottom: number };

  /** `heightRatio` is the height of the plotted area as a share of its width. */
  constructor(axes: Axes, availableWidth: number, heightRatio: number) {
    this.axes = axes;
    this.xRange = widened(axes.xRange);
    this.yRange = widened(axes.yRange);
    this.width = clamp(availableWidth, MIN_PLOT_PIXELS, MAX_PLOT_PIXELS);
    this.yTicks = ticksIn(this.yRange, 6);
    const left = roundPixels(textWidthOf(this.yTicks.map(formatPlotNumber)) + 8);
    const right = this.width - 18;
    const top = LINE_PIXELS + 10;
    this.area = { left, top, right, bottom: top + Math.round((right - left) * heightRatio) };
  }

  pixelOf(x: number, y: number): [number, number] {
    const { left, top, right, bottom } = this.area;
    const shareOf = (value: number, [low, high]: AxisRange): number => clamp((value - low) / (high - low), 0, 1);
    return [left + (right - left) * shareOf(x, this.xRange), bottom - (bottom - top) * shareOf(y, this.yRange)];
  }

  /** Puts the axes around the content. With `hasWholeXs`, as for episodes, no tick stands at a fraction. */
  draw(content: Markup, hasWholeXs = false): Markup {
    const { left, top, right, bottom } = this.area;
    const { xLabel, yLabel } = this.axes;
    const xTicks = ticksIn(this.xRange, Math.ceil((right - left) / PIXELS_PER_TICK) + 1);
    const gridLine = (from: [number, number], to: [number, number]): Markup =>
      html`<path d="${pathData([from, to])}" stroke="#8884"/>`;
    const horizontalLines = this.yTicks.map((tick) => {
      const [, y] = this.pixelOf(0, tick);
      return html`${gridLine([left, y], [right, y])}${text(left - 5, y, formatPlotNumber(tick), html`style="text-anchor: end"`)}`;
    });
    const verticalLines = xTicks.map((tick) => {
      if (hasWholeXs && !Number.isInteger(tick)) return "";
      const [x] = this.pixelOf(tick, 0);
      return html`${gridLine([x, top], [x, bottom])}${text(x, bottom + 12, formatPlotNumber(tick))}`;
    });
    const frame = html`<path d="M${left} ${top}V${bottom}H${right}" fill="none" stroke="currentColor"/>`;
    const yTitle = text(1, LINE_PIXELS / 2 + 1, yLabel, html`style="text-anchor: start"`);
    const xTitle = text(this.width / 2, bottom + 28, xLabel);
    return svg(
      this.width,
      bottom + 38,
      `${yLabel} against ${xLabel}`,
      html`${horizontalLines}${verticalLines}${frame}${yTitle}${xTitle}${content}`,
    );
  }
}

/** Draws the same marker at each of some pixels. `markerIndex` picks its shape. */
export function markers(
  pixels: readonly [number, number][],
  markerIndex: number,
  color: string,
  isHollow = false,
): Markup {
  const outlines = pixels.map(
    ([x, y]) => `M${roundPixels(x)} ${roundPixels(y)}${MARKER_SHAPES[markerIndex % MARKER_SHAPES.length]}`,
  );
  return isHollow
    ? html`<path d="${outlines}" fill="none" stroke="${color}" stroke-width="1.5"/>`
    : html`<path d="${outlines}" fill="${color}" stroke="currentColor" stroke-width=".6"/>`;
}

/** Draws the key that names each line or group. Each sample has a box of 26 × 12 pixels. */
export function drawKey(entries: readonly { readonly sample: Markup; readonly name: string }[]): Markup {
  const items = entries.map(
    ({ sample, name }) => html`<span><svg width="26" height="12" aria-hidden="true">${sample}</svg>${name}</span>`,
  );
  return html`<div class="drawing-key">${items}</div>`;
}
