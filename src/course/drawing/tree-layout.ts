/**
 * Lays out a tree for tree.ts to draw. It chooses as much of the tree as fits a width, from the root down, and places
 * those nodes. A branch is one node as a picture stores it, in a flat list in depth-first order. A node is open if its
 * children are shown.
 */
import type { TreePictureNode } from "../projects/pictures.ts";
import { maxOf, textWidthOf } from "./svg.ts";

const MIN_BOX_PIXELS = 26;
const BOX_PADDING = 6;
/** A longer value is split into lines at its spaces. */
const MAX_VALUE_LINE_CHARACTERS = 7;
const GAP_PIXELS = 3;
/** A small tree is spread out, so that its nodes are easier to follow and to press. */
const MAX_STRETCH = 1.6;
const MOVE_SIGNS = new Map(Object.entries({ up: "↑", down: "↓", left: "←", right: "→" }));

export interface TreeNode extends TreePictureNode {
  /** Its place among the picture's branches. */
  readonly index: number;
  readonly parent: TreeNode | undefined;
  readonly children: TreeNode[];
  /** The last step that reaches this node or any below it, after which its value is known. */
  lastStep: number;
}

export interface PlacedNode {
  readonly node: TreeNode;
  readonly x: number;
  /** The node's depth in the drawing. The node at the top has level 0. */
  readonly level: number;
  /** Empty if there is no room for the node's children. */
  readonly children: readonly PlacedNode[];
}

/** Links the flat list of branches into a tree, and returns its nodes in the same order. */
export function linkBranches(branches: readonly TreePictureNode[]): TreeNode[] {
  const ancestors: TreeNode[] = [];
  return branches.map((branch, index) => {
    while (ancestors.length > 1 && (ancestors.at(-1) as TreeNode).depth >= branch.depth) ancestors.pop();
    const edge = MOVE_SIGNS.get(branch.edge ?? "") ?? branch.edge;
    const node: TreeNode = { ...branch, edge, index, parent: ancestors.at(-1), children: [], lastStep: 0 };
    node.parent?.children.push(node);
    ancestors.push(node);
    for (const each of ancestors) each.lastStep = Math.max(each.lastStep, branch.step ?? 0);
    return node;
  });
}

/** The nodes from the root down to `node`, including both. */
export function pathTo(node: TreeNode | undefined): TreeNode[] {
  const path: TreeNode[] = [];
  for (let each = node; each; each = each.parent) path.unshift(each);
  return path;
}

/** The lines of text in a node's box: its label, and under it its value. */
export function boxLinesOf({ label, agent, value }: TreePictureNode): string[] {
  // In a game tree, a node with no label shows whose move it is. Agent 0 is the player.
  let sign = "";
  if (agent !== undefined) sign = agent === 0 ? "▲" : "▼";
  if (value === undefined) return [label || sign];
  return [label || sign, ...(value.length > MAX_VALUE_LINE_CHARACTERS ? value.split(" ") : [value])];
}

export function boxWidthOf(node: TreeNode): number {
  return Math.max(MIN_BOX_PIXELS, textWidthOf(boxLinesOf(node)) + BOX_PADDING);
}

/** The children of `top` and of the nodes in `mustOpen` are always placed. Then nodes are opened level by level. */
export function layOutTree(
  top: TreeNode,
  mustOpen: readonly TreeNode[],
  availableWidth: number,
): { top: PlacedNode; width: number; levels: number } {
  const opened = new Set([top, ...mustOpen]);
  function widthBelow(node: TreeNode): number {
    return opened.has(node) ? node.children.reduce((sum, child) => sum + widthOfSubtree(child), 0) : 0;
  }
  function widthOfSubtree(node: TreeNode): number {
    return Math.max(GAP_PIXELS + Math.max(boxWidthOf(node), textWidthOf([node.edge ?? ""])), widthBelow(node));
  }

  const maxWidth = Math.max(availableWidth, widthOfSubtree(top));
  // A level is opened as a whole or not at all, so that no move seems to have been searched deeper than another.
  for (let level = top.children; level.length > 0; level = level.flatMap(({ children }) => children)) {
    const added = level.filter((node) => !opened.has(node));
    for (const node of added) opened.add(node);
    if (widthOfSubtree(top) <= maxWidth) continue;
    for (const node of added) opened.delete(node);
    break;
  }

  const stretch = Math.min(MAX_STRETCH, maxWidth / widthOfSubtree(top));
  const levels: number[] = [];
  function place(node: TreeNode, left: number, level: number): PlacedNode {
    levels.push(level);
    const width = widthOfSubtree(node);
    let childLeft = left + (width - widthBelow(node)) / 2;
    const children = (opened.has(node) ? node.children : []).map((child) => {
      const placed = place(child, childLeft, level + 1);
      childLeft += widthOfSubtree(child);
      return placed;
    });
    return { node, x: stretch * (left + width / 2), level, children };
  }
  return { top: place(top, 0, 0), width: stretch * widthOfSubtree(top), levels: maxOf(levels) + 1 };
}
