/**
 * Checks the Neural networks project's question on a softmax policy. Each option is the features of one move, and its
 * score is their dot product with the weights. The student computes the chance of each move, and the gradient of the
 * logarithm of the chosen move's chance.
 *
 * The checker draws the question's `cases`, and `judge` tests the student's code on each by calling it through `ask`. A
 * failing case is shrunk with `simpler`, and printed with `show`.
 */
import { sum } from "../../../inference/distribution.ts";
import { numbersToPlot } from "../answer-parts.ts";
import { times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import type { Question, TestCase } from "../question.ts";
import { formatRounded, judgeExactly } from "./exact.ts";
import { addScaled, dot, drawVector, mean, softmax, type Vector } from "./vectors.ts";

/** e to the power of this score is too large for a floating-point number. */
const HUGE_SCORE = 1000;

interface ChoiceCase extends TestCase {
  readonly weights: Vector;
  readonly options: readonly Vector[];
  /** The index of the option that was chosen. */
  readonly chosen: number;
}

/** How wrong code differs from the right chances and gradient. With no field set, it is the right calculation. */
interface Mistake {
  chancesOf?(scores: Vector): number[];
  /** The gradient for one weight, from that feature of each option. */
  slopeOf?(column: Vector, chances: Vector, chosen: number): number;
}

function normalized(values: Vector): number[] {
  return values.map((value) => value / sum(values));
}

function slope(column: Vector, chances: Vector, chosen: number): number {
  return column[chosen] - dot(column, chances);
}

/** Known mistakes, by the message that the student gets. */
const MISTAKES: Readonly<Record<string, Mistake>> = {
  "You scale the scores themselves. Raise e to each of them first.": { chancesOf: normalized },
  "Large scores overflow. Take the largest from them all first, which changes no chance.": {
    chancesOf: (scores) => normalized(scores.map(Math.exp)),
  },
  "Your gradient has the wrong sign. It should point the way in which the chosen move gets more likely.": {
    slopeOf: (column, chances, chosen) => -slope(column, chances, chosen),
  },
  "Your gradient uses the plain mean of the options. Weigh each by its chance.": {
    slopeOf: (column, _, chosen) => column[chosen] - mean(column),
  },
  "Your gradient leaves out the options that were not chosen.": {
    slopeOf: (column, chances, chosen) => (1 - chances[chosen]) * column[chosen],
  },
};

function answersTo(
  { weights, options, chosen }: ChoiceCase,
  mistake: Mistake = {},
): [chances: Vector, gradient: Vector] {
  const { chancesOf = softmax, slopeOf = slope } = mistake;
  const chances = chancesOf(options.map((features) => dot(weights, features)));
  const columns = weights.map((_, index) => options.map((features) => features[index]));
  return [chances, columns.map((column) => slopeOf(column, chances, chosen))];
}

function pictureOf(testCase: ChoiceCase, [chances, gradient]: readonly unknown[]): Picture {
  const { weights, options, chosen } = testCase;
  const before = numbersToPlot(chances, options.length);
  const stepped = addScaled(weights, 1, numbersToPlot(gradient, weights.length));
  const [after] = answersTo({ ...testCase, weights: stepped });
  const rows = options.map((features, index) => ({
    cells: [`${index}`, dot(weights, features).toFixed(2), before[index].toFixed(3), after[index].toFixed(3)],
    // "lamp" is the color that highlights.
    tint: index === chosen ? ("lamp" as const) : undefined,
  }));
  const table = { title: "The options", columns: ["Move", "Score", "Your chance", "After a step"], rows };
  const frames = [{ caption: `Move ${chosen} was chosen.`, tables: [table] }];
  return {
    kind: "tables",
    legend: "The last column shows the chances once your gradient is added to the weights.",
    frames,
  };
}

export const moveChances: Question<ChoiceCase> = {
  id: "softmax",
  title: "Chances for moves",
  points: 2,
  part: 2,
  legend: "Each option is the features of one move.",
  cases(random) {
    function draw(count: number, features: number): ChoiceCase {
      const options = times(count, () => drawVector(features, random));
      return {
        weights: drawVector(features, random),
        options,
        chosen: random.below(count),
        seed: random.below(2 ** 31),
      };
    }
    const plain = draw(3, 2);
    const options = plain.options.map((features) => [...features, 1]);
    const huge = { ...plain, weights: [...plain.weights, HUGE_SCORE], options };
    return [draw(2, 2), draw(2, 3), draw(3, 2), draw(4, 5), huge, draw(4, 3)];
  },
  show: ({ weights, options, chosen }) => [
    `weights: ${formatRounded(weights)}`,
    ...options.map((features, index) => `${formatRounded(features)}${index === chosen ? "  chosen" : ""}`),
  ],
  *simpler(testCase) {
    const { weights, options, chosen } = testCase;
    if (options.length > 2) yield { ...testCase, options: options.slice(1), chosen: Math.max(0, chosen - 1) };
    if (weights.length > 1)
      yield { ...testCase, weights: weights.slice(1), options: options.map((each) => each.slice(1)) };
  },
  async judge(testCase, ask) {
    const { weights, options, chosen } = testCase;
    const { values } = await ask(
      { name: "moveChances", calls: [[weights, options]] },
      { name: "choiceGradient", calls: [[weights, options, chosen]] },
    );
    const solve = (mistake?: Mistake) => answersTo(testCase, mistake);
    const picture = (): Picture => pictureOf(testCase, values);
    return {
      ...judgeExactly({ values, subjects: ["the chances", "the gradient"], mistakes: MISTAKES, solve }),
      picture,
    };
  },
};
