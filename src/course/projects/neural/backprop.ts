/** The right answer comes from finite differences. We propagate backwards ourselves only to imitate mistakes. */
import { numbersToDraw } from "../answer-parts.ts";
import { times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import type { Question } from "../question.ts";
import { firstMismatch, judgeExactly } from "./exact.ts";
import {
  drawGraph,
  GRAPH_LEGEND,
  type Graph,
  type GraphCase,
  type GraphNode,
  graphPicture,
  measuredSlope,
  operandsOf,
  showGraph,
  simplerGraphs,
  usesEveryInput,
  valuesOf,
} from "./graphs.ts";
import { zeros } from "./vectors.ts";

const NUDGE = 1e-6;
/** Any nudge is lost in the rounding of a sum with this number. */
const HUGE = 1e20;

interface BackpropCase extends GraphCase {
  /** A huge input is added to the output. That changes no gradient, but code that nudges can no longer find them. */
  readonly isDrowned?: boolean;
}

/** The slope of a node with respect to one operand. `other` is the value of its other operand, if it has one. */
type LocalSlope = (operand: number, other: number) => number;
type LocalSlopes = Record<Exclude<GraphNode[0], "input">, LocalSlope>;

interface Method extends Partial<LocalSlopes> {
  readonly overwrites?: boolean;
  readonly skipsChainRule?: boolean;
  readonly goesForwards?: boolean;
  readonly countsTwinsOnce?: boolean;
}

const LOCAL_SLOPES: LocalSlopes = {
  add: () => 1,
  multiply: (_, other) => other,
  tanh: (operand) => 1 - Math.tanh(operand) ** 2,
  relu: (operand) => Number(operand > 0),
};

const MISTAKES: Readonly<Record<string, Method>> = {
  "You overwrite a gradient. A node that is used more than once gets the sum of what comes back.": { overwrites: true },
  "You pass back a node's own slope without multiplying by its gradient.": { skipsChainRule: true },
  "You go from the first node to the last. A node's gradient must be complete before you pass it on.": {
    goesForwards: true,
  },
  "A node that is both operands of one operation gets its share only once.": { countsTwinsOnce: true },
  "In a product, you give each operand its own value as its slope. It needs the other's.": {
    multiply: (operand) => operand,
  },
  "In the slope of tanh you square the operand. Square the result.": { tanh: (operand) => 1 - operand ** 2 },
  "In the slope of tanh you take the tanh of a value that is a tanh already.": {
    tanh: (operand) => 1 - Math.tanh(Math.tanh(operand)) ** 2,
  },
  "Your relu passes the gradient back even when its operand is negative.": { relu: () => 1 },
};

function propagate(nodes: Graph, method: Method): number[] {
  const localSlopes = { ...LOCAL_SLOPES, ...method };
  const values = valuesOf(nodes);
  const gradients = zeros(nodes.length).with(-1, 1);
  const order = [...nodes.keys()];
  for (const index of method.goesForwards ? order : order.toReversed()) {
    const [kind] = nodes[index];
    if (kind === "input") continue;
    const operands = operandsOf(nodes[index]);
    for (const [place, operand] of operands.entries()) {
      if (method.countsTwinsOnce && operands.indexOf(operand) < place) continue;
      const slope = localSlopes[kind](values[operand], values[operands[1 - place]]);
      const share = method.skipsChainRule ? slope : slope * gradients[index];
      gradients[operand] = method.overwrites ? share : gradients[operand] + share;
    }
  }
  return gradients;
}

function measuredGradients(nodes: Graph): number[] {
  // The last digits of a measurement are noise, which a student should not be shown.
  return times(nodes.length, (index) => Number(measuredSlope(nodes, index, NUDGE).toFixed(7)));
}

function graphGiven({ nodes, isDrowned }: BackpropCase): Graph {
  return isDrowned ? [...nodes, ["input", HUGE], ["add", nodes.length - 1, nodes.length]] : nodes;
}

function pictureOf(nodes: Graph, answer: unknown): Picture {
  const values = valuesOf(nodes);
  const gradients = numbersToDraw(answer, nodes.length);
  const frames = times(nodes.length, (step) => {
    const latest = nodes.length - 1 - step;
    const notes = values.map((value, node) => ({
      node,
      lines: [`= ${value.toPrecision(3)}`, ...(node >= latest ? [`∇ ${gradients[node].toFixed(2)}`] : [])],
      tint: node === latest ? ("lamp" as const) : undefined,
    }));
    return { caption: `Your gradient for node ${latest} is ${gradients[latest].toFixed(3)}.`, notes };
  });
  return graphPicture(nodes, "Values flow forwards, and gradients (∇) flow back from the last node.", frames);
}

export const backprop: Question<BackpropCase> = {
  id: "backprop",
  title: "Backpropagation",
  points: 3,
  part: 2,
  legend: GRAPH_LEGEND,
  cases(random) {
    const exposing = Object.values(MISTAKES).map((method) =>
      drawGraph(2, 3, random, (nodes) => firstMismatch(propagate(nodes, method), measuredGradients(nodes)) !== null),
    );
    return [
      ...exposing,
      drawGraph(3, 12, random, usesEveryInput),
      { ...drawGraph(2, 3, random, usesEveryInput), isDrowned: true },
      drawGraph(3, 5, random, usesEveryInput),
    ];
  },
  show: (example) => [
    ...showGraph(graphGiven(example)),
    ...(example.isDrowned ? ["(a nudge is lost beside so large a number)"] : []),
  ],
  *simpler(example) {
    if (example.isDrowned) yield { ...example, isDrowned: false };
    for (const nodes of simplerGraphs(example.nodes)) yield { ...example, nodes };
  },
  async judge(example, ask) {
    const nodes = graphGiven(example);
    const { values } = await ask({ name: "backpropagate", calls: [[nodes]] });
    const right = [...measuredGradients(example.nodes), ...(example.isDrowned ? [1, 1] : [])];
    const solve = (method?: Method) => [method ? propagate(nodes, method) : right];
    const picture = (): Picture => pictureOf(nodes, values[0]);
    return { ...judgeExactly({ values, subjects: ["the gradients"], mistakes: MISTAKES, solve }), picture };
  },
};
