/**
 * Draws a game tree for a student's feedback, with the value of each position and the order in which the student's
 * search reached it. The player (agent 0) maximizes. A `ValueMethod` says how the ghosts' values are backed up: by the
 * minimum, or by a weighted mean. A node's `model` has the agent that is to move, with its moves, and its `ply` is its
 * depth. A leaf's `estimate` is its evaluation.
 */
import { wholePercent } from "../../../core/wording.ts";
import type { Picture, TreePictureNode } from "../pictures.ts";
import {
  type GameTreeNode,
  isLeaf,
  largest,
  nodesOf,
  type ValueMethod,
  valueBy,
  visitOrderOf,
  weightedMean,
} from "./tree.ts";

/** A larger tree gets no picture. */
const MAX_NODES = 400;

/**
 * A bound on a node's value, from the leaves that were evaluated. It is the lower bound if unvisited nodes count as −∞,
 * and the upper bound if they count as +∞.
 */
function boundOf(
  node: GameTreeNode,
  method: ValueMethod,
  visitOrder: ReadonlyMap<GameTreeNode, number>,
  valueIfUnvisited: number,
): number {
  if (!visitOrder.has(node)) return valueIfUnvisited;
  if (isLeaf(node)) return node.estimate;
  const bounds = node.children.map((child) => boundOf(child, method, visitOrder, valueIfUnvisited));
  const backUp = node.model.agent === 0 ? largest : method.ghost;
  return backUp(bounds, node);
}

function describeBounds(
  node: GameTreeNode,
  method: ValueMethod,
  visitOrder: ReadonlyMap<GameTreeNode, number>,
): string | undefined {
  const lowest = boundOf(node, method, visitOrder, Number.NEGATIVE_INFINITY);
  const highest = boundOf(node, method, visitOrder, Number.POSITIVE_INFINITY);
  if (lowest === highest) return `${lowest}`;
  if (Number.isFinite(lowest) && Number.isFinite(highest)) return `${lowest}…${highest}`;
  if (Number.isFinite(lowest)) return `≥ ${lowest}`;
  return Number.isFinite(highest) ? `≤ ${highest}` : undefined;
}

/**
 * `evaluated` has the ids of the positions that the search evaluated, in order. With `showsBounds`, a position that was
 * only partly searched has a bound in place of its value.
 */
export function treePicture(
  root: GameTreeNode,
  method: ValueMethod,
  evaluated: readonly number[],
  showsBounds: boolean,
): Picture | null {
  if (nodesOf(root).length > MAX_NODES) return null;
  const visitOrder = visitOrderOf(root, evaluated);
  const branches: TreePictureNode[] = [];
  function add(node: GameTreeNode, isOnBestLine: boolean, edge?: string): void {
    const value = valueBy(method, node);
    const valueText = showsBounds ? describeBounds(node, method, visitOrder) : `${Number(value.toFixed(1))}`;
    branches.push({
      depth: node.ply,
      agent: node.model.agent,
      label: isLeaf(node) ? `${node.estimate}` : "",
      step: visitOrder.get(node) ?? null,
      value: isLeaf(node) ? undefined : valueText,
      edge,
      // "lamp" is the highlight color.
      tint: isOnBestLine ? "lamp" : undefined,
    });
    const { agent, legal, probabilities } = node.model;
    const isChance = agent !== 0 && method.ghost === weightedMean;
    const childrenOfSameValue = node.children.filter((child) => valueBy(method, child) === value);
    const best = childrenOfSameValue.find((child) => visitOrder.has(child)) ?? childrenOfSameValue[0];
    for (const [index, child] of node.children.entries()) {
      const chance = isChance ? ` ${wholePercent(probabilities[index])}` : "";
      add(child, isOnBestLine && !isChance && child === best, `${legal[index]}${chance}`);
    }
  }
  add(root, true);
  const numbers = showsBounds ? "what your search has shown of its value" : "its true value";
  const legend = `▲ is your move and ▼ a ghost's, each with ${numbers}. The best line is lit. Dashed branches were not evaluated.`;
  return { kind: "tree", branches, legend };
}
