/**
 * Draws a scatter plot of labeled examples as SVG, for the lesson and the project on neural networks. Each step shows a
 * classifier's boundary, or shades the plane by the group (the class) that it predicts.
 */
import { html, type Markup } from "../../core/html.ts";
import type { PictureOf } from "../projects/pictures.ts";
import { type AxisRange, drawKey, markers, Plot } from "./plot.ts";
import { type DrawingView, type DrawnPicture, pathData, roundPixels, TINTS } from "./svg.ts";

/** The colors of the groups, in order: the app's warm highlight, its neutral color, and those for right and wrong. */
const GROUP_COLORS = [TINTS.lamp, TINTS.cool, TINTS.good, TINTS.bad];
/** A square plot that is wider than this would not fit a laptop's screen with its caption. */
const MAX_PLOT_PIXELS = 400;
const HEIGHT_PER_WIDTH = 1;
/** Where a marker stands in the small sample beside its name in the key, in pixels. */
const MARKER_IN_KEY: [number, number] = [19, 6];

const colorOf = (group: number): string => GROUP_COLORS[group % GROUP_COLORS.length];

export function drawPoints(picture: PictureOf<"points">, { step, width }: DrawingView): DrawnPicture {
  const { groups, points } = picture;
  // `line` is a straight boundary, `regions` is a grid of predicted groups, and `marked` indexes the points to ring.
  const { caption, line, regions = [], marked = [] } = picture.frames[step];
  const plot = new Plot(picture, Math.min(width, MAX_PLOT_PIXELS), HEIGHT_PER_WIDTH);

  // Each group's markers have their own shape and color. Examples that are held out of training are hollow.
  const examples = groups.flatMap((_, group) =>
    [false, true].map((isHollow) => {
      const own = points.filter((point) => point.group === group && Boolean(point.isHeldOut) === isHollow);
      const pixels = own.map(({ x, y }) => plot.pixelOf(x, y));
      return markers(pixels, group, colorOf(group), isHollow);
    }),
  );
  const ends = line ? endsWithin(line, plot.xRange, plot.yRange).map(([x, y]) => plot.pixelOf(x, y)) : [];
  const boundary = html`<path d="${pathData(ends)}" stroke="currentColor" stroke-width="2"/>`;
  const rings = marked.flatMap((index) => {
    if (index >= points.length) return [];
    const [x, y] = plot.pixelOf(points[index].x, points[index].y).map(roundPixels);
    return html`<circle cx="${x}" cy="${y}" r="8" fill="none" stroke="currentColor" stroke-width="1.5"/>`;
  });
  const shading = groups.map((_, group) => drawRegion(regions, group, plot));

  const key = groups.map((name, group) => ({ name, sample: markers([MARKER_IN_KEY], group, colorOf(group)) }));
  if (points.some(({ isHeldOut }) => isHeldOut)) {
    const firstShape = 0;
    const isHollow = true;
    key.push({ name: "hollow: held out", sample: markers([MARKER_IN_KEY], firstShape, "currentColor", isHollow) });
  }
  return { markup: html`${plot.draw(html`${shading}${boundary}${examples}${rings}`)}${drawKey(key)}`, caption };
}

/** Where the line a x + b y + c = 0 enters and leaves the box. It is empty if the line misses the box. */
export function endsWithin([a, b, c]: readonly number[], xRange: AxisRange, yRange: AxisRange): [number, number][] {
  const isWithin = (value: number, [low, high]: AxisRange): boolean => low <= value && value <= high;
  const onSides = xRange.map((x): [number, number] => [x, -(a * x + c) / b]);
  const onTopAndBottom = yRange.map((y): [number, number] => [-(b * y + c) / a, y]);
  const crossings = [...onSides, ...onTopAndBottom].filter(([x, y]) => isWithin(x, xRange) && isWithin(y, yRange));
  // A line through a corner crosses two edges there.
  crossings.sort((first, second) => first[0] - second[0] || first[1] - second[1]);
  return crossings.filter((_, index) => index === 0 || index === crossings.length - 1);
}

/** Shades the cells of `regions`, a grid over the whole plot, in which `group` is predicted. */
function drawRegion(regions: readonly (readonly number[])[], group: number, plot: Plot): Markup {
  const [left, top] = plot.pixelOf(plot.xRange[0], plot.yRange[1]);
  const [right, bottom] = plot.pixelOf(plot.xRange[1], plot.yRange[0]);
  const cells = regions.flatMap((row, y) => row.map((each, x) => (each === group ? `M${x} ${y}h1v1h-1z` : "")));
  if (cells.length === 0 || regions[0].length === 0) return html``;
  const place = `translate(${left} ${top}) scale(${(right - left) / regions[0].length} ${(bottom - top) / regions.length})`;
  return html`<path d="${cells}" transform="${place}" fill="${colorOf(group)}" opacity=".25"/>`;
}
