/**
 * The text and questions of the lesson that goes from one neuron to a network with a hidden layer. The rule to learn is
 * that of the ghost Clyde, who chases the player only from more than 8 tiles away. The inputs, dx and dy, are the
 * player's offset from him. The last step is a toy: an interactive figure.
 */
import { times } from "../../projects/grids.ts";
import { type Diagram, signed } from "../content.ts";
import type { WorkedQuestion } from "../question.ts";
import {
  type ClydeExample,
  exampleAt,
  examplesAt,
  examplesDiagram,
  MAX_OFFSET_TILES,
  predictedRegions,
} from "../questions/clyde.ts";
import { featuresOf, type Neuron, nudged, outputOf, type TinyNetwork, weightedSum } from "../toys/network.ts";
import { untrainedToy } from "../toys/training.ts";
import type { Lesson } from "./lesson.ts";

/** The examples in which dx and dy are not negative. One straight line can separate these. */
const ONE_QUADRANT = examplesAt(times(MAX_OFFSET_TILES + 1, (index) => index));
/** Examples on every side of Clyde, at every second offset. No straight line separates these. */
const ALL_AROUND = examplesAt(times(MAX_OFFSET_TILES + 1, (index) => 2 * index - MAX_OFFSET_TILES));
const EXAMPLES_LEGEND = "Each mark is an example: where you stood, and what Clyde did.";

function indexIn(examples: readonly ClydeExample[], { x, y }: ClydeExample): number {
  return examples.findIndex((example) => example.x === x && example.y === y);
}

function neuronDiagram(neuron: Neuron, ringed: readonly ClydeExample[] = []): Diagram {
  const [dxWeight, dyWeight] = neuron.weights;
  return examplesDiagram(ONE_QUADRANT, "The line is where the sum is 0. The shading is what the neuron says.", {
    line: [dxWeight, dyWeight, neuron.bias],
    regions: predictedRegions(ONE_QUADRANT, ({ x, y }) => weightedSum(neuron, [x, y])),
    marked: ringed.map((example) => indexIn(ONE_QUADRANT, example)),
  });
}

function biasQuestion(): WorkedQuestion {
  const neurons = [-4.5, -8.5, -12.5].map((bias) => ({ weights: [1, 1], bias }));
  const [perfect] = neurons.filter((neuron) =>
    ONE_QUADRANT.every(({ x, y, chases }) => weightedSum(neuron, [x, y]) > 0 === chases),
  );
  return {
    given: [
      "Clyde chases you only when you are more than 8 away. Say that you are dx columns right of him, and dy rows above.",
      "A neuron multiplies each input by a weight, and adds a bias. This one works out 1 × dx + 1 × dy + bias, and says “he chases” if that sum, its score, is over 0.",
    ],
    figure: examplesDiagram(ONE_QUADRANT, EXAMPLES_LEGEND),
    ask: "Which bias gets every example right?",
    expected: { kind: "choice", options: neurons.map(({ bias }) => signed(bias)), value: signed(perfect.bias) },
    explanation: [
      "At a distance of 9 the sum is then 0.5, which is over 0. At a distance of 8 it is −0.5, which is not.",
    ],
    solved: neuronDiagram(perfect),
  };
}

function mistakeQuestion(): WorkedQuestion {
  const rate = 0.1;
  const missed = exampleAt(3, 7);
  const inputs = [missed.x, missed.y];
  const before = { weights: [1, 0], bias: -6 };
  const after = nudged(before, inputs, rate);
  const rowOf = (name: string, neuron: Neuron): string[] => [
    name,
    ...[...neuron.weights, neuron.bias, weightedSum(neuron, inputs)].map((value) => signed(value)),
  ];
  return {
    given: [
      "A neuron can find its own weights. This one starts with 1 × dx + 0 × dy − 6. At dx = 3 and dy = 7 its sum is −3, and yet Clyde chases.",
      `When a sum is too low, the perceptron rule adds ${rate} times each input to that input’s weight, and ${rate} to the bias. When it is too high, the rule subtracts.`,
    ],
    figure: neuronDiagram(before, [missed]),
    ask: "What is the new weight of dy?",
    expected: { kind: "number", value: after.weights[1] },
    explanation: [
      {
        caption: `The weight of dy gains ${rate} × 7`,
        head: ["Weights", "dx", "dy", "Bias", "Sum at the ring"],
        rows: [rowOf("Before", before), rowOf("After", after)],
        // This is the index of the row that holds the answer.
        keyRow: 1,
      },
    ],
    solved: neuronDiagram(after, [missed]),
  };
}

