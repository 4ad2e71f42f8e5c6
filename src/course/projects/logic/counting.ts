/** "At least", "at most" and "exactly one", as clauses. */
import type { Random } from "../../../core/random.ts";
import { shuffled, times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import { causesAmong, type Question, type Seeded } from "../question.ts";
import { type Literal, written } from "./clauses.ts";
import { subsetsOf, withItem, withOneLess } from "./drawing.ts";
import { clausesIn, exposes, judgeEncoding, literalsOf, type Specification, unlessTooHard } from "./encoding.ts";
import { Solver } from "./solver.ts";

const MAX_ROWS_DRAWN = 32;

type Kind = "atLeast" | "atMost" | "exactlyOne";
const WORDS: Readonly<Record<Kind, string>> = { atLeast: "at least", atMost: "at most", exactlyOne: "exactly" };

interface CountingCase extends Seeded {
  readonly kind: Kind;
  readonly count: number;
  readonly literals: readonly Literal[];
}

/** Whether a function's clauses hold when so many of the literals are true, and so many false. */
type Rule = (truths: number, count: number, falsehoods: number) => boolean;
type Slip = Partial<Record<Kind, Rule>>;

const atLeast: Rule = (truths, count) => truths >= count;
const atMost: Rule = (truths, count) => truths <= count;

const SLIPS: Readonly<Record<string, Slip>> = {
  'Your "at least" is content with one too few.': { atLeast: (truths, count) => truths >= count - 1 },
  'Your "at least" demands one too many.': { atLeast: (truths, count) => truths > count },
  'Your "at least" makes a clause of each group of `count` literals. How many of them may be false together?': {
    atLeast: (_, count, falsehoods) => falsehoods < count,
  },
  'Your "at most" allows one too many.': { atMost: (truths, count) => truths <= count + 1 },
  'Your "at most" bans `count` true literals. That many are allowed, and one more is not.': {
    atMost: (truths, count) => truths < count,
  },
  'Your "at most" limits the false literals. To ban a group from all being true, negate each one.': {
    atMost: (_, count, falsehoods) => falsehoods <= count,
  },
  'Your "exactly one" allows none.': { exactlyOne: atMost },
  'Your "exactly one" allows more than one.': { exactlyOne: atLeast },
};

function specificationOf({ kind, count, literals }: CountingCase): Specification<Slip> {
  const variables = literals.map(Math.abs).sort((a, b) => a - b);
  const truthsIn = (model: readonly number[]): number =>
    literalsOf(model, variables).filter((literal) => literals.includes(literal)).length;
  return {
    variables,
    slips: SLIPS,
    models(slip = {}) {
      const rules = { atLeast, atMost, ...slip };
      const both: Rule = (...counts) => rules.atLeast(...counts) && rules.atMost(...counts);
      const rule = rules[kind] ?? both;
      return subsetsOf(variables).filter((model) => rule(truthsIn(model), count, literals.length - truthsIn(model)));
    },
    describe: (model) => `${written(literalsOf(model, variables))}, which makes ${truthsIn(model)} of them true`,
  };
}

function drawCounting(random: Random, kind: Kind, size: number, count: number, isPlain = false): CountingCase {
  const numbers = times(20, (index) => index + 1);
  const variables = shuffled(numbers, random).slice(0, size);
  const literals = variables.map((variable) => (!isPlain && random.below(3) === 0 ? -variable : variable));
  return { kind, count, literals, seed: random.below(2 ** 31) };
}

function inWords({ kind, count, literals }: CountingCase): string {
  return `${WORDS[kind]} ${count} of ${written(literals)}`;
}

function pictureOf(example: CountingCase, answer: unknown): Picture | null {
  const clauses = clausesIn(answer);
  const { variables, models } = specificationOf(example);
  if (!clauses || 2 ** variables.length > MAX_ROWS_DRAWN) return null;
  const solver = new Solver(clauses);
  const right = models().map(String);
  const everyModel = subsetsOf(variables).sort((a, b) => a.length - b.length);
  const rows = everyModel.map((model) => {
    const isAllowed = solver.solve(literalsOf(model, variables));
    const isWrong = isAllowed !== right.includes(String(model));
    const dots = variables.map((variable) => (model.includes(variable) ? "●" : "·"));
    const tint = isWrong ? ("bad" as const) : isAllowed ? ("good" as const) : undefined;
    return { cells: [...dots, isAllowed ? "allowed" : "banned"], tint };
  });
  const table = { title: "", columns: [...variables.map(String), "your clauses"], rows };
  return {
    kind: "tables",
    legend: "Each row is a model, and ● is a true variable. A red row is wrong.",
    frames: [{ caption: `Your clauses for ${inWords(example)}.`, tables: [table] }],
  };
}

export const counting: Question<CountingCase> = {
  id: "counting",
  title: "Counting with clauses",
  points: 4,
  legend: "A model is written as its true literals.",
  cases(random) {
    const bounds = (kind: Kind): CountingCase[] => [
      ...times(4, (index) => drawCounting(random, kind, 3, 1 + (index % 2), index < 2)),
      ...times(7, (count) => drawCounting(random, kind, 5, count)),
      ...times(2, () => drawCounting(random, kind, 7, 2 + random.below(4))),
    ];
    return [
      ...bounds("atLeast"),
      ...bounds("atMost"),
      ...times(7, (index) => drawCounting(random, "exactlyOne", 1 + index, 1)),
      drawCounting(random, "atMost", 4, 2, true),
    ];
  },
  show: (example) => [inWords(example)],
  *simpler(example) {
    const { kind, count, literals } = example;
    for (const fewer of withOneLess(literals)) yield { ...example, literals: fewer };
    if (kind !== "exactlyOne" && count > 1) yield { ...example, count: count - 1 };
    for (const [index, literal] of literals.entries())
      if (literal < 0) yield { ...example, literals: withItem(literals, index, -literal) };
  },
  isSound: ({ count, literals }) => literals.length > 0 && count <= literals.length + 1,
  async judge(example, ask) {
    const { kind, count, literals } = example;
    const { values } = await ask({ name: kind, calls: [kind === "exactlyOne" ? [literals] : [count, literals]] });
    const specification = specificationOf(example);
    return {
      failure: judgeEncoding(values[0], specification).failure,
      // "Exactly one" need not be built from the other two, so its being right says nothing of them.
      ruledOut: () => causesAmong(SLIPS, (slip) => kind in slip && exposes(specification, slip)),
      picture: () => unlessTooHard(() => pictureOf(example, values[0])),
    };
  },
};
