/**
 * The topics of a quiz on a student's own code for the Logic project. A topic names one of the student's functions, and
 * draws random inputs (cases) for it that are small enough to work by hand.
 *
 * A case has `args` for the call, where `verbatim` passes data as plain JSON, and `argsText` and `facts` to show them
 * to the student. `prediction` asks what the call returns. A quiz may also change a line of the code, and `flaw` then
 * says why the new result is wrong, or gives null if it may be right.
 *
 * A variable is a positive number, and its negation is the negative one. A clause is a list of such literals.
 */
import * as v from "valibot";
import type { Random } from "../../../core/random.ts";
import type { Language } from "../../../guests/code.ts";
import { verbatim } from "../../projects/calls.ts";
import { shuffled } from "../../projects/grids.ts";
import { argumentText, literalText } from "../notation.ts";
import type { QuizTopic, TinyCase } from "../topic.ts";
import { answerUnlessObvious, numbersIn, redrawUntil, tablePicture, upTo, WHAT_IT_RETURNS } from "./parts.ts";

const VARIABLES = [1, 2, 3];
/** `answerUnlessObvious` takes a list of answers that are too easy to guess, and gives null for those. */
const NO_OBVIOUS_GUESSES: readonly unknown[] = [];
const CLAUSES = v.array(v.array(v.number()));
/** Each way to make the variables true or false, as its true literals. */
const MODELS = upTo(2 ** VARIABLES.length).map((bits) =>
  VARIABLES.map((variable, index) => ((bits >> index) & 1 ? variable : -variable)),
);

type Clauses = readonly (readonly number[])[];

function holds(clauses: Clauses, literals: readonly number[]): boolean {
  return clauses.every((clause) => clause.some((each) => literals.includes(each)));
}

function drawLiterals(random: Random, count: number): number[] {
  return shuffled(VARIABLES, random)
    .slice(0, count)
    .map((variable) => random.pick([variable, -variable]));
}

/** The answer is only true or false, so there is no prediction. */
function drawTruthCase(random: Random, language: Language): TinyCase {
  const [p, q, r] = shuffled(["p", "q", "r"], random);
  const [outer, left, right] = shuffled(["and", "or", "implies", "iff"], random);
  const sentence = [outer, [left, p, ["not", q]], [right, q, r]];
  const [first, second, third] = shuffled([true, false, random.pick([true, false])], random);
  const model = { p: first, q: second, r: third };
  return {
    args: [verbatim(sentence), verbatim(model)],
    argsText: "sentence, model",
    facts: [
      `\`sentence\` is \`${literalText(sentence, language)}\`.`,
      `\`model\` is \`${literalText(model, language)}\`.`,
    ],
  };
}

/** The student's function writes clauses that allow at most, or at least, `count` of some literals to be true. */
function countingTopic(name: string, count: number, isAllowed: (trueCount: number) => boolean): QuizTopic {
  function draw(random: Random, language: Language): TinyCase {
    const literals = drawLiterals(random, VARIABLES.length);
    return {
      args: [count, literals],
      argsText: `${count}, ${literalText(literals, language)}`,
      facts: [],
      prediction: {
        text: WHAT_IT_RETURNS,
        answer: ({ value }) => answerUnlessObvious(value, NO_OBVIOUS_GUESSES, language),
      },
      flaw({ value }) {
        // Clauses with helper variables are not judged here.
        if (!v.is(CLAUSES, value) || value.flat().some((each) => !VARIABLES.includes(Math.abs(each)))) return null;
        const trueCountIn = (model: number[]): number => literals.filter((each) => model.includes(each)).length;
        const wrong = MODELS.find((model) => holds(value, model) !== isAllowed(trueCountIn(model)));
        if (!wrong) return null;
        return `its clauses ${holds(value, wrong) ? "allow" : "forbid"} the model ${wrong.join(", ")}`;
      },
    };
  }
  return { question: "counting", name, draw };
}

/**
 * No clause is a unit and no literal is pure, so a solver must guess. The clauses have two models, so the one that a
 * solver finds shows the order of its guesses.
 */
function drawClauses(random: Random): number[][] {
  function isSuitable(clauses: Clauses): boolean {
    const hasEveryLiteral = new Set(clauses.flat()).size === 2 * VARIABLES.length;
    const areDistinct = new Set(clauses.map((clause) => clause.toSorted().join())).size === clauses.length;
    const modelCount = MODELS.filter((model) => holds(clauses, model)).length;
    return hasEveryLiteral && areDistinct && modelCount === 2;
  }
  return redrawUntil(() => upTo(4).map(() => drawLiterals(random, 2)), isSuitable);
}

function drawSatisfyCase(random: Random, language: Language): TinyCase {
  const clauses = drawClauses(random);
  const literalsIn = (value: unknown): number[] | undefined =>
    numbersIn(value)?.sort((a, b) => Math.abs(a) - Math.abs(b));
  return {
    args: [verbatim(clauses)],
    argsText: "clauses",
    facts: [`\`clauses\` is \`${literalText(clauses, language)}\`.`],
    prediction: {
      text: "These clauses have two models. Which literals does it return, in any order?",
      answer: ({ value }) => answerUnlessObvious(literalsIn(value) ?? null, [VARIABLES], language),
    },
    flaw({ value }) {
      const literals = literalsIn(value);
      if (!literals) return "the clauses have a model";
      if (literals.some((each) => literals.includes(-each))) return "a variable cannot be both true and false";
      const falseClause = clauses.find((clause) => clause.every((each) => literals.includes(-each)));
      return falseClause ? `its answer makes the clause ${literalText(falseClause, language)} false` : null;
    },
  };
}

/** Two ghosts have three possible cells each. One rule lists the allowed pairs, and so removes cells from both. */
function drawArcConsistencyCase(random: Random, language: Language): TinyCase {
  const [a, b, c, d] = shuffled([1, 2, 3, 4], random);
  const domains = [[a, b, c].sort(), [b, c, d].sort()];
  const pairs = shuffled(
    [
      [a, b],
      [c, random.pick([b, d])],
      [b, a],
    ],
    random,
  );
  return {
    args: [verbatim(domains), [{ first: 0, second: 1, pairs }]],
    argsText: `${literalText(domains, language)}, [rule]`,
    facts: [`\`rule.pairs\` is \`${argumentText(pairs, language)}\`.`],
    picture: tablePicture(["rule.first", "rule.second"], [[0, 1]]),
    prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => answerUnlessObvious(value, [domains], language) },
  };
}

/**
 * `question` is the id of the project's question, and `name` is the student's function. `showsTies` means that right
 * solutions give different answers, as they break ties in different orders.
 */
export const LOGIC_TOPICS: readonly QuizTopic[] = [
  { question: "truth", name: "isTrue", draw: drawTruthCase },
  countingTopic("atMost", 1, (trueCount) => trueCount <= 1),
  countingTopic("atLeast", 2, (trueCount) => trueCount >= 2),
  { question: "dpll", name: "satisfy", showsTies: true, draw: drawSatisfyCase },
  { question: "arc-consistency", name: "makeConsistent", draw: drawArcConsistencyCase },
];
