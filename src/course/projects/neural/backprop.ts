/**
 * Checks the Neural networks project's question on backpropagation. The student's function gives the gradient of a
 * computation graph's output with respect to every node. The right answer comes from finite differences, which change a
 * value by a small amount, the nudge. This file propagates backwards only to imitate known mistakes.
 *
 * The checker draws the question's `cases`, and `judge` tests the student's code on each by calling it through `ask`. A
 * failing case is shrunk with `simpler`, and printed with `show`.
 */
import { numbersToPlot } from "../answer-parts.ts";
import { times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import type { Question } from "../question.ts";
import { firstMismatch, judgeExactly } from "./exact.ts";
import {
  type ComputationGraph,
  GRAPH_LEGEND,
  type GraphCase,
  type GraphNode,
  graphPicture,
  measuredSlope,
  nodeValuesOf,
  operandsOf,
  randomGraph,
  showGraph,
  simplerGraphs,
  usesEveryInput,
} from "./graphs.ts";
import { zeroVector } from "./vectors.ts";

const NUDGE = 1e-6;
/** Any nudge is lost in the rounding of a sum with this number. */
const HUGE = 1e20;

interface BackpropCase extends GraphCase {
  /** A huge input is added to the output. That changes no gradient, but code that nudges can no longer find them. */
  readonly hasHugeInput?: boolean;
}

/** The slope of a node with respect to one operand. `other` is the value of its other operand, if it has one. */
type LocalSlope = (operand: number, other: number) => number;
type LocalSlopes = Record<Exclude<GraphNode[0], "input">, LocalSlope>;

/** How wrong code differs from backpropagation. It may also have a wrong local slope for an operation. */
interface Mistake extends Partial<LocalSlopes> {
  readonly overwrites?: boolean;
  readonly skipsChainRule?: boolean;
  readonly goesForwards?: boolean;
  readonly countsRepeatedOperandOnce?: boolean;
}

const LOCAL_SLOPES: LocalSlopes = {
  add: () => 1,
  multiply: (_, other) => other,
  tanh: (operand) => 1 - Math.tanh(operand) ** 2,
  relu: (operand) => Number(operand > 0),
};

/** Known mistakes, by the message that the student gets. */
const MISTAKES: Readonly<Record<string, Mistake>> = {
  "You overwrite a gradient. A node that is used more than once gets the sum of what comes back.": { overwrites: true },
  "You pass back a node's own slope without multiplying by its gradient.": { skipsChainRule: true },
  "You go from the first node to the last. A node's gradient must be complete before you pass it on.": {
    goesForwards: true,
  },
  "A node that is both operands of one operation gets its share only once.": { countsRepeatedOperandOnce: true },
  "In a product, you give each operand its own value as its slope. It needs the other's.": {
    multiply: (operand) => operand,
  },
  "In the slope of tanh you square the operand. Square the result.": { tanh: (operand) => 1 - operand ** 2 },
  "In the slope of tanh you take the tanh of a value that is a tanh already.": {
    tanh: (operand) => 1 - Math.tanh(Math.tanh(operand)) ** 2,
  },
  "Your relu passes the gradient back even when its operand is negative.": { relu: () => 1 },
};

function propagate(nodes: ComputationGraph, mistake: Mistake): number[] {
  const localSlopes = { ...LOCAL_SLOPES, ...mistake };
  const values = nodeValuesOf(nodes);
  // The last node is the output, whose gradient is 1.
  const gradients = zeroVector(nodes.length).with(-1, 1);
  const order = [...nodes.keys()];
  for (const index of mistake.goesForwards ? order : order.toReversed()) {
    const [kind] = nodes[index];
    if (kind === "input") continue;
    const operands = operandsOf(nodes[index]);
    for (const [place, operand] of operands.entries()) {
      if (mistake.countsRepeatedOperandOnce && operands.indexOf(operand) < place) continue;
      const otherOperand = operands[1 - place];
      const slope = localSlopes[kind](values[operand], values[otherOperand]);
      const share = mistake.skipsChainRule ? slope : slope * gradients[index];
      gradients[operand] = mistake.overwrites ? share : gradients[operand] + share;
    }
  }
  return gradients;
}

function measuredGradients(nodes: ComputationGraph): number[] {
  // The last digits of a measurement are noise, which a student should not be shown.
  return times(nodes.length, (index) => Number(measuredSlope(nodes, index, NUDGE).toFixed(7)));
}

/** The graph that the student's code is given. */
function graphGiven({ nodes, hasHugeInput }: BackpropCase): ComputationGraph {
  return hasHugeInput ? [...nodes, ["input", HUGE], ["add", nodes.length - 1, nodes.length]] : nodes;
}

function pictureOf(nodes: ComputationGraph, answer: unknown): Picture {
  const values = nodeValuesOf(nodes);
  const gradients = numbersToPlot(answer, nodes.length);
  const frames = times(nodes.length, (step) => {
    const latest = nodes.length - 1 - step;
    const notes = values.map((value, node) => ({
      node,
      lines: [`= ${value.toPrecision(3)}`, ...(node >= latest ? [`∇ ${gradients[node].toFixed(2)}`] : [])],
      // "lamp" is the color that highlights.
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
    // `randomGraph` takes the numbers of inputs and of operations, and a condition that the graph must meet.
    const casesThatShowMistakes = Object.values(MISTAKES).map((mistake) =>
      randomGraph(2, 3, random, (nodes) => firstMismatch(propagate(nodes, mistake), measuredGradients(nodes)) !== null),
    );
    return [
      ...casesThatShowMistakes,
      randomGraph(3, 12, random, usesEveryInput),
      { ...randomGraph(2, 3, random, usesEveryInput), hasHugeInput: true },
      randomGraph(3, 5, random, usesEveryInput),
    ];
  },
  show: (testCase) => [
    ...showGraph(graphGiven(testCase)),
    ...(testCase.hasHugeInput ? ["(a nudge is lost beside so large a number)"] : []),
  ],
  *simpler(testCase) {
    if (testCase.hasHugeInput) yield { ...testCase, hasHugeInput: false };
    for (const nodes of simplerGraphs(testCase.nodes)) yield { ...testCase, nodes };
  },
  async judge(testCase, ask) {
    const nodes = graphGiven(testCase);
    const { values } = await ask({ name: "backpropagate", calls: [[nodes]] });
    // The huge input and its sum with the output both have the gradient 1.
    const right = [...measuredGradients(testCase.nodes), ...(testCase.hasHugeInput ? [1, 1] : [])];
    const solve = (mistake?: Mistake) => [mistake ? propagate(nodes, mistake) : right];
    const picture = (): Picture => pictureOf(nodes, values[0]);
    return { ...judgeExactly({ values, subjects: ["the gradients"], mistakes: MISTAKES, solve }), picture };
  },
};
