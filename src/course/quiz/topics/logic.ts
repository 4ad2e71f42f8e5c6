/**
 * What `project quiz` can ask about a student's own code for the Logic project. Each topic draws a sentence, clauses or
 * constraints that are small enough to work by hand.
 */
import * as v from "valibot";
import type { Random } from "../../../core/random.ts";
import type { Language } from "../../../guests/code.ts";
import { verbatim } from "../../projects/calls.ts";
import { shuffled } from "../../projects/grids.ts";
import { argumentText, literal } from "../notation.ts";
import type { TinyCase, Topic } from "../topic.ts";
import { drawUntil, numbersIn, tablePicture, unlessAmong, upTo, WHAT_IT_RETURNS } from "./parts.ts";

const VARIABLES = [1, 2, 3];
const CLAUSES = v.array(v.array(v.number()));
/** Each way to make the variables true or false, as its true literals. */
const MODELS = upTo(2 ** VARIABLES.length).map((bits) =>
  VARIABLES.map((each, at) => ((bits >> at) & 1 ? each : -each)),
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
    facts: [`\`sentence\` is \`${literal(sentence, language)}\`.`, `\`model\` is \`${literal(model, language)}\`.`],
  };
}

function countingTopic(name: string, count: number, isAllowed: (trueCount: number) => boolean): Topic {
  function draw(random: Random, language: Language): TinyCase {
    const literals = drawLiterals(random, VARIABLES.length);
    return {
      args: [count, literals],
      argsText: `${count}, ${literal(literals, language)}`,
      facts: [],
      prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => unlessAmong(value, [], language) },
      flaw({ value }) {
        // Clauses with helper variables are not judged here.
        if (!v.is(CLAUSES, value) || value.flat().some((each) => !VARIABLES.includes(Math.abs(each)))) return null;
        const trueCountIn = (model: number[]): number => literals.filter((each) => model.includes(each)).length;
        const wrong = MODELS.find((model) => holds(value, model) !== isAllowed(trueCountIn(model)));
        return wrong ? `its clauses ${holds(value, wrong) ? "allow" : "forbid"} the model ${wrong.join(", ")}` : null;
      },
    };
  }
  return { question: "counting", name, draw };
}

/** No clause is a unit and no literal is pure, so a solver must guess. There are two models, so its order shows. */
function drawClauses(random: Random): number[][] {
  return drawUntil(
    () => upTo(4).map(() => drawLiterals(random, 2)),
    (clauses) =>
      new Set(clauses.flat()).size === 2 * VARIABLES.length &&
      new Set(clauses.map((clause) => clause.toSorted().join())).size === clauses.length &&
      MODELS.filter((model) => holds(clauses, model)).length === 2,
  );
}

function drawSatisfyCase(random: Random, language: Language): TinyCase {
  const clauses = drawClauses(random);
  const literalsIn = (value: unknown): number[] | undefined =>
    numbersIn(value)?.sort((a, b) => Math.abs(a) - Math.abs(b));
  return {
    args: [verbatim(clauses)],
    argsText: "clauses",
    facts: [`\`clauses\` is \`${literal(clauses, language)}\`.`],
    prediction: {
      text: "These clauses have two models. Which literals does it return, in any order?",
      answer: ({ value }) => unlessAmong(literalsIn(value) ?? null, [VARIABLES], language),
    },
    flaw({ value }) {
      const literals = literalsIn(value);
      if (!literals) return "the clauses have a model";
      if (literals.some((each) => literals.includes(-each))) return "a variable cannot be both true and false";
      const open = clauses.find((clause) => clause.every((each) => literals.includes(-each)));
      return open ? `its answer makes the clause ${literal(open, language)} false` : null;
    },
  };
}

/** Two ghosts and one rule, which takes a cell from each. */
function drawArcsCase(random: Random, language: Language): TinyCase {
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
    argsText: `${literal(domains, language)}, [rule]`,
    facts: [`\`rule.pairs\` is \`${argumentText(pairs, language)}\`.`],
    picture: tablePicture(["rule.first", "rule.second"], [[0, 1]]),
    prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => unlessAmong(value, [domains], language) },
  };
}

export const LOGIC_TOPICS: readonly Topic[] = [
  { question: "truth", name: "isTrue", draw: drawTruthCase },
  countingTopic("atMost", 1, (trueCount) => trueCount <= 1),
  countingTopic("atLeast", 2, (trueCount) => trueCount >= 2),
  { question: "dpll", name: "satisfy", showsTies: true, draw: drawSatisfyCase },
  { question: "arc-consistency", name: "makeConsistent", draw: drawArcsCase },
];
