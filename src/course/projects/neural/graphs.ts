/**
 * Makes, evaluates and pictures the small computation graphs of the Neural networks project's questions on gradients. A
 * slope is measured by finite differences: a small amount, the nudge, is added to one node's value.
 */
import type { Random } from "../../../core/random.ts";
import { times } from "../grids.ts";
import type { PictureOf } from "../pictures.ts";
import type { TestCase } from "../question.ts";
import { drawVector, type Vector } from "./vectors.ts";

/** A random graph picks from this list, so "multiply" comes up twice as often as the others. */
const OPERATIONS = ["add", "multiply", "multiply", "tanh", "relu"] as const;
const NODE_LABELS = { input: "input", add: "+", multiply: "×", tanh: "tanh", relu: "relu" } as const;
/** A relu has no slope at 0, so its operand stays this far away. */
const KINK_MARGIN = 0.01;
/** No node's value may be farther from 0 than this. */
const MAX_NODE_VALUE = 20;

export const GRAPH_LEGEND = "An operation names earlier nodes by their numbers. The last node is the output.";

/** An input holds its value, and an operation the indexes of its operands. */
export type GraphNode = readonly [kind: keyof typeof NODE_LABELS, first: number, second?: number];
export type ComputationGraph = readonly GraphNode[];

export interface GraphCase extends TestCase {
  readonly nodes: ComputationGraph;
}

export function operandsOf([kind, first, second]: GraphNode): number[] {
  if (kind === "input") return [];
  return second === undefined ? [first] : [first, second];
}

function kindOf([kind]: GraphNode): GraphNode[0] {
  return kind;
}

/** The indexes of the input nodes. */
export function inputsOf(nodes: ComputationGraph): number[] {
  return [...nodes.keys()].filter((index) => kindOf(nodes[index]) === "input");
}

function resultOf(node: GraphNode, values: Vector): number {
  const [kind, inputValue] = node;
  const [a, b] = operandsOf(node).map((operand) => values[operand]);
  switch (kind) {
    case "input":
      return inputValue;
    case "add":
      return a + b;
    case "multiply":
      return a * b;
    case "tanh":
      return Math.tanh(a);
    case "relu":
      return Math.max(0, a);
  }
}

/** The value of every node. `nudgeOf` says what to add to each node's value before the later nodes use it. */
export function nodeValuesOf(nodes: ComputationGraph, nudgeOf: (index: number) => number = () => 0): number[] {
  const values: number[] = [];
  for (const [index, node] of nodes.entries()) values.push(resultOf(node, values) + nudgeOf(index));
  return values;
}

export function nudgedOutput(nodes: ComputationGraph, nudged: number, nudge: number): number {
  return nodeValuesOf(nodes, (index) => (index === nudged ? nudge : 0))[nodes.length - 1];
}

export function measuredSlope(nodes: ComputationGraph, index: number, nudge: number): number {
  return (nudgedOutput(nodes, index, nudge) - nudgedOutput(nodes, index, -nudge)) / (2 * nudge);
}

/** Whether finite differences are accurate on this graph. */
function isSmooth(nodes: ComputationGraph): boolean {
  const values = nodeValuesOf(nodes);
  const isOnKink = nodes.some(([kind, operand]) => kind === "relu" && Math.abs(values[operand]) < KINK_MARGIN);
  return !isOnKink && values.every((value) => Math.abs(value) <= MAX_NODE_VALUE);
}

/**
 * Makes a random graph that `suits` accepts. Each operation uses the node before it, so all of them bear on the output.
 */
export function randomGraph(
  inputs: number,
  operations: number,
  random: Random,
  suits: (nodes: ComputationGraph) => boolean = () => true,
): GraphCase {
  for (;;) {
    const nodes = drawVector(inputs, random).map((value): GraphNode => ["input", 2 * value]);
    for (let index = inputs; index < inputs + operations; index++) {
      const kind = random.pick(OPERATIONS);
      const takesTwo = kind === "add" || kind === "multiply";
      nodes.push(takesTwo ? [kind, random.below(index), index - 1] : [kind, index - 1]);
    }
    if (isSmooth(nodes) && suits(nodes)) return { nodes, seed: random.below(2 ** 31) };
  }
}

/** Whether the output depends on every input, as it should in a graph that is pictured for a student. */
export function usesEveryInput(nodes: ComputationGraph): boolean {
  const nudge = 1e-5;
  const minSlope = 0.05;
  return inputsOf(nodes).every((index) => Math.abs(measuredSlope(nodes, index, nudge)) > minSlope);
}

export function showGraph(nodes: ComputationGraph): string[] {
  return nodes.map((node, index) => `${index}: ${node.join(" ")}`);
}

function withoutNode(nodes: ComputationGraph, removed: number): ComputationGraph {
  const renumbered = (operand: number): number => (operand > removed ? operand - 1 : operand);
  return nodes.toSpliced(removed, 1).map((node): GraphNode => {
    const [first, second] = operandsOf(node).map(renumbered);
    if (first === undefined) return node;
    return second === undefined ? [kindOf(node), first] : [kindOf(node), first, second];
  });
}

/** The graph without a node that nothing uses, or with an input of the same value in place of an operation. */
export function* simplerGraphs(nodes: ComputationGraph): Generator<ComputationGraph> {
  const used = new Set(nodes.flatMap(operandsOf));
  const values = nodeValuesOf(nodes);
  const candidates: ComputationGraph[] = [];
  for (const [index, [kind]] of nodes.entries()) {
    if (!used.has(index) && nodes.length > 1) candidates.unshift(withoutNode(nodes, index));
    if (kind !== "input") candidates.push(nodes.with(index, ["input", Number(values[index].toFixed(1))]));
  }
  yield* candidates.filter(isSmooth);
}

export function graphPicture(
  nodes: ComputationGraph,
  legend: string,
  frames: PictureOf<"graph">["frames"],
): PictureOf<"graph"> {
  const layers: number[] = [];
  for (const node of nodes) layers.push(Math.max(0, ...operandsOf(node).map((operand) => layers[operand] + 1)));
  return {
    kind: "graph",
    legend,
    nodes: times(nodes.length, (index) => ({
      label: `${index}: ${NODE_LABELS[kindOf(nodes[index])]}`,
      layer: layers[index],
    })),
    edges: nodes.flatMap((node, to) => operandsOf(node).map((from) => ({ from, to }))),
    frames,
  };
}
