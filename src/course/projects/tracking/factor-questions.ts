/**
 * Checks the Tracking project's two questions on the factors of a Bayes net: joining (multiplying) two factors, and
 * summing a variable out of one. The factors come from a small net with the variables "sensor", "ghost1", "ghost2",
 * "color1" and "color2": whether the sensor works, and the ghost's cell and the color that is read on each of two
 * turns.
 */
import type { Random } from "../../../core/random.ts";
import { sum } from "../../../inference/distribution.ts";
import { verbatim } from "../calls.ts";
import { shuffled } from "../grids.ts";
import type { Picture, PictureTable } from "../pictures.ts";
import { causesAmong, formatValue, type Judgment, type Question, type TestCase } from "../question.ts";
import {
  differenceOf,
  FACTOR_IN_WORDS,
  type Factor,
  isFactor,
  joinAll,
  joinFactors,
  scaledFactor,
  sumOut,
  tableOf,
  type VariableAssignment,
  variablesOf,
  withoutVariables,
} from "./factors.ts";
import { GhostNet, NET_LEGEND } from "./ghost-net.ts";

/** Describes a factor by some variables' names. The factor is the join of their conditional probability tables. */
type FactorRecipe = readonly string[];

interface FactorCase extends TestCase {
  /** The number of cells that the ghost can be on. */
  readonly cells: number;
}

interface JoinCase extends FactorCase {
  readonly first: FactorRecipe;
  readonly second: FactorRecipe;
}

interface SumCase extends FactorCase {
  /** The factor that the variable is summed out of. */
  readonly tables: FactorRecipe;
  readonly variable: string;
}

const WRONGLY_SCALED = "You scale the result to sum to 1. A factor's numbers need not.";

/** The rows are shuffled, so that code cannot rely on their order. */
function factorOf({ cells, seed }: FactorCase, tables: FactorRecipe): Factor {
  const net = new GhostNet({ cells, turns: 2, seed });
  return shuffled(joinAll(tables.map((name) => net.factorOf(name))), net.random);
}

function describeFactor(factor: Factor): string {
  const noun = factor.length === 1 ? "row" : "rows";
  const variables = variablesOf(factor).join(", ") || "no variables";
  return `${factor.length} ${noun} over ${variables}`;
}

function withSeeds<Plan>(plans: readonly Plan[], random: Random): (Plan & TestCase)[] {
  return plans.map((plan) => ({ ...plan, seed: random.below(2 ** 31) }));
}

/** Shrinks a failing case, so that the student is shown a small one. */
function fewerCells<SomeCase extends FactorCase>(testCase: SomeCase): SomeCase[] {
  return testCase.cells > 2 ? [{ ...testCase, cells: testCase.cells - 1 }] : [];
}

/**
 * Judges the student's factor. `wrong` has what each known mistake would give, by the message that the student gets.
 * `given` has the inputs, for the picture. A wrong answer lists the mistakes that give it (`causes`), and a right one
 * those that do not (`ruledOut`).
 */
function judgeFactor(
  answer: unknown,
  right: Factor,
  wrong: Record<string, () => Factor>,
  given: PictureTable[],
): Judgment {
  if (!isFactor(answer)) return { failure: { expected: FACTOR_IN_WORDS, got: formatValue(answer) } };
  const fits = (mistake: () => Factor): boolean => differenceOf(answer, mistake()) === null;
  const picture = (): Picture => ({
    kind: "tables",
    legend: "What you were given, and what you returned. The rows are sorted here.",
    frames: [{ caption: "", tables: [...given, tableOf("Yours", answer)] }],
  });
  const difference = differenceOf(answer, right);
  if (!difference) return { picture, ruledOut: () => causesAmong(wrong, (mistake) => !fits(mistake)) };
  return { picture, failure: { ...difference, causes: causesAmong(wrong, fits) } };
}

