/**
 * What `project quiz` can ask about a student's own code for the Neural networks project. Each topic draws a few
 * training examples or a computation graph, small enough to work by hand.
 */
import type { Random } from "../../../core/random.ts";
import type { Language } from "../../../guests/code.ts";
import { sum } from "../../../inference/distribution.ts";
import { shuffled } from "../../projects/grids.ts";
import { argumentText, literal } from "../notation.ts";
import type { TinyCase, Topic } from "../topic.ts";
import { between, drawUntil, numbersIn, tablePicture, unlessAmong, upTo, WHAT_IT_RETURNS } from "./parts.ts";

type Example = readonly [features: readonly number[], label: number];

function isWrong([features, label]: Example, weights: readonly number[]): boolean {
  return !(label * sum(features.map((feature, index) => feature * weights[index])) > 0);
}

function exampleCase(examples: readonly Example[], language: Language): Pick<TinyCase, "facts" | "picture"> {
  const rows = examples.map(([features, label]) => [argumentText([features], language).slice(1, -1), label]);
  return {
    facts: ["Each row is one of the `examples`, in this order."],
    picture: tablePicture(["features", "label"], rows),
  };
}

/** The textbook's perceptron needs a second pass over these examples, and no third. */
function needsTwoPasses(examples: readonly Example[]): boolean {
  let weights = [0, 0, 0];
  const updates = upTo(3).map(() => {
    let count = 0;
    for (const [features, label] of examples) {
      if (!isWrong([features, label], weights)) continue;
      weights = weights.map((weight, index) => weight + label * features[index]);
      count++;
    }
    return count;
  });
  return updates.join() === "2,1,0";
}

function drawPerceptronCase(random: Random, language: Language): TinyCase {
  const drawExample = (label: number): Example => [[1, between(random, -2, 2), between(random, -2, 2)], label];
  const examples = drawUntil(() => shuffled([1, -1, random.pick([1, -1])], random).map(drawExample), needsTwoPasses);
  return {
    ...exampleCase(examples, language),
    args: [examples],
    argsText: "examples",
    prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => unlessAmong(numbersIn(value), [], language) },
    flaw({ value }) {
      const wrong = examples.findIndex((example) => isWrong(example, numbersIn(value) ?? []));
      return wrong < 0 ? null : `its weights get the example in row ${wrong + 1} wrong`;
    },
  };
}

function drawTurnsCase(random: Random, language: Language): TinyCase {
  const kinds = ["left", "right", "back"];
  const [often, seldom] = shuffled(kinds, random);
  const smoothing = between(random, 1, 2);
  const turns = shuffled([seldom, ...upTo(between(random, 2, 3)).map(() => often)], random);
  return {
    args: [turns, kinds, smoothing],
    argsText: `turns, kinds, ${smoothing}`,
    facts: [`\`turns\` is \`${literal(turns, language)}\`.`, `\`kinds\` is \`${literal(kinds, language)}\`.`],
    prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => unlessAmong(value, [], language) },
  };
}

/** Weights of 0 give every example the score 0, the one score at which the logistic function is round. */
function drawGradientCase(random: Random, language: Language): TinyCase {
  const amounts = shuffled([-8, -4, 2, 4, 6, 8], random);
  const examples = shuffled([1, -1], random).map((label): Example => [[1, ...amounts.splice(0, 2)], label]);
  const weights = [0, 0, 0];
  return {
    ...exampleCase(examples, language),
    args: [weights, examples],
    argsText: `${literal(weights, language)}, examples`,
    prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => unlessAmong(numbersIn(value), [weights], language) },
  };
}

/** One input is used twice, so its gradient is a sum. */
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
      nodes.map((node, index) => [index, argumentText([node], language).slice(1, -1)]),
    ),
    prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => unlessAmong(numbersIn(value), [], language) },
  };
}

export const NEURAL_TOPICS: readonly Topic[] = [
  { question: "perceptron", name: "perceptron", showsTies: true, draw: drawPerceptronCase },
  { question: "turn-chances", name: "turnChances", draw: drawTurnsCase },
  { question: "log-loss", name: "lossGradient", draw: drawGradientCase },
  { question: "backprop", name: "backpropagate", draw: drawGraphCase },
];
