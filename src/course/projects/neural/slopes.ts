/**
 * Checks the Neural networks project's question on finite differences. The student evaluates a computation graph, and
 * measures the slope of its output with respect to each input, by moving that input up and down by a small amount, the
 * nudge.
 *
 * A graph is a list of nodes. A node is its kind, followed by an input's value or by the indexes of its operands.
 */
import { numbersToPlot } from "../answer-parts.ts";
import type { Picture } from "../pictures.ts";
import type { Question } from "../question.ts";
import { judgeExactly } from "./exact.ts";
import {
  type ComputationGraph,
  GRAPH_LEGEND,
  type GraphCase,
  graphPicture,
  inputsOf,
  measuredSlope,
  nodeValuesOf,
  nudgedOutput,
  randomGraph,
  showGraph,
  simplerGraphs,
  usesEveryInput,
} from "./graphs.ts";

/** A node is an input, or one of the four operations. */
const NODE_KIND_COUNT = 5;

interface SlopesCase extends GraphCase {
  readonly nudge: number;
}

type Measure = (nodes: ComputationGraph, input: number, nudge: number) => number;

/** Known mistakes, by the message that the student gets. Each is a wrong way to measure a slope. */
const MISTAKES: Readonly<Record<string, Measure>> = {
  "You nudge only upwards. Compare a nudge up with a nudge down.": (nodes, input, nudge) =>
    (nudgedOutput(nodes, input, nudge) - nudgedOutput(nodes, input, 0)) / nudge,
  "You divide by one nudge, but your two points are two nudges apart.": (nodes, input, nudge) =>
    2 * measuredSlope(nodes, input, nudge),
  "Your slopes have the wrong sign. Take the output below from the output above.": (nodes, input, nudge) =>
    -measuredSlope(nodes, input, nudge),
  "You leave an input nudged down when you go on to the next one.": (nodes, input, nudge) =>
    measuredSlope(withEarlierShifted(nodes, input, -nudge), input, nudge),
  "You leave an input nudged up when you go on to the next one.": (nodes, input, nudge) =>
    measuredSlope(withEarlierShifted(nodes, input, nudge), input, nudge),
};

/** The graph with every input before this one shifted. */
function withEarlierShifted(nodes: ComputationGraph, input: number, shift: number): ComputationGraph {
  return nodes.map((node, index) => {
    const [kind, value] = node;
    return kind === "input" && index < input ? ["input", value + shift] : node;
  });
}

function pictureOf(nodes: ComputationGraph, [studentValues, studentSlopes]: readonly unknown[]): Picture {
  const inputs = inputsOf(nodes);
  const slopes = numbersToPlot(studentSlopes, inputs.length);
  const notes = numbersToPlot(studentValues, nodes.length).map((value, node) => {
    const slope: number | undefined = slopes[inputs.indexOf(node)];
    return { node, lines: [`= ${value.toFixed(2)}`, ...(slope === undefined ? [] : [`slope ${slope.toFixed(2)}`])] };
  });
  const legend = "A slope says how fast the last node changes when that input does.";
  return graphPicture(nodes, legend, [{ caption: "Your values, and your slope for each input.", notes }]);
}

function hasInactiveRelu(nodes: ComputationGraph): boolean {
  const values = nodeValuesOf(nodes);
  return nodes.some(([kind, operand]) => kind === "relu" && values[operand] < 0);
}

function hasEveryOperation(nodes: ComputationGraph): boolean {
  const kinds = new Set(nodes.map(([kind]) => kind));
  return kinds.size === NODE_KIND_COUNT && usesEveryInput(nodes);
}

export const slopes: Question<SlopesCase> = {
  id: "slopes",
  title: "Slopes by nudging",
  points: 2,
  part: 2,
  legend: GRAPH_LEGEND,
  cases(random) {
    // The two numbers are how many inputs and how many operations a graph has.
    const graphs = [
      randomGraph(2, 1, random, usesEveryInput),
      randomGraph(2, 3, random, hasInactiveRelu),
      ...[3, 4, 8].map((operations) => randomGraph(2, operations, random, usesEveryInput)),
      ...[7, 5].map((operations) => randomGraph(3, operations, random, hasEveryOperation)),
    ];
    // Nudges this large make the usual mistakes show.
    return graphs.map((graph) => ({ ...graph, nudge: random.pick([0.05, 0.1, 0.2]) }));
  },
  show: ({ nodes, nudge }) => [...showGraph(nodes), `nudge: ${nudge}`],
  // A case that fails is shrunk through these, so that the student is shown a small one.
  *simpler(testCase) {
    for (const nodes of simplerGraphs(testCase.nodes)) yield { ...testCase, nodes };
  },
  // `ask` calls the student's functions. `solve` gives the right answers, or those that follow from a known mistake.
  async judge({ nodes, nudge }, ask) {
    const { values } = await ask(
      { name: "nodeValues", calls: [[nodes]] },
      { name: "measureSlopes", calls: [[nodes, nudge]] },
    );
    const solve = (measure: Measure = measuredSlope) => [
      nodeValuesOf(nodes),
      inputsOf(nodes).map((input) => measure(nodes, input, nudge)),
    ];
    const picture = (): Picture => pictureOf(nodes, values);
    return { ...judgeExactly({ values, subjects: ["the values", "the slopes"], mistakes: MISTAKES, solve }), picture };
  },
};