const JOINS = [
  { cells: 2, first: ["sensor"], second: ["ghost1"] },
  { cells: 3, first: ["ghost1"], second: ["ghost2"] },
  { cells: 3, first: ["ghost2"], second: ["ghost1"] },
  { cells: 2, first: ["ghost1", "sensor"], second: ["color1"] },
  { cells: 3, first: ["color2"], second: ["sensor", "ghost2"] },
  { cells: 2, first: ["color1"], second: ["color2"] },
  { cells: 3, first: [], second: ["ghost2"] },
  { cells: 3, first: ["ghost2"], second: ["ghost2"] },
  { cells: 2, first: ["sensor"], second: ["color1"] },
];

function agreeOnAny(first: VariableAssignment, second: VariableAssignment): boolean {
  return Object.keys(first).some((name) => first[name] === second[name]);
}

export const joining: Question<JoinCase> = {
  id: "join",
  title: "Joining factors",
  points: 2,
  part: 2,
  legend: NET_LEGEND,
  cases: (random) => withSeeds(JOINS, random),
  show: (testCase) => [
    `first: ${describeFactor(factorOf(testCase, testCase.first))}`,
    `second: ${describeFactor(factorOf(testCase, testCase.second))}`,
  ],
  simpler: fewerCells,
  async judge(testCase, ask) {
    const first = factorOf(testCase, testCase.first);
    const second = factorOf(testCase, testCase.second);
    // `ask` calls the student's function. `verbatim` passes an argument as plain JSON data.
    const [answer] = (await ask({ name: "join", calls: [[verbatim(first), verbatim(second)]] })).values;
    const right = joinFactors(first, second);
    // The last two parameters of `joinFactors` replace the test of which rows match, and how their numbers combine.
    const wrong = {
      "You pair every row with every other. Two rows must agree on the variables that they share.": () =>
        joinFactors(first, second, () => true),
      "You pair rows that agree on some variable. They must agree on all that they share, which may be none.": () =>
        joinFactors(first, second, agreeOnAny),
      "You add the rows' numbers. Multiply them.": () => joinFactors(first, second, undefined, (a, b) => a + b),
      [WRONGLY_SCALED]: () => scaledFactor(right),
    };
    return judgeFactor(answer, right, wrong, [tableOf("First", first), tableOf("Second", second)]);
  },
};

const SUMS = [
  { cells: 2, tables: ["sensor", "ghost1"], variable: "sensor" },
  { cells: 3, tables: ["ghost2"], variable: "ghost1" },
  { cells: 3, tables: ["ghost1", "ghost2"], variable: "ghost2" },
  { cells: 3, tables: ["ghost1"], variable: "ghost1" },
  { cells: 3, tables: ["color1"], variable: "ghost1" },
  { cells: 3, tables: ["ghost2", "color2"], variable: "ghost2" },
  { cells: 2, tables: ["sensor", "color1"], variable: "sensor" },
];

export const summingOut: Question<SumCase> = {
  id: "sum-out",
  title: "Summing out",
  points: 2,
  part: 2,
  legend: NET_LEGEND,
  cases: (random) => withSeeds(SUMS, random),
  show: (testCase) => [
    `factor: ${describeFactor(factorOf(testCase, testCase.tables))}`,
    `variable: ${testCase.variable}`,
  ],
  simpler: fewerCells,
  async judge(testCase, ask) {
    const { variable } = testCase;
    const factor = factorOf(testCase, testCase.tables);
    const [answer] = (await ask({ name: "sumOut", calls: [[verbatim(factor), variable]] })).values;
    const right = sumOut(factor, variable);
    const wrong = {
      "You drop the variable, but do not merge the rows that are then alike.": (): Factor =>
        factor.map(([assignment, number]) => [withoutVariables(assignment, [variable]), number]),
      "You keep only the last of the rows that are alike. Add their numbers up.": () =>
        sumOut(factor, variable, (numbers) => numbers[numbers.length - 1]),
      "You take the mean of the rows that are alike. Take their sum.": () =>
        sumOut(factor, variable, (numbers) => sum(numbers) / numbers.length),
      [WRONGLY_SCALED]: () => scaledFactor(right),
    };
    return judgeFactor(answer, right, wrong, [tableOf(`Given, to sum out ${variable}`, factor)]);
  },
};
