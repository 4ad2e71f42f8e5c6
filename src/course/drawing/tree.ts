/**
 * Draws a tree from a programming project, such as the positions that a student's minimax visited, as SVG that can be
 * stepped through. tree-layout.ts decides where the nodes go and which are folded away.
 *
 * A node's `step` is the step at which the code first reached it, or null if it never did. Its value is known from its
 * `lastStep` on. A tint is a named color, and "lamp" is the amber accent.
 */
import { html, type Markup } from "../../core/html.ts";
import type { PictureOf } from "../projects/pictures.ts";
import {
  boxHeight,
  type DrawingView,
  type DrawnPicture,
  focusAt,
  maxOf,
  pathData,
  roundPixels,
  svg,
  TINTS,
  text,
  textBox,
} from "./svg.ts";
import { boxLinesOf, boxWidthOf, layOutTree, linkBranches, type PlacedNode, pathTo } from "./tree-layout.ts";

const MARGIN = 4;
const EDGE_PIXELS = 24;
const EDGE_LABEL_PIXELS = 14;
/** The room under a box for the dots that stand for its hidden children. */
const FOLD_PIXELS = 18;

export function treeStepCount({ branches, captions = [] }: PictureOf<"tree">): number {
  return Math.max(captions.length, 1 + maxOf(branches.map(({ step }) => step ?? 0)));
}

/** A node that is never reached is dim, and one that is reached only at a later step is dimmer still. */
function opacityOf(reachedAt: number | null, step: number): number {
  if (reachedAt === null) return 0.6;
  return reachedAt > step ? 0.3 : 1;
}

/**
 * Draws the tree at `view.step`. The last step shows the tree from its top, and an earlier one also opens the way down
 * to the node that it reaches. `view.top` is the index of the node to put at the top. Only the app gives it, and nodes
 * with hidden children then become buttons.
 */
export function drawTree(picture: PictureOf<"tree">, view: DrawingView): DrawnPicture {
  const { step } = view;
  const steps = treeStepCount(picture);
  const nodes = linkBranches(picture.branches);
  const current = step < steps - 1 ? nodes.findLast((node) => node.step === step) : undefined;
  const layout = layOutTree(nodes[view.top ?? 0], pathTo(current?.parent), view.width - 2 * MARGIN);
  const tallestBox = boxHeight(maxOf(nodes.map((node) => boxLinesOf(node).length)));
  const labelRoom = nodes.some(({ edge }) => edge) ? EDGE_LABEL_PIXELS : 0;
  const levelPixels = tallestBox + EDGE_PIXELS + labelRoom;
  const topOf = ({ level }: PlacedNode): number => MARGIN + level * levelPixels;
  const bottomOf = (placed: PlacedNode): number => topOf(placed) + boxHeight(boxLinesOf(placed.node).length);

  function drawEdge(parent: PlacedNode, child: PlacedNode): Markup {
    const { edge = "", isForced, step: reachedAt } = child.node;
    const line = pathData([
      [parent.x, bottomOf(parent)],
      [child.x, topOf(child) - (edge ? labelRoom : 0)],
    ]);
    const dots = isForced ? html`stroke-dasharray="1 4" stroke-linecap="round"` : "";
    // An edge that the search never took is dashed, and a forced one (the only choice) is dotted.
    const stroke =
      reachedAt === null ? html`stroke="${TINTS.bad}" stroke-dasharray="4 3"` : html`stroke="${TINTS.lamp}" ${dots}`;
    return html`<path d="${line}" stroke-width="2" ${stroke}/>${text(child.x, topOf(child) - labelRoom / 2, edge)}`;
  }

  function drawBox(placed: PlacedNode): Markup {
    const { node, x } = placed;
    const isKnown = node.lastStep <= step;
    const lines = boxLinesOf(node).map((line, index) => {
      // The first line is the label. The others are the value, which is one question mark until it is known.
      if (index === 0 || isKnown) return line;
      return index === 1 ? "?" : "";
    });
    const ownTint = isKnown ? node.tint : undefined;
    const tint = ownTint ?? (node === current ? "lamp" : undefined);
    const box = textBox({ x, y: topOf(placed), width: boxWidthOf(node) }, lines, tint);
    if (node.children.length === placed.children.length) return box;
    const folded = html`${box}${text(x, bottomOf(placed) + FOLD_PIXELS / 2, "•••", html`font-size="10"`)}`;
    if (view.top === undefined) return folded;
    const width = boxWidthOf(node) + 4;
    const target = html`<rect x="${roundPixels(x - width / 2)}" y="${topOf(placed)}" width="${roundPixels(width)}" height="${tallestBox + FOLD_PIXELS}" fill="transparent"/>`;
    const label = ["Open", node.edge, ...lines].filter(Boolean).join(" ");
    return html`<g data-node="${node.index}" role="button" tabindex="0" aria-label="${label}">${folded}${target}</g>`;
  }

  function drawSubtree(placed: PlacedNode, parent?: PlacedNode): Markup {
    const opacity = opacityOf(placed.node.step, step);
    const own = html`<g opacity="${opacity}">${parent ? drawEdge(parent, placed) : ""}${drawBox(placed)}</g>`;
    // `focusAt` leaves an unseen mark, which the app scrolls into view.
    const focus = placed.node === (current ?? layout.top.node) ? focusAt(placed.x) : "";
    return html`${own}${focus}${placed.children.map((child) => drawSubtree(child, placed))}`;
  }

  const height = MARGIN + (layout.levels - 1) * levelPixels + tallestBox + FOLD_PIXELS;
  const content = html`<g transform="translate(${MARGIN} 0)">${drawSubtree(layout.top)}</g>`;
  const role = view.top === undefined ? "img" : "group";
  const count = steps > 1 && view.top !== undefined ? `Evaluation ${step + 1} of ${steps}.` : "";
  return {
    markup: svg(layout.width + 2 * MARGIN, height, "The tree", content, role),
    caption: picture.captions ? (picture.captions[step] ?? "") : count,
  };
}