function lineQuestion(): WorkedQuestion {
  const [left, middle, right] = [-9, -1, 7].map((dx) => exampleAt(dx, 3));
  const isImpossible = left.chases === right.chases && middle.chases !== left.chases;
  return {
    given: [
      "Now you may be on any side of Clyde, so dx and dy may be negative. You may choose any weights and any bias.",
    ],
    figure: examplesDiagram(ALL_AROUND, EXAMPLES_LEGEND),
    ask: "Can one neuron get every example right?",
    expected: { kind: "choice", options: ["yes", "no"], value: isImpossible ? "no" : "yes" },
    explanation: [
      "Look at the three rings. He chases at the outer two, so both of their sums must be over 0.",
      "The third lies halfway between them, so its sum is the mean of theirs, and is over 0 too. But there he retreats.",
    ],
    solved: examplesDiagram(ALL_AROUND, "No straight line parts the middle ring from the outer two.", {
      marked: [left, middle, right].map((example) => indexIn(ALL_AROUND, example)),
    }),
  };
}

/** Each hidden neuron measures how far you are to one side. */
const SIDES = { right: [1, 0], left: [-1, 0], above: [0, 1], below: [0, -1] };
const FIXED_NETWORK: TinyNetwork = {
  hidden: Object.values(SIDES).map((weights) => ({ weights, bias: 0 })),
  output: { weights: [1, 1, 1, 1], bias: -8.5 },
};

function networkDiagram(inputs: readonly number[], isSolved: boolean): Diagram {
  const layers = [["dx", "dy"], Object.keys(SIDES), ["sum − 8.5"]];
  const nodes = layers.flatMap((labels, layer) => labels.map((label) => ({ label, layer })));
  const edges = FIXED_NETWORK.hidden.flatMap(({ weights }, index) => {
    const neuron = inputs.length + index;
    const input = weights.findIndex((weight) => weight !== 0);
    return [
      { from: input, to: neuron, label: signed(weights[input]) },
      { from: neuron, to: nodes.length - 1 },
    ];
  });
  const values = [...inputs, ...featuresOf(FIXED_NETWORK, inputs), outputOf(FIXED_NETWORK, inputs)];
  const notes = values.map((value, node) => ({
    node,
    lines: [isSolved || node < inputs.length ? signed(value) : "?"],
  }));
  return {
    picture: {
      kind: "graph",
      nodes,
      edges,
      frames: [{ caption: "", notes }],
      legend: "The hidden layer is in the middle. The number on an arrow is its weight.",
    },
    description: notes.map(({ node, lines }) => `${nodes[node].label}: ${lines[0]}.`).join(" "),
  };
}

function hiddenLayerQuestion(): WorkedQuestion {
  const inputs = [-7, 4];
  const output = outputOf(FIXED_NETWORK, inputs);
  return {
    given: [
      "Put four hidden neurons in between. Their sums are dx, −dx, dy and −dy. Each passes its sum on if that is over 0, and otherwise passes 0. This bend is called ReLU.",
      "The output adds up all four, with a bias of −8.5.",
    ],
    figure: networkDiagram(inputs, false),
    ask: "What is the output for dx = −7 and dy = 4?",
    expected: { kind: "number", value: output },
    explanation: [
      `It is ${featuresOf(FIXED_NETWORK, inputs).join(" + ")} − 8.5 = ${output}, so he chases. The hidden layer adds up to |dx| + |dy|, which is Clyde’s own measure.`,
    ],
    solved: networkDiagram(inputs, true),
  };
}

export const neuralLesson: Lesson = {
  // The teaser and the cover stand for the lesson in the list of lessons.
  teaser: "Watch Clyde for long enough, and a handful of numbers will learn his rule.",
  cover: examplesDiagram(ALL_AROUND, EXAMPLES_LEGEND),
  steps: [
    {
      title: "One neuron",
      question: biasQuestion(),
      moral: "A neuron draws one straight boundary. Its weights turn the line, and its bias slides it.",
    },
    {
      title: "Learning from a mistake",
      question: mistakeQuestion(),
      moral:
        "Each mistake swings the line. If any line parts the examples, the perceptron is sure to find one in the end.",
    },
    {
      title: "All around him",
      question: lineQuestion(),
      moral: "No amount of training helps when the rule has a shape that the learner cannot draw.",
    },
    {
      title: "A hidden layer",
      question: hiddenLayerQuestion(),
      moral:
        "Without the bends, the four would cancel out. A sum of sums is still one straight line, however many layers it has.",
    },
    {
      title: "Train a network",
      given: [
        "Now the weights start at random. The loss says how wrong the network is, and each step of gradient descent nudges every weight to lower it.",
        "The held-out examples are never trained on, so they are a fair test. How many hidden neurons does Clyde’s rule need?",
      ],
      // The network has 8 hidden neurons, and its weights come from the seed 1.
      toy: untrainedToy(8, 1),
    },
  ],
  takeaways: [
    "A neuron is a weighted sum, and can draw only a straight boundary.",
    "A hidden layer with bends joins straight pieces into other shapes.",
    "Gradient descent finds the weights, and held-out examples show whether it has learned the rule.",
  ],
  project: {
    id: "neural",
    tip: "Now write the perceptron, gradient descent and backpropagation yourself, and train a player with them.",
  },
};
