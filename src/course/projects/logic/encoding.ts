/**
 * Judges clauses by their models, so that any right encoding passes. Only the question's own variables are compared.
 * The others are the student's helpers, and a model counts if any values of those go with it.
 */
import * as v from "valibot";
import { causesAmong, type Failure, type Judgment, shown } from "../question.ts";
import { type Clause, LITERAL, type Literal } from "./clauses.ts";
import { Solver, TooHard } from "./solver.ts";

/** The plainest right answer to the largest case has about 2,500 literals. */
const MAX_LITERALS = 200_000;
/** Wrong clauses may have a huge number of models. Past so many, they are compared with each mistake by samples. */
const MAX_MODELS_LISTED = 200;
const SAMPLES = 40;
const MAX_CLAUSES_QUOTED = 8;
const MAX_LITERALS_QUOTED = 24;

const CLAUSES = v.array(v.array(LITERAL));

/** The variables that are true, in the order of the question's own list. */
export type Model = readonly number[];

/** Variables of which exactly one must be true, such as the places where you may be at one time. */
export interface Choice {
  readonly variables: readonly number[];
  /** As in "exactly one move at time 2". */
  readonly name: string;
  /** What to tell a student whose clauses allow none of them, or several. */
  readonly ifNone: string;
  readonly ifSeveral: string;
}

/** What one case asks of some clauses. */
export interface Specification<Slip> {
  readonly variables: readonly number[];
  readonly choices?: readonly Choice[];
  /** Wrong readings of the rules, by what to tell the student. */
  readonly slips: Readonly<Record<string, Slip>>;
  /** The models by the rules, or by a wrong reading of them. */
  models(slip?: Slip): Model[];
  /** As in "a model with ghosts on 1 and 4". */
  describe(model: Model): string;
  /** What a model means for the helpers that the starter offers. It serves only to point at a clause that is wrong. */
  helpersIn?(model: Model): Literal[];
  /** As the student wrote it, such as "at(3, 1)". */
  nameOf?(variable: number): string;
}

export interface EncodingJudgment extends Judgment {
  /** A model of the student's clauses that breaks the rules. */
  readonly wrongModel?: Model;
}

export function clausesIn(answer: unknown): Clause[] | null {
  return v.is(CLAUSES, answer) && answer.flat().length <= MAX_LITERALS ? answer : null;
}

export function literalsOf(model: Model, variables: readonly number[]): Literal[] {
  return variables.map((variable) => (model.includes(variable) ? variable : -variable));
}

/** Whether this case would show a slip, as it changes the models. */
export function exposes<Slip>(specification: Specification<Slip>, slip: Slip): boolean {
  const right = specification.models();
  const slipped = specification.models(slip);
  return right.length !== slipped.length || firstNotIn(right, slipped) !== undefined;
}

/** What some work with the solver gives, or null if the clauses are too hard for it. */
export function unlessTooHard<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooHard) return null;
    throw error;
  }
}

export function judgeEncoding<Slip>(answer: unknown, specification: Specification<Slip>): EncodingJudgment {
  const clauses = clausesIn(answer);
  if (!clauses) return { failure: misshapen(answer) };
  const tooHard = { expected: "clauses whose models can be found", got: "clauses too hard for the checker's solver" };
  return unlessTooHard(() => compareModels(clauses, specification)) ?? { failure: tooHard };
}

function misshapen(answer: unknown): Failure {
  const expected = "a list of clauses, each a list of whole numbers other than 0";
  const got = shown(answer);
  if (!Array.isArray(answer)) return { expected, got };
  if (v.is(CLAUSES, answer))
    return { expected: `${MAX_LITERALS} literals at most`, got: `${answer.flat().length} of them` };
  const flaws = {
    "You put a bare literal among the clauses. A clause is a list, even if it has only one literal.": answer.some(
      (clause) => typeof clause === "number",
    ),
    "You put a whole list of clauses in as one clause. Join the two lists.": answer.flat().some(Array.isArray),
  };
  const causes = causesAmong(flaws, Boolean);
  return { expected, got, causes, symptom: causes[0] };
}

