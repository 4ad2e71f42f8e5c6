/**
 * Checks the Logic project's question on cardinality constraints. The student writes clauses that say "at least n", "at
 * most n" or "exactly one" of some literals are true. Any clauses that have the right models pass.
 *
 * The question's `judge` checks one test case, and runs the student's function through `ask`. `simpler` gives smaller
 * cases, to shrink one that failed.
 */
import type { Random } from "../../../core/random.ts";
import { shuffled, times } from "../grids.ts";
import type { Picture, Tint } from "../pictures.ts";
import { causesAmong, type Question, type TestCase } from "../question.ts";
import { formatAsTyped, type Literal } from "./clauses.ts";
import { clausesIn, exposes, judgeEncoding, literalsOf, type Specification, unlessTooHard } from "./encoding.ts";
import { subsetsOf, withItem, withOneLess } from "./random-cases.ts";
import { Solver } from "./solver.ts";

const MAX_ROWS_PICTURED = 32;

/** The names of the student's three functions. */
type Constraint = "atLeast" | "atMost" | "exactlyOne";
const WORDS: Readonly<Record<Constraint, string>> = { atLeast: "at least", atMost: "at most", exactlyOne: "exactly" };

interface CountingCase extends TestCase {
  readonly kind: Constraint;
  /** The n of "at least n" or "at most n". It is 1 for "exactly one". */
  readonly count: number;
  readonly literals: readonly Literal[];
}

/** Whether a function's clauses hold when so many of the literals are true, and so many false. */
type Rule = (trueCount: number, count: number, falseCount: number) => boolean;
/** The rule that wrong clauses really express, for each function that the mistake affects. */
type Mistake = Partial<Record<Constraint, Rule>>;

const atLeast: Rule = (trueCount, count) => trueCount >= count;
const atMost: Rule = (trueCount, count) => trueCount <= count;

/** Known mistakes, by the message that the student gets. */
const MISTAKES: Readonly<Record<string, Mistake>> = {
  'Your "at least" is content with one too few.': { atLeast: (trueCount, count) => trueCount >= count - 1 },
  'Your "at least" demands one too many.': { atLeast: (trueCount, count) => trueCount > count },
  'Your "at least" makes a clause of each group of `count` literals. How many of them may be false together?': {
    atLeast: (_, count, falseCount) => falseCount < count,
  },
  'Your "at most" allows one too many.': { atMost: (trueCount, count) => trueCount <= count + 1 },
  'Your "at most" bans `count` true literals. That many are allowed, and one more is not.': {
    atMost: (trueCount, count) => trueCount < count,
  },
  'Your "at most" limits the false literals. To ban a group from all being true, negate each one.': {
    atMost: (_, count, falseCount) => falseCount <= count,
  },
  'Your "exactly one" allows none.': { exactlyOne: atMost },
  'Your "exactly one" allows more than one.': { exactlyOne: atLeast },
};

/** What the clauses must mean. A model is the list of the variables that are true. */
function specificationOf({ kind, count, literals }: CountingCase): Specification<Mistake> {
  const variables = literals.map(Math.abs).sort((a, b) => a - b);
  const trueCountIn = (model: readonly number[]): number =>
    literalsOf(model, variables).filter((literal) => literals.includes(literal)).length;
  return {
    variables,
    mistakes: MISTAKES,
    models(mistake = {}) {
      const rules = { atLeast, atMost, ...mistake };
      const both: Rule = (...counts) => rules.atLeast(...counts) && rules.atMost(...counts);
      const rule = rules[kind] ?? both;
      return subsetsOf(variables).filter((model) =>
        rule(trueCountIn(model), count, literals.length - trueCountIn(model)),
      );
    },
    describe: (model) =>
      `${formatAsTyped(literalsOf(model, variables))}, which makes ${trueCountIn(model)} of them true`,
  };
}

