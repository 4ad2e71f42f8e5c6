/** A game tree with the value of each position, and the order in which the student's search got there. */
import type { Branch, Picture } from "../pictures.ts";
import { isLeaf, largest, type Method, type Node, nodesOf, stepsOf, valueBy, weightedMean } from "./tree.ts";

const MAX_BRANCHES = 400;

/** The lowest or highest value that a node can have, for all that the evaluated leaves say. */
function boundOf(node: Node, method: Method, steps: ReadonlyMap<Node, number>, unknown: number): number {
  if (!steps.has(node)) return unknown;
  if (isLeaf(node)) return node.estimate;
  const bounds = node.children.map((child) => boundOf(child, method, steps, unknown));
  return (node.model.agent === 0 ? largest : method.ghost)(bounds, node);
}

function describeBounds(node: Node, method: Method, steps: ReadonlyMap<Node, number>): string | undefined {
  const lowest = boundOf(node, method, steps, Number.NEGATIVE_INFINITY);
  const highest = boundOf(node, method, steps, Number.POSITIVE_INFINITY);
  if (lowest === highest) return `${lowest}`;
  if (Number.isFinite(lowest) && Number.isFinite(highest)) return `${lowest}…${highest}`;
  if (Number.isFinite(lowest)) return `≥ ${lowest}`;
  return Number.isFinite(highest) ? `≤ ${highest}` : undefined;
}

/** With `showsBounds`, a position that was only partly searched has a bound in place of its value. */
export function treePicture(
  root: Node,
  method: Method,
  evaluated: readonly number[],
  showsBounds: boolean,
): Picture | null {
  if (nodesOf(root).length > MAX_BRANCHES) return null;
  const steps = stepsOf(root, evaluated);
  const branches: Branch[] = [];
  function add(node: Node, isOnBestLine: boolean, edge?: string): void {
    const value = valueBy(method, node);
    const words = showsBounds ? describeBounds(node, method, steps) : `${Number(value.toFixed(1))}`;
    branches.push({
      depth: node.ply,
      agent: node.model.agent,
      label: isLeaf(node) ? `${node.estimate}` : "",
      step: steps.get(node) ?? null,
      value: isLeaf(node) ? undefined : words,
      edge,
      tint: isOnBestLine ? "lamp" : undefined,
    });
    const { agent, legal, probabilities } = node.model;
    const isChance = agent !== 0 && method.ghost === weightedMean;
    const equals = node.children.filter((child) => valueBy(method, child) === value);
    const best = equals.find((child) => steps.has(child)) ?? equals[0];
    for (const [index, child] of node.children.entries()) {
      const chance = isChance ? ` ${Math.round(100 * probabilities[index])}%` : "";
      add(child, isOnBestLine && !isChance && child === best, `${legal[index]}${chance}`);
    }
  }
  add(root, true);
  const numbers = showsBounds ? "what your search has shown of its value" : "its true value";
  const legend = `▲ is your move and ▼ a ghost's, each with ${numbers}. The best line is lit. Dashed branches were not evaluated.`;
  return { kind: "tree", branches, legend };
}
