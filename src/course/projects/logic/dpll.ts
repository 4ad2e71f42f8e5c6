/**
 * Checks the Logic project's two questions on DPLL, the backtracking SAT solver. The first checks only the student's
 * answers. The second also checks the guesses (decisions) that the search lists, none of which may be one that unit
 * propagation would have settled. A path is a guess together with the earlier guesses that it rests on.
 *
 * A literal is a variable's number, negative if it is negated. A question's `judge` calls the student's code through
 * `ask`. In a wrong answer, `symptom` says what the answer shows, and `causes` are the known mistakes that fit it.
 */
import * as v from "valibot";
import type { Random } from "../../../core/random.ts";
import { verbatim } from "../calls.ts";
import { times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import { causesAmong, formatValue, type Question, type WrongAnswer } from "../question.ts";
import {
  type Clause,
  formatAsTyped,
  isSatisfied,
  isSettled,
  LITERAL,
  type Literal,
  propagate,
  variablesIn,
} from "./clauses.ts";
import { drawPacks, drawRandomClauses, type Formula, showFormula, simplerFormulas } from "./formulas.ts";
import {
  type GuessOutcome,
  judgeGuesses,
  meritOfGuesses,
  misshapenSearch,
  type Path,
  type Propagation,
  readSearchTrace,
  searchPicture,
} from "./guesses.ts";
import { Solver } from "./solver.ts";

/** The large cases are made of packs: groups of variables in which one guess forces all the others. */
const LARGE_PACK_COUNT = 3;
const LARGE_PACK_SIZE = 50;
const MAX_CLAUSES_PICTURED = 40;

/** What both questions share: how a case is explained, shown, and shrunk when it fails. */
const FORMULA_CASES = {
  legend: "These are the clauses that your function was given.",
  show: showFormula,
  simpler: simplerFormulas,
};

function asCases(random: Random, formulas: readonly Clause[][]): Formula[] {
  return formulas.map((clauses) => ({ clauses, seed: random.below(2 ** 31) }));
}

/** What is wrong with an answer, or null if it is right. It should be a list of true literals, or null for no model. */
function wrongAnswer(clauses: readonly Clause[], answer: unknown): WrongAnswer | null {
  const got = formatValue(answer);
  const solver = new Solver(clauses);
  const isNone = answer === null || answer === undefined;
  if (!solver.solve()) {
    if (isNone) return null;
    const mistakesMade = {
      "When there is no way you return an empty list. That is the answer when there are no clauses.": got === "[]",
      "When there is no way you return false. Return None, or null in JavaScript.": answer === false,
    };
    return { expected: "no way (None, or null)", got, causes: causesAmong(mistakesMade, Boolean) };
  }
  const variables = variablesIn(clauses);
  const model = variables.map((variable) => (solver.holds(variable) ? variable : -variable));
  const expected = `a list of true literals, such as ${formatValue(model)}`;
  if (isNone) return { expected, got, symptom: "You say that there is no way, but there is one." };
  if (!v.is(v.array(LITERAL), answer)) return { expected, got };

  const literals = new Set(answer);
  const clash = answer.find((literal) => literals.has(-literal));
  if (clash !== undefined) {
    const symptom = `Your answer holds both ${clash} and ${-clash}. Is something left over from a guess that failed?`;
    return { expected, got, symptom };
  }
  const unmet = clauses.find((clause) => !isSatisfied(clause, literals));
  if (!unmet) return null;
  const isModel = (all: ReadonlySet<Literal>): boolean => clauses.every((clause) => isSatisfied(clause, all));
  const withForced = propagate(clauses, literals);
  const withNegatives = new Set(variables.map((variable) => (literals.has(variable) ? variable : -variable)));
  const mistakesMade = {
    "Your answer leaves out literals that propagation forced.": !withForced.falseClause && isModel(withForced.literals),
    "Your answer leaves out the negative literals.": answer.every((literal) => literal > 0) && isModel(withNegatives),
  };
  const symptom = `None of your literals is in the clause ${formatAsTyped(unmet)}.`;
  return { expected, got, symptom, causes: causesAmong(mistakesMade, Boolean) };
}

function answerPicture(clauses: readonly Clause[], answer: unknown): Picture | null {
  if (clauses.length > MAX_CLAUSES_PICTURED) return null;
  const rows = clauses.map((clause) => {
    if (!Array.isArray(answer)) return { cells: [formatAsTyped(clause), ""] };
    const met = clause.filter((literal) => answer.includes(literal));
    return {
      cells: [formatAsTyped(clause), met.join(", ") || "none"],
      tint: met.length > 0 ? ("good" as const) : ("bad" as const),
    };
  });
  const table = { title: "", columns: ["clause", "made true by"], rows };
  return {
    kind: "tables",
    legend: "Every clause must hold one of your literals.",
    frames: [{ caption: `You return ${formatValue(answer)}.`, tables: [table] }],
  };
}

export const dpll: Question<Formula> = {
  id: "dpll",
  title: "DPLL",
  points: 4,
  // The textbook's DPLL reads every clause for every variable at each step, and needs some seconds on a large case.
  seconds: 20,
  timeout:
    "Either a loop never ends, or you guess too much: the large cases need all that is forced to be set before each guess.",
  ...FORMULA_CASES,
  // `drawRandomClauses` takes the number of variables, whether there is a model, and the number of unit clauses.
  // `drawPacks` takes the number of packs, their size, and whether there is a model.
  cases: (random) =>
    asCases(random, [
      ...times(30, (index) => drawRandomClauses(random, 3 + Math.floor(index / 5), index % 3 < 2, index % 2)),
      [],
      [...drawRandomClauses(random, 3, true), []],
      ...times(6, () => drawPacks(random, 3, 2, true)),
      drawPacks(random, LARGE_PACK_COUNT, LARGE_PACK_SIZE, true),
      drawPacks(random, LARGE_PACK_COUNT, LARGE_PACK_SIZE, false),
      drawRandomClauses(random, 4, true),
    ]),
  async judge({ clauses }, ask) {
    const [answer] = (await ask({ name: "satisfy", calls: [[verbatim(clauses)]] })).values;
    return { failure: wrongAnswer(clauses, answer), picture: () => answerPicture(clauses, answer) };
  },
};

type Literals = ReadonlySet<Literal>;

/** A search that draws its conclusions from some literals with `conclude`, which returns null at a dead end. */
function searchBy(
  clauses: readonly Clause[],
  conclude: (literals: Literals) => Literals | null,
): Propagation<Literals, Literal> {
  const assume = (literals: Literals, guess: Literal): Literals | null =>
    literals.has(-guess) ? null : conclude(new Set([...literals, guess]));
  return {
    start: conclude(new Set()),
    assume,
    refute: (literals, guess) => assume(literals, -guess),
    isOpen: (literals, guess) => !literals.has(guess) && !literals.has(-guess),
    isSolved: (literals) => isSettled(clauses, literals),
  };
}

function withPropagation(clauses: readonly Clause[]): Propagation<Literals, Literal> {
  return searchBy(clauses, (assumed) => {
    const { literals, falseClause } = propagate(clauses, assumed);
    return falseClause ? null : literals;
  });
}

/** Searches that propagate too little, by the message for a student whose guesses fit one of them. */
function weakerPropagations(clauses: readonly Clause[]): Record<string, Propagation<Literals, Literal>> {
  const hasFalseClause = (literals: Literals): boolean =>
    clauses.some((clause) => clause.every((literal) => literals.has(-literal)));
  return {
    "You list every literal as a guess. When a clause has one literal left, set it without a guess.": searchBy(
      clauses,
      (literals) => (hasFalseClause(literals) ? null : literals),
    ),
    "You propagate after each guess, but not before the first.": { ...withPropagation(clauses), start: new Set() },
  };
}

function outcomeOf(clauses: readonly Clause[], path: Path<Literal>): GuessOutcome {
  const before = path.length > 0 ? propagate(clauses, path.slice(0, -1)).literals : [];
  const assumed = new Set([...before, ...path]);
  const { literals, falseClause } = propagate(clauses, assumed);
  let end: GuessOutcome["end"];
  if (falseClause) end = "dead end";
  else if (clauses.every((clause) => isSatisfied(clause, literals))) end = "solved";
  return {
    label: String(path.at(-1)),
    forced: [...literals].slice(assumed.size).map(String),
    end,
  };
}

export const fewGuesses: Question<Formula> = {
  id: "guesses",
  title: "No needless guess",
  points: 3,
  ...FORMULA_CASES,
  cases: (random) =>
    asCases(random, [
      ...times(18, (index) => drawRandomClauses(random, 4 + Math.floor(index / 4), index % 3 < 2, index % 2)),
      // One pack is settled with no guess at all, and only by propagating to the very end.
      ...times(4, (index) => drawPacks(random, 1, 12, index % 2 === 0)),
      ...times(6, (index) => drawPacks(random, 2, 8, index % 2 === 0)),
      drawPacks(random, 3, 2, true),
    ]),
  async judge(formula, ask) {
    const { clauses } = formula;
    const [value] = (await ask({ name: "traceSatisfy", calls: [[verbatim(clauses)]] })).values;
    const search = readSearchTrace(value, LITERAL);
    if (!search) {
      const expected = "a pair: the answer, and a list of paths, each of which is a list of literals";
      return { failure: misshapenSearch(value, LITERAL, expected) };
    }
    const { answer, paths, hasAnswer } = search;
    // Where a search wrongly finds no way, its guesses show best where it went astray.
    const failure =
      (hasAnswer ? wrongAnswer(clauses, answer) : null) ??
      judgeGuesses(search, withPropagation(clauses), weakerPropagations(clauses));
    const legend = `Each number is a literal. The clauses are ${showFormula(formula).join(" ")}.`;
    return {
      failure,
      tally: [paths.length],
      picture: () => searchPicture(paths, (path) => outcomeOf(clauses, path), legend),
    };
  },
  // Once every case has passed, this gives the score and its message from each case's `tally`, the number of guesses.
  merit: meritOfGuesses,
};
