/** Chooses as much of a tree as fits a width, from its root down, and places those nodes. */
import type { Branch } from "../projects/pictures.ts";
import { largest, widthOf } from "./svg.ts";

const NARROWEST_BOX = 26;
const BOX_PADDING = 6;
const LONGEST_VALUE_LINE = 7;
const GAP = 3;
/** A small tree is spread out, so that its nodes are easier to follow and to press. */
const MAX_STRETCH = 1.6;
const MOVE_SIGNS = new Map(Object.entries({ up: "↑", down: "↓", left: "←", right: "→" }));

export interface TreeNode extends Branch {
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
  /** From 0, for the node at the top. */
  readonly level: number;
  /** They are left out if there is no room for them. */
  readonly children: readonly PlacedNode[];
}

export function nodesOf(branches: readonly Branch[]): TreeNode[] {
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

/** From the root down to the node itself. */
export function pathTo(node: TreeNode | undefined): TreeNode[] {
  const path: TreeNode[] = [];
  for (let each = node; each; each = each.parent) path.unshift(each);
  return path;
}

/** The label, and under it the value. */
export function linesOf({ label, agent, value }: Branch): string[] {
  const sign = agent === undefined ? "" : agent === 0 ? "▲" : "▼";
  if (value === undefined) return [label || sign];
  return [label || sign, ...(value.length > LONGEST_VALUE_LINE ? value.split(" ") : [value])];
}

export function boxWidthOf(node: TreeNode): number {
  return Math.max(NARROWEST_BOX, widthOf(linesOf(node)) + BOX_PADDING);
}

/** The children of `top` and of the nodes in `mustOpen` are always placed. Then nodes are opened level by level. */
export function layOutTree(
  top: TreeNode,
  mustOpen: readonly TreeNode[],
  room: number,
): { top: PlacedNode; width: number; levels: number } {
  const opened = new Set([top, ...mustOpen]);
  function widthBelow(node: TreeNode): number {
    return opened.has(node) ? node.children.reduce((sum, child) => sum + widthOfSubtree(child), 0) : 0;
  }
  function widthOfSubtree(node: TreeNode): number {
    return Math.max(GAP + Math.max(boxWidthOf(node), widthOf([node.edge ?? ""])), widthBelow(node));
  }

  const mostWidth = Math.max(room, widthOfSubtree(top));
  // A level is opened as a whole or not at all, so that no move looks more thought about than another.
  for (let level = top.children; level.length > 0; level = level.flatMap(({ children }) => children)) {
    const added = level.filter((node) => !opened.has(node));
    for (const node of added) opened.add(node);
    if (widthOfSubtree(top) <= mostWidth) continue;
    for (const node of added) opened.delete(node);
    break;
  }

  const stretch = Math.min(MAX_STRETCH, mostWidth / widthOfSubtree(top));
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
  return { top: place(top, 0, 0), width: stretch * widthOfSubtree(top), levels: largest(levels) + 1 };
}
