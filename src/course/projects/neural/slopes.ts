/** The student runs a graph forwards, and measures the slopes of its inputs by finite differences. */
import { numbersToDraw } from "../answer-parts.ts";
import type { Picture } from "../pictures.ts";
import type { Question } from "../question.ts";
import { judgeExactly } from "./exact.ts";
import {
  drawGraph,
  GRAPH_LEGEND,
  type Graph,
  type GraphCase,
  graphPicture,
  inputsOf,
  measuredSlope,
  nudgedOutput,
  showGraph,
  simplerGraphs,
  usesEveryInput,
  valuesOf,
} from "./graphs.ts";

interface SlopesCase extends GraphCase {
  readonly nudge: number;
}

type Measure = (nodes: Graph, input: number, nudge: number) => number;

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
function withEarlierShifted(nodes: Graph, input: number, shift: number): Graph {
  return nodes.map((node, index) => (node[0] === "input" && index < input ? ["input", node[1] + shift] : node));
}

function pictureOf(nodes: Graph, [ownValues, ownSlopes]: readonly unknown[]): Picture {
  const inputs = inputsOf(nodes);
  const slopes = numbersToDraw(ownSlopes, inputs.length);
  const notes = numbersToDraw(ownValues, nodes.length).map((value, node) => {
    const slope: number | undefined = slopes[inputs.indexOf(node)];
    return { node, lines: [`= ${value.toFixed(2)}`, ...(slope === undefined ? [] : [`slope ${slope.toFixed(2)}`])] };
  });
  const legend = "A slope says how fast the last node changes when that input does.";
  return graphPicture(nodes, legend, [{ caption: "Your values, and your slope for each input.", notes }]);
}

function hasClosedRelu(nodes: Graph): boolean {
  const values = valuesOf(nodes);
  return nodes.some(([kind, operand]) => kind === "relu" && values[operand] < 0);
}

function hasEveryOperation(nodes: Graph): boolean {
  return new Set(nodes.map(([kind]) => kind)).size === 5 && usesEveryInput(nodes);
}

export const slopes: Question<SlopesCase> = {
  id: "slopes",
  title: "Slopes by nudging",
  points: 2,
  part: 2,
  legend: GRAPH_LEGEND,
  cases(random) {
    const graphs = [
      drawGraph(2, 1, random, usesEveryInput),
      drawGraph(2, 3, random, hasClosedRelu),
      ...[3, 4, 8].map((operations) => drawGraph(2, operations, random, usesEveryInput)),
      ...[7, 5].map((operations) => drawGraph(3, operations, random, hasEveryOperation)),
    ];
    // Nudges this large make the usual mistakes show.
    return graphs.map((graph) => ({ ...graph, nudge: random.pick([0.05, 0.1, 0.2]) }));
  },
  show: ({ nodes, nudge }) => [...showGraph(nodes), `nudge: ${nudge}`],
  *simpler(example) {
    for (const nodes of simplerGraphs(example.nodes)) yield { ...example, nodes };
  },
  async judge({ nodes, nudge }, ask) {
    const { values } = await ask(
      { name: "nodeValues", calls: [[nodes]] },
      { name: "measureSlopes", calls: [[nodes, nudge]] },
    );
    const solve = (measure: Measure = measuredSlope) => [
      valuesOf(nodes),
      inputsOf(nodes).map((input) => measure(nodes, input, nudge)),
    ];
    const picture = (): Picture => pictureOf(nodes, values);
    return { ...judgeExactly({ values, subjects: ["the values", "the slopes"], mistakes: MISTAKES, solve }), picture };
  },
};
