/**
 * Checks the Neural networks project's question on the perceptron. Any weights that separate the examples pass, and
 * this file trains a perceptron itself only to choose cases and to recognize known mistakes. Each example is a choice
 * made by one of two ghosts: whether Clyde chases the player from a tile, and which way Inky goes at a fork.
 *
 * The checker draws the question's `cases`, and `judge` tests the student's code on each by calling it through `ask`. A
 * failing case is shrunk with `simpler`, and printed with `show`. A failure's `calls` are the indexes of the calls that
 * went wrong, and its `causes` are the known mistakes that give the same answer. A pass lists those that it has
 * `ruledOut`.
 */
import type { Random } from "../../../core/random.ts";
import { numbersToPlot } from "../answer-parts.ts";
import { times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import { causesAmong, type Question, type TestCase, type WrongAnswer } from "../question.ts";
import { firstMismatch, formatRounded, shorterLists } from "./exact.ts";
import {
  boundaryOf,
  CLYDE_GROUPS,
  type ClassLabel,
  clydesChoice,
  drawFork,
  EXAMPLES_LEGEND,
  featureCountOf,
  type LabeledExample,
  labelOf,
  pointsOf,
  showExamples,
} from "./examples.ts";
import { addScaled, dot, isVector, type Vector, zeroVector } from "./vectors.ts";

/** Clyde's examples come from a square of tiles with this side. */
const PATCH_TILES = 7;
/**
 * The last case takes more passes than this in the usual order, so that code that always stops after 100 or 200 passes
 * fails on every seed.
 */
const MIN_PASSES_OF_HARD_CASE = 200;

interface PerceptronCase extends TestCase {
  readonly examples: readonly LabeledExample[];
  /** The function is also given the first two examples, the first four and so on, to show its line as it moves. */
  readonly asksForEachPrefix?: boolean;
}

/** How wrong code differs from the perceptron algorithm. With no field set, it is the right calculation. */
interface Mistake {
  readonly maxPasses?: number;
  readonly checksLastExampleOnly?: boolean;
  isWrong?(score: number, label: ClassLabel): boolean;
}

/** Known mistakes, by the message that the student gets. */
const MISTAKES: Readonly<Record<string, Mistake>> = {
  "You stop after one pass. A later update can spoil an earlier example.": { maxPasses: 1 },
  "You stop when the last example of a pass is right, though an earlier one was wrong.": {
    checksLastExampleOnly: true,
  },
  "You take a score of exactly 0 as right, so your weights never leave 0.": {
    isWrong: (score, label) => label * score < 0,
  },
  "You take a score of exactly 0 as right for the label 1. It is wrong for both labels.": {
    isWrong: (score, label) => (score >= 0 ? 1 : -1) !== label,
  },
  "You take a score of exactly 0 as right for the label −1. It is wrong for both labels.": {
    isWrong: (score, label) => (score > 0 ? 1 : -1) !== label,
  },
};

function isNotRight(score: number, label: ClassLabel): boolean {
  return !(label * score > 0);
}

function train(examples: readonly LabeledExample[], mistake: Mistake): Vector {
  const { maxPasses = Number.POSITIVE_INFINITY, checksLastExampleOnly, isWrong = isNotRight } = mistake;
  let weights = zeroVector(featureCountOf(examples));
  let hasChanged = true;
  for (let pass = 0; pass < maxPasses && hasChanged; pass++) {
    hasChanged = false;
    for (const [features, label] of examples) {
      if (isWrong(dot(weights, features), label)) {
        weights = addScaled(weights, label, features);
        hasChanged = true;
      } else if (checksLastExampleOnly) hasChanged = false;
    }
  }
  return weights;
}

function firstWrong(weights: Vector, examples: readonly LabeledExample[]): LabeledExample | undefined {
  return examples.find(([features, label]) => isNotRight(dot(weights, features), label));
}

/** Random examples. Each has the features 1, x and y, as offsets from the player, and Clyde's choice there. */
function drawClyde(count: number, random: Random): LabeledExample[] {
  const radius = 3 + random.below(4);
  return times(count, () => {
    const across = random.below(PATCH_TILES);
    const down = random.below(PATCH_TILES);
    return [[1, across, down], clydesChoice(across, down, radius)];
  });
}

function drawHardClyde(random: Random): LabeledExample[] {
  for (;;) {
    const examples = drawClyde(20, random);
    if (firstWrong(train(examples, { maxPasses: MIN_PASSES_OF_HARD_CASE }), examples)) return examples;
  }
}

/** One example alone shows what the code does with a score of 0. */
function drawAlone(label: ClassLabel, random: Random): LabeledExample[] {
  for (;;) {
    const example = drawFork(random);
    if (labelOf(example) === label) return [example];
  }
}

function faultIn(answer: unknown, examples: readonly LabeledExample[]): WrongAnswer | null {
  const length = featureCountOf(examples);
  if (!isVector(answer, length)) return { expected: `a list of ${length} weights`, got: formatRounded(answer) };
  const wrong = firstWrong(answer, examples);
  if (!wrong) return null;
  const [features, label] = wrong;
  return {
    expected: `a score ${label === 1 ? "above" : "below"} 0 for ${formatRounded(features)}`,
    got: `the weights ${formatRounded(answer)}, which score it ${formatRounded(dot(answer, features))}`,
    symptom: "Your weights get an example wrong. Training must go on until a whole pass has no error.",
    causes: causesAmong(MISTAKES, (mistake) => firstMismatch(answer, train(examples, mistake)) === null),
  };
}

function pictureOf(sets: readonly (readonly LabeledExample[])[], answers: readonly unknown[]): Picture | null {
  const all = sets[sets.length - 1];
  // Only examples whose features are the constant 1, x and y can be pictured in a plane.
  if (featureCountOf(all) !== 3) return null;
  const frames = sets.map((examples, index) => {
    const weights = numbersToPlot(answers[index], 3);
    const caption = `From ${examples.length} of the examples you learn the weights ${formatRounded(weights)}.`;
    return { caption, line: boundaryOf(weights), marked: [...examples.keys()] };
  });
  return {
    kind: "points",
    legend: "Your line, as you are given more examples. Those that you were given are ringed.",
    xLabel: "Tiles across",
    yLabel: "Tiles down",
    xRange: [-1, PATCH_TILES],
    yRange: [-1, PATCH_TILES],
    groups: CLYDE_GROUPS,
    points: pointsOf(all),
    frames,
  };
}

export const perceptron: Question<PerceptronCase> = {
  id: "perceptron",
  title: "The perceptron",
  points: 4,
  legend: EXAMPLES_LEGEND,
  // The message for a student whose code runs out of time.
  timeout:
    "Some weights do fit every case. Check that an update moves the score towards the label, with every feature.",
  cases(random) {
    const sets = [
      drawAlone(1, random),
      drawAlone(-1, random),
      ...[4, 6, 10, 14].map((count) => drawClyde(count, random)),
      ...[8, 16, 40].map((count) => times(count, () => drawFork(random))),
    ];
    const cases = sets.map((examples) => ({ examples, seed: random.below(2 ** 31) }));
    return [...cases, { examples: drawHardClyde(random), asksForEachPrefix: true, seed: random.below(2 ** 31) }];
  },
  show: ({ examples }) => showExamples(examples),
  *simpler({ examples, asksForEachPrefix, seed }) {
    if (asksForEachPrefix) yield* times(examples.length, (index) => ({ examples: examples.slice(0, index + 1), seed }));
    else for (const fewer of shorterLists(examples)) yield { examples: fewer, seed };
  },
  async judge({ examples, asksForEachPrefix }, ask) {
    const sets = asksForEachPrefix
      ? times(examples.length / 2, (index) => examples.slice(0, 2 * index + 2))
      : [examples];
    const { values } = await ask({ name: "perceptron", calls: sets.map((set) => [set]) });
    const picture = (): Picture | null => pictureOf(sets, values);
    for (const [call, set] of sets.entries()) {
      const failure = faultIn(values[call], set);
      if (failure) return { picture, failure: { ...failure, calls: [call] } };
    }
    const wouldFail = (mistake: Mistake): boolean => firstWrong(train(examples, mistake), examples) !== undefined;
    return { picture, ruledOut: () => causesAmong(MISTAKES, wouldFail) };
  },
};
