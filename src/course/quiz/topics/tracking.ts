/**
 * The topics of a quiz on a student's own code for the Tracking project (Bayesian inference). A topic names one of the
 * student's functions, and draws random inputs (cases) for it: beliefs or factors whose numbers are round enough to
 * work by hand. A belief is a probability for each state.
 *
 * The quiz asks a case's `prediction`, or shows the code with one line changed. `describe` puts what the code did into
 * words, and `flaw` says why the changed code's outcome is wrong, or returns null if it may be right. A `lookupTable`
 * reaches the student's code as a function, and `verbatim` data as plain JSON.
 */
import type { Random } from "../../../core/random.ts";
import type { Language } from "../../../guests/code.ts";
import { sum } from "../../../inference/distribution.ts";
import { lookupTable, verbatim } from "../../projects/calls.ts";
import { shuffled } from "../../projects/grids.ts";
import { argumentText, hasRoundNumbers, literalText, tidyNumbers } from "../notation.ts";
import type { QuizTopic, TinyCase } from "../topic.ts";
import { answerUnlessObvious, numbersIn, redrawUntil, tablePicture, upTo, WHAT_IT_RETURNS } from "./parts.ts";

const STATES = upTo(3);
const BELIEFS = [
  [0.2, 0.4, 0.4],
  [0.2, 0.2, 0.6],
  [0.1, 0.4, 0.5],
  [0.1, 0.3, 0.6],
  [0.2, 0.3, 0.5],
];
const LIKELIHOODS = [0.1, 0.2, 0.4, 0.5, 0.6, 0.8];

type Moves = readonly (readonly [next: number, chance: number])[];

function drawBelief(random: Random): number[] {
  return shuffled(random.pick(BELIEFS), random);
}

/** Draws a transition model. One state's move is certain, and each other state has two equally likely moves. */
function drawMoves(random: Random): Moves[] {
  const certain = random.pick(STATES);
  return STATES.map((state) => {
    if (state === certain) return [[(state + 1) % STATES.length, 1]];
    const missed = random.pick(STATES);
    return STATES.filter((next) => next !== missed).map((next) => [next, 0.5]);
  });
}

/** Whether the likelihoods differ, and a Bayesian update with them has round numbers before and after normalizing. */
function hasRoundUpdate(belief: readonly number[], likelihoods: readonly number[]): boolean {
  const weights = belief.map((chance, state) => chance * likelihoods[state]);
  const scaled = weights.map((weight) => weight / sum(weights));
  return new Set(likelihoods).size > 1 && hasRoundNumbers(tidyNumbers([...weights, ...scaled].join(" ")));
}

/** Asks for the returned belief, unless it is one that a student could guess without doing the work. */
function beliefPrediction(obviousGuesses: readonly unknown[], language: Language): TinyCase["prediction"] {
  return {
    text: WHAT_IT_RETURNS,
    answer: ({ value }) => answerUnlessObvious(numbersIn(value), obviousGuesses, language),
  };
}

/** A sensor shows a color at each of two spots. `red` and `green` are their likelihoods, by the ghost's cell. */
function drawBayesCase(random: Random, language: Language): TinyCase {
  const { prior, red, green } = redrawUntil(
    () => ({
      prior: drawBelief(random),
      red: STATES.map(() => random.pick(LIKELIHOODS)),
      green: STATES.map(() => random.pick([0.2, 0.5, 0.8])),
    }),
    ({ prior, red, green }) => {
      const both = red.map((chance, cell) => chance * green[cell]);
      return hasRoundUpdate(prior, red) && new Set(green).size > 1 && hasRoundUpdate(prior, both);
    },
  );
  const rows = [
    { color: "red", spot: 0, chances: red },
    { color: "green", spot: 2, chances: green },
  ];
  const readings = rows.map(({ color, spot }) => ({ color, spot }));
  const entries = rows.flatMap(({ color, spot, chances }) =>
    chances.map((chance, cell) => [`${color},${spot},${cell}`, chance] as const),
  );
  return {
    args: [prior, readings, { colors: ["red", "orange", "yellow", "green"], chance: lookupTable(entries) }],
    argsText: `${literalText(prior, language)}, readings, sensor`,
    facts: ["Each row is one of the `readings`, with `sensor.chance(color, spot, cell)` for each cell."],
    picture: tablePicture(
      ["color", "spot", ...STATES.map((cell) => `cell ${cell}`)],
      rows.map(({ color, spot, chances }) => [color, spot, ...chances]),
    ),
    prediction: beliefPrediction([prior], language),
  };
}

function drawMovesCase(random: Random, language: Language): TinyCase {
  const belief = drawBelief(random);
  const moves = drawMoves(random);
  return {
    args: [belief, lookupTable(moves.entries())],
    argsText: `${literalText(belief, language)}, moves`,
    facts: ["A move is the next state and its chance."],
    picture: tablePicture(
      ["state", "moves(state)"],
      STATES.map((state) => [state, argumentText(moves[state], language)]),
    ),
    prediction: beliefPrediction([belief], language),
  };
}

