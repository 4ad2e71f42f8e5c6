/** Small graphs of operations: their values, their slopes by finite differences, and their pictures. */
import type { Random } from "../../../core/random.ts";
import { times } from "../grids.ts";
import type { PictureOf } from "../pictures.ts";
import type { Seeded } from "../question.ts";
import { drawVector, type Vector } from "./vectors.ts";

const OPERATIONS = ["add", "multiply", "multiply", "tanh", "relu"] as const;
const SIGNS = { input: "input", add: "+", multiply: "×", tanh: "tanh", relu: "relu" } as const;
/** A relu has no slope at 0, so its operand stays this far away. */
const KINK_MARGIN = 0.01;
const LARGEST_VALUE = 20;

export const GRAPH_LEGEND = "An operation names earlier nodes by their numbers. The last node is the output.";

/** An input holds its value, and an operation the indexes of its operands. */
export type GraphNode = readonly [kind: keyof typeof SIGNS, first: number, second?: number];
export type Graph = readonly GraphNode[];

export interface GraphCase extends Seeded {
  readonly nodes: Graph;
}

export function operandsOf([kind, first, second]: GraphNode): number[] {
  if (kind === "input") return [];
  return second === undefined ? [first] : [first, second];
}

export function inputsOf(nodes: Graph): number[] {
  return [...nodes.keys()].filter((index) => nodes[index][0] === "input");
}

function resultOf(node: GraphNode, values: Vector): number {
  const [a, b] = operandsOf(node).map((operand) => values[operand]);
  switch (node[0]) {
    case "input":
      return node[1];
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

/** `nudgeOf` says what to add to each node's value before the later nodes use it. */
export function valuesOf(nodes: Graph, nudgeOf: (index: number) => number = () => 0): number[] {
  const values: number[] = [];
  for (const [index, node] of nodes.entries()) values.push(resultOf(node, values) + nudgeOf(index));
  return values;
}

export function nudgedOutput(nodes: Graph, nudged: number, nudge: number): number {
  return valuesOf(nodes, (index) => (index === nudged ? nudge : 0))[nodes.length - 1];
}

export function measuredSlope(nodes: Graph, index: number, nudge: number): number {
  return (nudgedOutput(nodes, index, nudge) - nudgedOutput(nodes, index, -nudge)) / (2 * nudge);
}

function isSmooth(nodes: Graph): boolean {
  const values = valuesOf(nodes);
  const isOnKink = nodes.some(([kind, operand]) => kind === "relu" && Math.abs(values[operand]) < KINK_MARGIN);
  return !isOnKink && values.every((value) => Math.abs(value) <= LARGEST_VALUE);
}

/** Each operation uses the node before it, so that every operation bears on the output. */
export function drawGraph(
  inputs: number,
  operations: number,
  random: Random,
  suits: (nodes: Graph) => boolean = () => true,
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

/** Whether the output depends on every input, as it should in a graph that is drawn for a student. */
export function usesEveryInput(nodes: Graph): boolean {
  return inputsOf(nodes).every((index) => Math.abs(measuredSlope(nodes, index, 1e-5)) > 0.05);
}

export function showGraph(nodes: Graph): string[] {
  return nodes.map((node, index) => `${index}: ${node.join(" ")}`);
}

function withoutNode(nodes: Graph, removed: number): Graph {
  const renumbered = (operand: number): number => (operand > removed ? operand - 1 : operand);
  return nodes.toSpliced(removed, 1).map((node): GraphNode => {
    const [first, second] = operandsOf(node).map(renumbered);
    if (first === undefined) return node;
    return second === undefined ? [node[0], first] : [node[0], first, second];
  });
}

/** The graph without a node that nothing uses, or with an input of the same value in place of an operation. */
export function* simplerGraphs(nodes: Graph): Generator<Graph> {
  const used = new Set(nodes.flatMap(operandsOf));
  const values = valuesOf(nodes);
  const candidates: Graph[] = [];
  for (const [index, [kind]] of nodes.entries()) {
    if (!used.has(index) && nodes.length > 1) candidates.unshift(withoutNode(nodes, index));
    if (kind !== "input") candidates.push(nodes.with(index, ["input", Number(values[index].toFixed(1))]));
  }
  yield* candidates.filter(isSmooth);
}

export function graphPicture(nodes: Graph, legend: string, frames: PictureOf<"graph">["frames"]): PictureOf<"graph"> {
  const layers: number[] = [];
  for (const node of nodes) layers.push(Math.max(0, ...operandsOf(node).map((operand) => layers[operand] + 1)));
  return {
    kind: "graph",
    legend,
    nodes: times(nodes.length, (index) => ({ label: `${index}: ${SIGNS[nodes[index][0]]}`, layer: layers[index] })),
    edges: nodes.flatMap((node, to) => operandsOf(node).map((from) => ({ from, to }))),
    frames,
  };
}