/** Makes a case with `size` literals. About a third of them are negated, unless `isAllPositive` is set. */
function randomCase(
  random: Random,
  kind: Constraint,
  { size, count, isAllPositive = false }: { size: number; count: number; isAllPositive?: boolean },
): CountingCase {
  const numbers = times(20, (index) => index + 1);
  const variables = shuffled(numbers, random).slice(0, size);
  const literals = variables.map((variable) => (!isAllPositive && random.below(3) === 0 ? -variable : variable));
  return { kind, count, literals, seed: random.below(2 ** 31) };
}

function inWords({ kind, count, literals }: CountingCase): string {
  return `${WORDS[kind]} ${count} of ${formatAsTyped(literals)}`;
}

function tintOfRow(isWrong: boolean, isAllowed: boolean): Tint | undefined {
  if (isWrong) return "bad";
  return isAllowed ? "good" : undefined;
}

function pictureOf(testCase: CountingCase, answer: unknown): Picture | null {
  const clauses = clausesIn(answer);
  const { variables, models } = specificationOf(testCase);
  if (!clauses || 2 ** variables.length > MAX_ROWS_PICTURED) return null;
  const solver = new Solver(clauses);
  const right = models().map(String);
  const everyModel = subsetsOf(variables).sort((a, b) => a.length - b.length);
  const rows = everyModel.map((model) => {
    const isAllowed = solver.solve(literalsOf(model, variables));
    const isWrong = isAllowed !== right.includes(String(model));
    const dots = variables.map((variable) => (model.includes(variable) ? "●" : "·"));
    return { cells: [...dots, isAllowed ? "allowed" : "banned"], tint: tintOfRow(isWrong, isAllowed) };
  });
  const table = { title: "", columns: [...variables.map(String), "your clauses"], rows };
  return {
    kind: "tables",
    legend: "Each row is a model, and ● is a true variable. A red row is wrong.",
    frames: [{ caption: `Your clauses for ${inWords(testCase)}.`, tables: [table] }],
  };
}

export const counting: Question<CountingCase> = {
  id: "counting",
  title: "Counting with clauses",
  points: 4,
  legend: "A model is written as its true literals.",
  cases(random) {
    const casesFor = (kind: Constraint): CountingCase[] => [
      ...times(4, (index) => randomCase(random, kind, { size: 3, count: 1 + (index % 2), isAllPositive: index < 2 })),
      ...times(7, (count) => randomCase(random, kind, { size: 5, count })),
      ...times(2, () => randomCase(random, kind, { size: 7, count: 2 + random.below(4) })),
    ];
    return [
      ...casesFor("atLeast"),
      ...casesFor("atMost"),
      ...times(7, (index) => randomCase(random, "exactlyOne", { size: 1 + index, count: 1 })),
      randomCase(random, "atMost", { size: 4, count: 2, isAllPositive: true }),
    ];
  },
  show: (testCase) => [inWords(testCase)],
  *simpler(testCase) {
    const { kind, count, literals } = testCase;
    for (const fewer of withOneLess(literals)) yield { ...testCase, literals: fewer };
    if (kind !== "exactlyOne" && count > 1) yield { ...testCase, count: count - 1 };
    for (const [index, literal] of literals.entries())
      if (literal < 0) yield { ...testCase, literals: withItem(literals, index, -literal) };
  },
  isValidCase: ({ count, literals }) => literals.length > 0 && count <= literals.length + 1,
  async judge(testCase, ask) {
    const { kind, count, literals } = testCase;
    const { values } = await ask({ name: kind, calls: [kind === "exactlyOne" ? [literals] : [count, literals]] });
    const specification = specificationOf(testCase);
    return {
      failure: judgeEncoding(values[0], specification).failure,
      // A pass rules out the mistakes that this case would have shown, but only those in the function that was called:
      // "exactly one" need not be built from the other two.
      ruledOut: () => causesAmong(MISTAKES, (mistake) => kind in mistake && exposes(specification, mistake)),
      picture: () => unlessTooHard(() => pictureOf(testCase, values[0])),
    };
  },
};
