/**
 * Draws a line or scatter chart of a student's results in a programming project, such as a learning curve, as SVG. The
 * app can step through it from left to right.
 */

import { html, type Markup } from "../../core/html.ts";
import { capitalize } from "../../core/wording.ts";
import type { PictureOf } from "../projects/pictures.ts";
import { type AxisRange, drawKey, formatPlotNumber, markers, Plot } from "./plot.ts";
import { type DrawingView, type DrawnPicture, maxOf, pathData, TINTS } from "./svg.ts";

const MARKERS_ON_A_LINE = 8;
/** The height of the plotted area as a share of its width. */
const HEIGHT_RATIO = 0.6;

type Chart = PictureOf<"chart">;
type Line = Chart["lines"][number];

/** A chart has a step for each x at which something was measured. A dashed line marks a goal, and adds no steps. */
export function chartSteps({ lines }: Chart): number[] {
  const xs = lines.flatMap(({ points, style }) => (style === "dashed" ? [] : points.map(([x]) => x)));
  return [...new Set(xs)].sort((a, b) => a - b);
}

export function drawChart(chart: Chart, { step, width }: DrawingView): DrawnPicture {
  const points = chart.lines.flatMap((line) => line.points);
  const xRange = rangeOf(points.map(([x]) => x));
  const [lowest, highest] = rangeOf(points.map(([, y]) => y));
  const margin = (highest - lowest) / 20;
  const plot = new Plot({ ...chart, xRange, yRange: [lowest - margin, highest + margin] }, width, HEIGHT_RATIO);
  const xs = chartSteps(chart);
  const currentX = xs[step] ?? xRange[1];

  const lines = chart.lines.map((line, index) => {
    const pixels = line.points.map(([x, y]) => plot.pixelOf(x, y));
    if (line.style === "dashed") return drawLine(line, index, pixels);
    const reached = pixels.filter((_, at) => line.points[at][0] <= currentX);
    const later = reached.length < pixels.length ? html`<g opacity=".2">${drawLine(line, index, pixels)}</g>` : "";
    return html`${later}${drawLine(line, index, reached)}`;
  });
  const cursor = pathData([plot.pixelOf(currentX, plot.yRange[0]), plot.pixelOf(currentX, plot.yRange[1])]);
  const content = html`${lines}${step < xs.length - 1 ? html`<path d="${cursor}" stroke="currentColor"/>` : ""}`;
  const key = drawKey(chart.lines.map((line, index) => ({ name: line.name, sample: drawSample(line, index) })));
  const needsWholeXTicks = xs.every(Number.isInteger);
  return { markup: html`${plot.draw(content, needsWholeXTicks)}${key}`, caption: captionAt(chart, currentX) };
}

function rangeOf(values: readonly number[]): AxisRange {
  return [-maxOf(values.map((value) => -value)), maxOf(values)];
}

function drawLine(line: Line, markerIndex: number, pixels: readonly [number, number][]): Markup {
  const color = TINTS[line.tint];
  if (line.style === "dots") {
    const isHollow = true;
    return html`<g opacity=".7">${markers(pixels, markerIndex, color, isHollow)}</g>`;
  }
  if (line.style === "dashed") return stroke(line, pixels);
  const gap = Math.ceil(line.points.length / MARKERS_ON_A_LINE);
  const marked = pixels.filter((_, index) => index % gap === 0 || index === pixels.length - 1);
  return html`${stroke(line, pixels)}${markers(marked, markerIndex, color)}`;
}

function stroke({ tint, style }: Line, pixels: readonly [number, number][]): Markup {
  const dashes = style === "dashed" ? html`stroke-dasharray="6 4"` : "";
  return html`<path d="${pathData(pixels)}" fill="none" stroke="${TINTS[tint]}" stroke-width="2" stroke-linejoin="round" ${dashes}/>`;
}

/** A line's symbol in the chart's key, which gives it a box of 26 × 12 pixels. */
function drawSample(line: Line, markerIndex: number): Markup {
  const across = stroke(line, [
    [0, 6],
    [26, 6],
  ]);
  if (line.style === "dashed") return across;
  const isDots = line.style === "dots";
  return html`${isDots ? "" : across}${markers([[13, 6]], markerIndex, TINTS[line.tint], isDots)}`;
}

/** For example: "Episode: 40. Your agent: 12.5." */
function captionAt({ lines, xLabel }: Chart, currentX: number): string {
  const values = lines.flatMap(({ name, points, style }) => {
    const point = style === "dashed" ? undefined : points.find(([x]) => x === currentX);
    return point ? `${name}: ${formatPlotNumber(Number(point[1].toPrecision(4)))}.` : [];
  });
  if (values.length === 0) return "";
  const sentences = [`${xLabel}: ${formatPlotNumber(currentX)}.`, ...values];
  return sentences.map(capitalize).join(" ");
}
