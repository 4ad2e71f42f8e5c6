/** A small directed graph, with its first layer at the top. */
import { groupBy } from "../../core/group-by.ts";
import { html, type Markup } from "../../core/html.ts";
import type { PictureOf } from "../projects/pictures.ts";
import { arrowhead, boxHeight, type Drawing, largest, rounded, svg, text, textBox, type View, widthOf } from "./svg.ts";

const MARGIN = 3;
const LAYER_GAP = 40;
const LEAST_GAP = 8;
const WIDEST_COLUMN = 150;
/** The room at each side for the edges that go around a layer. */
const BYPASS = 16;

type Graph = PictureOf<"graph">;

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly lineCount: number;
}

export function drawGraph(graph: Graph, { step, width: room }: View): Drawing {
  const { caption, notes } = graph.frames[step];
  const { boxes, width, height } = placeBoxes(graph, room);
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
function placeBoxes({ nodes, frames }: Graph, room: number): { boxes: Box[]; width: number; height: number } {
  const notesByNode = groupBy(
    frames.flatMap(({ notes }) => notes),
    ({ node }) => node,
  );
  const sized = nodes.map(({ label, layer }, index) => {
    const notes = notesByNode.get(index) ?? [];
    const width = Math.max(34, widthOf([label, ...notes.flatMap(({ lines }) => lines)]) + 10);
    return { index, layer, width, lineCount: 1 + largest(notes.map(({ lines }) => lines.length)) };
  });
  const layers = [...groupBy(sized, ({ layer }) => layer).values()].sort((a, b) => a[0].layer - b[0].layer);
  const totalWidthOf = (layer: typeof sized): number => layer.reduce((sum, { width }) => sum + width, 0);
  const least = largest(layers.map((layer) => totalWidthOf(layer) + LEAST_GAP * layer.length));
  const comfortable = WIDEST_COLUMN * largest(layers.map((layer) => layer.length));
  const inner = Math.max(least, Math.min(room - 2 * BYPASS, comfortable));

  const boxes: Box[] = [];
  let y = MARGIN;
  for (const layer of layers) {
    const gap = (inner - totalWidthOf(layer)) / layer.length;
    let left = BYPASS + gap / 2;
    for (const { index, width, lineCount } of layer) {
      boxes[index] = { x: left + width / 2, y, width, lineCount };
      left += width + gap;
    }
    y += boxHeight(largest(layer.map(({ lineCount }) => lineCount))) + LAYER_GAP;
  }
  return { boxes, width: inner + 2 * BYPASS, height: y - LAYER_GAP + MARGIN };
}

/** An edge that skips layers passes beside the boxes that are in its way. */
function drawEdge(from: Box, to: Box, label: string, boxes: readonly Box[]): Markup {
  const points = from.y === to.y ? sidewaysRoute(from, to) : routeBetweenLayers(from, to, boxes);
  const [startX, startY] = points[0];
  const [secondX, secondY] = points[1];
  const [beforeX, beforeY] = points[points.length - 2];
  const [endX, endY] = points[points.length - 1];
  const angle = (Math.atan2(endY - beforeY, endX - beforeX) * 180) / Math.PI;
  const route = points.map((point) => point.map(rounded).join(",")).join(" ");
  const line = html`<polyline points="${route}" fill="none" stroke="currentColor" stroke-opacity=".6" stroke-width="1.5"/>`;
  const words = text(0.6 * startX + 0.4 * secondX, 0.6 * startY + 0.4 * secondY, label, html`class="halo"`);
  return html`${line}${arrowhead(endX, endY, angle, 9)}${words}`;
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
    const blocker = layer.find(({ x, width }) => Math.abs(straightX - x) < (width + LEAST_GAP) / 2);
    const side = blocker && straightX < blocker.x ? -1 : 1;
    const x = blocker ? blocker.x + (side * (blocker.width + LEAST_GAP)) / 2 : straightX;
    return [
      [x, layer[0].y],
      [x, largest(layer.map(bottomOf))],
    ];
  });
  return [[from.x, bottomOf(from)], ...bends, [endX, to.y]];
}
