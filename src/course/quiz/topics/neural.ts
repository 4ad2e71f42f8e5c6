/**
 * The topics of a quiz on a student's own code for the Neural networks project. A topic names one of the student's
 * functions, and draws random inputs (cases) for it: a few training examples or a computation graph, small enough to
 * work by hand.
 *
 * A case has the function's `args`, which the quiz describes with `argsText`, `facts` and a `picture`. Its
 * `prediction` asks what the code returns, and `flaw` says why the result of a changed function is wrong.
 * `answerUnlessObvious` writes a result as text, or gives null if it is in the given list of obvious guesses.
 */
import type { Random } from "../../../core/random.ts";
import type { Language } from "../../../guests/code.ts";
import { sum } from "../../../inference/distribution.ts";
import { shuffled } from "../../projects/grids.ts";
import { argumentText, literalText } from "../notation.ts";
import type { QuizTopic, TinyCase } from "../topic.ts";
import {
  answerUnlessObvious,
  drawInteger,
  numbersIn,
  redrawUntil,
  tablePicture,
  upTo,
  WHAT_IT_RETURNS,
} from "./parts.ts";

/** The first feature is always 1, for the bias. The label is 1 or -1. */
type Example = readonly [features: readonly number[], label: number];

function isMisclassified([features, label]: Example, weights: readonly number[]): boolean {
  const score = sum(features.map((feature, index) => feature * weights[index]));
  // A score of NaN, which comes from too few weights, counts as wrong too.
  const isRight = label * score > 0;
  return !isRight;
}

/** Writes one item of a list as the student's code receives it, which in Python is a tuple. */
function itemText(item: readonly unknown[], language: Language): string {
  return argumentText([item], language).slice(1, -1);
}

function describeExamples(examples: readonly Example[], language: Language): Pick<TinyCase, "facts" | "picture"> {
  const rows = examples.map(([features, label]) => [itemText(features, language), label]);
  return {
    facts: ["Each row is one of the `examples`, in this order."],
    picture: tablePicture(["features", "label"], rows),
  };
}

/** Whether the textbook's perceptron makes two updates in its first pass, one in its second, and none in its third. */
function needsTwoPasses(examples: readonly Example[]): boolean {
  let weights = [0, 0, 0];
  const updatesByPass = upTo(3).map(() => {
    let count = 0;
    for (const [features, label] of examples) {
      if (!isMisclassified([features, label], weights)) continue;
      weights = weights.map((weight, index) => weight + label * features[index]);
      count++;
    }
    return count;
  });
  return updatesByPass.join() === "2,1,0";
}

function drawPerceptronCase(random: Random, language: Language): TinyCase {
  const drawExample = (label: number): Example => [[1, drawInteger(random, -2, 2), drawInteger(random, -2, 2)], label];
  const examples = redrawUntil(() => shuffled([1, -1, random.pick([1, -1])], random).map(drawExample), needsTwoPasses);
  return {
    ...describeExamples(examples, language),
    args: [examples],
    argsText: "examples",
    prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => answerUnlessObvious(numbersIn(value), [], language) },
    flaw({ value }) {
      const wrong = examples.findIndex((example) => isMisclassified(example, numbersIn(value) ?? []));
      return wrong < 0 ? null : `its weights get the example in row ${wrong + 1} wrong`;
    },
  };
}

/** The student's function estimates how likely a ghost is to take each kind of turn, with additive smoothing. */
function drawTurnsCase(random: Random, language: Language): TinyCase {
  const kinds = ["left", "right", "back"];
  const [often, seldom] = shuffled(kinds, random);
  const smoothing = drawInteger(random, 1, 2);
  const repeats = upTo(drawInteger(random, 2, 3)).map(() => often);
  const turns = shuffled([seldom, ...repeats], random);
  return {
    args: [turns, kinds, smoothing],
    argsText: `turns, kinds, ${smoothing}`,
    facts: [`\`turns\` is \`${literalText(turns, language)}\`.`, `\`kinds\` is \`${literalText(kinds, language)}\`.`],
    prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => answerUnlessObvious(value, [], language) },
  };
}

/** Weights of 0 give every example the score 0, where the logistic function is exactly ½. */
function drawGradientCase(random: Random, language: Language): TinyCase {
  const featureValues = shuffled([-8, -4, 2, 4, 6, 8], random);
  const examples = shuffled([1, -1], random).map((label): Example => [[1, ...featureValues.splice(0, 2)], label]);
  const weights = [0, 0, 0];
  return {
    ...describeExamples(examples, language),
    args: [weights, examples],
    argsText: `${literalText(weights, language)}, examples`,
    prediction: {
      text: WHAT_IT_RETURNS,
      answer: ({ value }) => answerUnlessObvious(numbersIn(value), [weights], language),
    },
  };
}

/**
 * A node is an input with its value, or an operation with the indexes of its two operands. One input is used twice, so
 * its gradient is a sum.
 */
function drawGraphCase(random: Random, language: Language): TinyCase {
  const [a, b] = shuffled([-3, -2, 2, 3, 4, 5], random);
  const [inner, outer] = random.pick([
    ["add", "multiply"],
    ["multiply", "add"],
    ["multiply", "multiply"],
  ]);
  const nodes = [
    ["input", a],
    ["input", b],
    [inner, 0, 1],
    [outer, 2, random.below(2)],
  ];
  return {
    args: [nodes],
    argsText: "nodes",
    facts: ["Each row is one of the `nodes`."],
    picture: tablePicture(
      ["index", "node"],
      nodes.map((node, index) => [index, itemText(node, language)]),
    ),
    prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => answerUnlessObvious(numbersIn(value), [], language) },
  };
}

/**
 * `question` is the id of the project's question, and `name` is the student's function. `showsTies` is set where right
 * solutions can give different answers.
 */
export const NEURAL_TOPICS: readonly QuizTopic[] = [
  { question: "perceptron", name: "perceptron", showsTies: true, draw: drawPerceptronCase },
  { question: "turn-chances", name: "turnChances", draw: drawTurnsCase },
  { question: "log-loss", name: "lossGradient", draw: drawGradientCase },
  { question: "backprop", name: "backpropagate", draw: drawGraphCase },
];