function compareModels<Slip>(clauses: readonly Clause[], specification: Specification<Slip>): EncodingJudgment {
  const { variables, choices = [], slips, describe } = specification;
  // Models that break a choice are kept out here, and looked for last: they are far too many to list.
  const strict = [...clauses, ...choices.flatMap(exactlyOne)];
  const right = specification.models();
  const limit = right.length + MAX_MODELS_LISTED;
  const own = listModels(strict, variables, limit);
  const wrongModel = firstNotIn(right, own);
  const missing = firstNotIn(own, right);
  const differing = wrongModel ?? missing;
  if (!differing) {
    const failure = brokenChoice(clauses, choices);
    return { failure, ruledOut: () => causesAmong(slips, (slip) => exposes(specification, slip)) };
  }

  const solver = new Solver(strict);
  function fits(slip: Slip): boolean {
    const slipped = specification.models(slip);
    if (firstNotIn(slipped, own)) return false;
    if (own.length < limit) return slipped.length === own.length;
    const stride = Math.ceil(slipped.length / SAMPLES);
    return slipped.every((model, index) => index % stride > 0 || solver.solve(literalsOf(model, variables)));
  }
  const hasNoModel = own.length === 0;
  const symptom = wrongModel
    ? "Your clauses allow a model that breaks the rules."
    : `Your clauses rule out ${hasNoModel ? "every model" : "a model that keeps the rules"}.`;
  const expected = `${wrongModel ? "no" : "a"} model with ${describe(differing)}`;
  const isQuotable = clauses.length <= MAX_CLAUSES_QUOTED && clauses.flat().length <= MAX_LITERALS_QUOTED;
  const quotation = isQuotable ? `: [${clauses.map((clause) => inWords(clause, specification)).join(", ")}]` : "";
  const culprit = wrongModel ? undefined : clauseAgainst(differing, clauses, specification);
  const got = culprit ?? `clauses that ${wrongModel ? "allow it" : "rule it out"}${quotation}`;
  return { wrongModel, failure: { expected, got, symptom, causes: causesAmong(slips, fits) } };
}

/** The first clause that is false in a model, in words. There may be none, if the student's own helpers are to blame. */
function clauseAgainst<Slip>(
  model: Model,
  clauses: readonly Clause[],
  specification: Specification<Slip>,
): string | undefined {
  const { variables, helpersIn } = specification;
  const literals = new Set([...literalsOf(model, variables), ...(helpersIn?.(model) ?? [])]);
  const clause = clauses.find((each) => each.every((literal) => literals.has(-literal)));
  if (!clause) return undefined;
  if (clause.length === 0) return "the empty clause, which is never true";
  return `the clause ${inWords(clause, specification)}, which rules it out`;
}

/** A clause as the student wrote it. */
function inWords<Slip>(clause: Clause, { nameOf = String }: Specification<Slip>): string {
  const names = clause.map((literal) => (literal < 0 ? `-${nameOf(-literal)}` : nameOf(literal)));
  return `[${names.join(", ")}]`;
}

function exactlyOne({ variables }: Choice): Clause[] {
  return [variables, ...pairsOf(variables).map(([one, other]) => [-one, -other])];
}

function pairsOf(variables: readonly number[]): [number, number][] {
  return variables.flatMap((one, index) => variables.slice(0, index).map((other): [number, number] => [other, one]));
}

function listModels(clauses: readonly Clause[], variables: readonly number[], limit: number): Model[] {
  const solver = new Solver(clauses);
  const models: Model[] = [];
  while (models.length < limit && solver.solve()) {
    const model = variables.filter((variable) => solver.holds(variable));
    models.push(model);
    solver.add(literalsOf(model, variables).map((literal) => -literal));
  }
  return models;
}

function firstNotIn(known: readonly Model[], models: readonly Model[]): Model | undefined {
  const keys = new Set(known.map(String));
  return models.find((model) => !keys.has(String(model)));
}

function brokenChoice(clauses: readonly Clause[], choices: readonly Choice[]): Failure | null {
  if (choices.length === 0) return null;
  const solver = new Solver(clauses);
  const empty = choices.find(({ variables }) => solver.solve(literalsOf([], variables)));
  const crowded = choices.find(({ variables }) => pairsOf(variables).some((pair) => solver.solve(pair)));
  const broken = empty ?? crowded;
  if (!broken) return null;
  const causes = [empty?.ifNone, crowded?.ifSeveral].filter((words) => words !== undefined);
  const expected = `exactly one ${broken.name}, in every model`;
  return { expected, got: `a model with ${empty ? "none" : "two or more"}`, causes, symptom: causes[0] };
}
