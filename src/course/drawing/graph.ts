/**
 * Draws a small directed graph, such as a neural network or a Bayes net, as SVG. Its nodes stand in layers, with the
 * first at the top. Each step of the picture, called a frame, can put a note of a few lines on any node.
 */
import { groupBy } from "../../core/group-by.ts";
import { html, type Markup } from "../../core/html.ts";
import type { PictureOf } from "../projects/pictures.ts";
import {
  arrowhead,
  boxHeight,
  type DrawingView,
  type DrawnPicture,
  maxOf,
  roundPixels,
  svg,
  text,
  textBox,
  textWidthOf,
} from "./svg.ts";

const MARGIN_PIXELS = 3;
const LAYER_GAP_PIXELS = 40;
const MIN_GAP_PIXELS = 8;
const MAX_COLUMN_PIXELS = 150;
const MIN_BOX_PIXELS = 34;
const ARROWHEAD_PIXELS = 9;
/** The room at each side for the edges that go around a layer. */
const BYPASS_PIXELS = 16;

type Graph = PictureOf<"graph">;

/** A node's place. `x` is its middle, and `y` is its top. */
interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly lineCount: number;
}

export function drawLayeredGraph(graph: Graph, { step, width: availableWidth }: DrawingView): DrawnPicture {
  const { caption, notes } = graph.frames[step];
  const { boxes, width, height } = placeBoxes(graph, availableWidth);
  const edges = graph.edges.filter(({ from, to }) => from < boxes.length && to < boxes.length);
  const nodes = boxes.map((box, index) => {
    const note = notes.find(({ node }) => node === index);
    const given = [graph.nodes[index].label, ...(note?.lines ?? [])];
    const lines = Array.from({ length: box.lineCount }, (_, at) => given[at] ?? "");
    return textBox(box, lines, note?.tint);
  });
  const drawnEdges = edges.map(({ from, to, label = "" }) => drawEdge(boxes[from], boxes[to], label, boxes));
  return { markup: svg(width, height, "The graph", html`${drawnEdges}${nodes}`), caption };
}

/** Each box has room for the largest note that it ever holds, so that nothing moves from step to step. */
function placeBoxes({ nodes, frames }: Graph, availableWidth: number): { boxes: Box[]; width: number; height: number } {
  const notesByNode = groupBy(
    frames.flatMap(({ notes }) => notes),
    ({ node }) => node,
  );
  const sized = nodes.map(({ label, layer }, index) => {
    const notes = notesByNode.get(index) ?? [];
    const width = Math.max(MIN_BOX_PIXELS, textWidthOf([label, ...notes.flatMap(({ lines }) => lines)]) + 10);
    return { index, layer, width, lineCount: 1 + maxOf(notes.map(({ lines }) => lines.length)) };
  });
  const layers = [...groupBy(sized, ({ layer }) => layer).values()].sort((a, b) => a[0].layer - b[0].layer);
  const totalWidthOf = (layer: typeof sized): number => layer.reduce((sum, { width }) => sum + width, 0);
  const minWidth = maxOf(layers.map((layer) => totalWidthOf(layer) + MIN_GAP_PIXELS * layer.length));
  const comfortableWidth = MAX_COLUMN_PIXELS * maxOf(layers.map((layer) => layer.length));
  const innerWidth = Math.max(minWidth, Math.min(availableWidth - 2 * BYPASS_PIXELS, comfortableWidth));

  const boxes: Box[] = [];
  let y = MARGIN_PIXELS;
  for (const layer of layers) {
    const gap = (innerWidth - totalWidthOf(layer)) / layer.length;
    let left = BYPASS_PIXELS + gap / 2;
    for (const { index, width, lineCount } of layer) {
      boxes[index] = { x: left + width / 2, y, width, lineCount };
      left += width + gap;
    }
    y += boxHeight(maxOf(layer.map(({ lineCount }) => lineCount))) + LAYER_GAP_PIXELS;
  }
  return { boxes, width: innerWidth + 2 * BYPASS_PIXELS, height: y - LAYER_GAP_PIXELS + MARGIN_PIXELS };
}

/** An edge that skips layers passes beside the boxes that are in its way. */
function drawEdge(from: Box, to: Box, label: string, boxes: readonly Box[]): Markup {
  const points = from.y === to.y ? sidewaysRoute(from, to) : routeBetweenLayers(from, to, boxes);
  const [startX, startY] = points[0];
  const [secondX, secondY] = points[1];
  const [beforeX, beforeY] = points[points.length - 2];
  const [endX, endY] = points[points.length - 1];
  const angle = (Math.atan2(endY - beforeY, endX - beforeX) * 180) / Math.PI;
  const route = points.map((point) => point.map(roundPixels).join(",")).join(" ");
  const line = html`<polyline points="${route}" fill="none" stroke="currentColor" stroke-opacity=".6" stroke-width="1.5"/>`;
  // The label stands 40% of the way along the first segment. Its halo is an outline in the background's color.
  const words = text(0.6 * startX + 0.4 * secondX, 0.6 * startY + 0.4 * secondY, label, html`class="halo"`);
  return html`${line}${arrowhead(endX, endY, angle, ARROWHEAD_PIXELS)}${words}`;
}

function sidewaysRoute(from: Box, to: Box): number[][] {
  const direction = Math.sign(to.x - from.x);
  const y = from.y + boxHeight(1) / 2;
  return [
    [from.x + (direction * from.width) / 2, y],
    [to.x - (direction * to.width) / 2, y],
  ];
}

function routeBetweenLayers(from: Box, to: Box, boxes: readonly Box[]): number[][] {
  if (from.y > to.y) return routeBetweenLayers(to, from, boxes).reverse();
  const bottomOf = (box: Box): number => box.y + boxHeight(box.lineCount);
  // Edges that end at one box arrive apart, each from its own side.
  const endX = to.x + Math.max(-to.width / 3, Math.min(to.width / 3, (from.x - to.x) / 6));
  const passed = boxes.filter(({ y }) => from.y < y && y < to.y);
  const layers = [...groupBy(passed, ({ y }) => y).values()].sort((a, b) => a[0].y - b[0].y);
  const bends = layers.flatMap((layer) => {
    const straightX = from.x + ((endX - from.x) * (layer[0].y - from.y)) / (to.y - from.y);
    const blocker = layer.find(({ x, width }) => Math.abs(straightX - x) < (width + MIN_GAP_PIXELS) / 2);
    const side = blocker && straightX < blocker.x ? -1 : 1;
    const x = blocker ? blocker.x + (side * (blocker.width + MIN_GAP_PIXELS)) / 2 : straightX;
    return [
      [x, layer[0].y],
      [x, maxOf(layer.map(bottomOf))],
    ];
  });
  return [[from.x, bottomOf(from)], ...bends, [endX, to.y]];
}