function afterMoving(belief: readonly number[], moves: readonly Moves[]): number[] {
  const after = STATES.map(() => 0);
  for (const state of STATES) {
    for (const [next, chance] of moves[state]) after[next] += belief[state] * chance;
  }
  return after;
}

function drawFilterCase(random: Random, language: Language): TinyCase {
  const { prior, moves, likelihoods } = redrawUntil(
    () => ({
      prior: drawBelief(random),
      moves: drawMoves(random),
      likelihoods: shuffled(LIKELIHOODS, random).slice(0, STATES.length),
    }),
    ({ prior, moves, likelihoods }) => {
      const moved = afterMoving(prior, moves);
      return !moved.includes(0) && hasRoundUpdate(moved, likelihoods);
    },
  );
  return {
    args: [prior, [{ moves: lookupTable(moves.entries()), likelihood: lookupTable(likelihoods.entries()) }]],
    argsText: `${literalText(prior, language)}, [turn]`,
    facts: ["The table has the two methods of `turn`. A move is the next state and its chance."],
    picture: tablePicture(
      ["state", "moves", "likelihood"],
      STATES.map((state) => [state, argumentText(moves[state], language), likelihoods[state]]),
    ),
    prediction: {
      text: "What is the belief after the turn?",
      answer: ({ value }) => answerUnlessObvious(Array.isArray(value) ? numbersIn(value[0]) : null, [prior], language),
    },
  };
}

type FactorRow = readonly [assignment: Readonly<Record<string, number>>, number: number];

/** Draws some rows of a factor, in a random order. `names` has a letter for each of its two binary variables. */
function drawFactor(random: Random, names: string, rowCount: number): FactorRow[] {
  const numbers = shuffled([0.1, 0.2, 0.3, 0.4, 0.5, 0.6], random);
  const rows = upTo(4).map((bits): FactorRow => [{ [names[0]]: bits >> 1, [names[1]]: bits & 1 }, numbers[bits]]);
  return shuffled(rows, random).slice(0, rowCount);
}

/** `expected` are the numbers in the right result. Its rows may be in any order, so `flaw` compares them sorted. */
function factorCase(factors: Readonly<Record<string, readonly FactorRow[]>>, expected: readonly number[]): TinyCase {
  const numbersOf = (value: unknown): unknown[] => (Array.isArray(value) ? value.map((row) => row?.[1]) : []);
  const sorted = (numbers: readonly unknown[]): string => tidyNumbers(numbers.join(" ")).split(" ").sort().join(", ");
  const tables = Object.entries(factors).map(([title, rows]) => ({
    title,
    columns: [...Object.keys(rows[0][0]), "number"],
    rows: rows.map(([assignment, number]) => ({ cells: [...Object.values(assignment), number].map(String) })),
  }));
  return {
    args: Object.values(factors).map(verbatim),
    argsText: Object.keys(factors).join(", "),
    facts: ["Each row of a table is a pair of an assignment and a number, in this order."],
    picture: { kind: "tables", legend: "", frames: [{ caption: "", tables }] },
    prediction: {
      text: "What are the numbers in the rows that it returns, in the order of those rows?",
      answer: ({ value }) => numbersOf(value).join(", "),
    },
    describe: ({ value }) => `returns rows with the numbers [${numbersOf(value).map(String).join(", ")}]`,
    flaw: ({ value }) => (sorted(numbersOf(value)) === sorted(expected) ? null : `the numbers are ${sorted(expected)}`),
  };
}

function drawJoinCase(random: Random): TinyCase {
  const first = drawFactor(random, "ab", 3);
  const second = drawFactor(random, "bc", 3);
  const products: number[] = [];
  for (const [firstAssignment, firstNumber] of first) {
    for (const [secondAssignment, secondNumber] of second) {
      if (firstAssignment.b === secondAssignment.b) products.push(firstNumber * secondNumber);
    }
  }
  return factorCase({ first, second }, products);
}

function drawSumCase(random: Random): TinyCase {
  const factor = drawFactor(random, "ab", 4);
  const [summed, kept] = shuffled(["a", "b"], random);
  const sums = [0, 1].map((value) =>
    sum(factor.map(([assignment, number]) => (assignment[kept] === value ? number : 0))),
  );
  const tinyCase = factorCase({ factor }, sums);
  return { ...tinyCase, args: [...tinyCase.args, summed], argsText: `${tinyCase.argsText}, "${summed}"` };
}

/**
 * `question` is the id of the project's question, and `name` is the student's function. `showsTies` marks a topic on
 * which right solutions differ, as they give their results in different orders.
 */
export const TRACKING_TOPICS: readonly QuizTopic[] = [
  { question: "bayes", name: "posterior", draw: drawBayesCase },
  { question: "predict", name: "predict", draw: drawMovesCase },
  { question: "exact-filter", name: "exactFilter", draw: drawFilterCase },
  { question: "join", name: "join", showsTies: true, draw: drawJoinCase },
  { question: "sum-out", name: "sumOut", draw: drawSumCase },
];
