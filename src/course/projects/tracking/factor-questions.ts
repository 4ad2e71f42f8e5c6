/** The two operations on factors: joining, and summing out. */
import type { Random } from "../../../core/random.ts";
import { sum } from "../../../inference/distribution.ts";
import { verbatim } from "../calls.ts";
import { shuffled } from "../grids.ts";
import type { Picture, Table } from "../pictures.ts";
import { causesAmong, type Judgment, type Question, type Seeded, shown } from "../question.ts";
import {
  type Assignment,
  differenceOf,
  FACTOR_IN_WORDS,
  type Factor,
  isFactor,
  join,
  joinAll,
  scaledFactor,
  sumOut,
  tableOf,
  variablesOf,
  without,
} from "./factors.ts";
import { GhostNet, NET_LEGEND } from "./ghost-net.ts";

/** A factor of a case is the join of these variables' tables in a net of two turns. */
type Tables = readonly string[];

interface FactorCase extends Seeded {
  readonly cells: number;
}

interface JoinCase extends FactorCase {
  readonly first: Tables;
  readonly second: Tables;
}

interface SumCase extends FactorCase {
  readonly tables: Tables;
  readonly variable: string;
}

const SCALED = "You scale the result to sum to 1. A factor's numbers need not.";

/** The rows are shuffled, so that code cannot rely on their order. */
function factorOf({ cells, seed }: FactorCase, tables: Tables): Factor {
  const net = new GhostNet({ cells, turns: 2, seed });
  return shuffled(joinAll(tables.map((name) => net.factorOf(name))), net.random);
}

function describeFactor(factor: Factor): string {
  return `${factor.length} ${factor.length === 1 ? "row" : "rows"} over ${variablesOf(factor).join(", ") || "no variables"}`;
}

function withSeeds<Plan>(plans: readonly Plan[], random: Random): (Plan & Seeded)[] {
  return plans.map((plan) => ({ ...plan, seed: random.below(2 ** 31) }));
}

function fewerCells<Example extends FactorCase>(example: Example): Example[] {
  return example.cells > 2 ? [{ ...example, cells: example.cells - 1 }] : [];
}

/** `wrong` has what each known mistake would give, and `given` the tables that the picture starts with. */
function judgeFactor(own: unknown, right: Factor, wrong: Record<string, () => Factor>, given: Table[]): Judgment {
  if (!isFactor(own)) return { failure: { expected: FACTOR_IN_WORDS, got: shown(own) } };
  const fits = (mistake: () => Factor): boolean => differenceOf(own, mistake()) === null;
  const picture = (): Picture => ({
    kind: "tables",
    legend: "What you were given, and what you returned. The rows are sorted here.",
    frames: [{ caption: "", tables: [...given, tableOf("Yours", own)] }],
  });
  const difference = differenceOf(own, right);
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

function agreeOnAny(first: Assignment, second: Assignment): boolean {
  return Object.keys(first).some((name) => first[name] === second[name]);
}

export const joining: Question<JoinCase> = {
  id: "join",
  title: "Joining factors",
  points: 2,
  part: 2,
  legend: NET_LEGEND,
  cases: (random) => withSeeds(JOINS, random),
  show: (example) => [
    `first: ${describeFactor(factorOf(example, example.first))}`,
    `second: ${describeFactor(factorOf(example, example.second))}`,
  ],
  simpler: fewerCells,
  async judge(example, ask) {
    const first = factorOf(example, example.first);
    const second = factorOf(example, example.second);
    const [own] = (await ask({ name: "join", calls: [[verbatim(first), verbatim(second)]] })).values;
    const right = join(first, second);
    const wrong = {
      "You pair every row with every other. Two rows must agree on the variables that they share.": () =>
        join(first, second, () => true),
      "You pair rows that agree on some variable. They must agree on all that they share, which may be none.": () =>
        join(first, second, agreeOnAny),
      "You add the rows' numbers. Multiply them.": () => join(first, second, undefined, (a, b) => a + b),
      [SCALED]: () => scaledFactor(right),
    };
    return judgeFactor(own, right, wrong, [tableOf("First", first), tableOf("Second", second)]);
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
  show: (example) => [`factor: ${describeFactor(factorOf(example, example.tables))}`, `variable: ${example.variable}`],
  simpler: fewerCells,
  async judge(example, ask) {
    const { variable } = example;
    const factor = factorOf(example, example.tables);
    const [own] = (await ask({ name: "sumOut", calls: [[verbatim(factor), variable]] })).values;
    const right = sumOut(factor, variable);
    const wrong = {
      "You drop the variable, but do not merge the rows that are then alike.": (): Factor =>
        factor.map(([assignment, number]) => [without(assignment, [variable]), number]),
      "You keep only the last of the rows that are alike. Add their numbers up.": () =>
        sumOut(factor, variable, (numbers) => numbers[numbers.length - 1]),
      "You take the mean of the rows that are alike. Take their sum.": () =>
        sumOut(factor, variable, (numbers) => sum(numbers) / numbers.length),
      [SCALED]: () => scaledFactor(right),
    };
    return judgeFactor(own, right, wrong, [tableOf(`Given, to sum out ${variable}`, factor)]);
  },
};
