/**
 * Judges the clauses that a student of the Logic project writes for a problem. It compares their models (the
 * assignments that satisfy them) with the right ones, so any right encoding passes. Only the question's own variables
 * are compared. Any others are helper variables, and a model counts if some values of the helpers go with it.
 *
 * A failure's `symptom` says what is wrong with the answer, and its `causes` are the known mistakes that would give it.
 * A pass lists as `ruledOut` the mistakes that would have failed.
 */
import * as v from "valibot";
import { causesAmong, formatValue, type Judgment, type WrongAnswer } from "../question.ts";
import { type Clause, LITERAL, type Literal } from "./clauses.ts";
import { Solver, TooHardError } from "./solver.ts";

/** The limit on an answer's size. The plainest right answer to the largest case has about 2,500 literals. */
const MAX_LITERALS = 200_000;
/** Wrong clauses may have a huge number of models, so only this many more than the right number are listed. */
const MAX_EXTRA_MODELS = 200;
/** When that list is cut short, this many models of each known mistake are tried on the clauses instead. */
const MODELS_SAMPLED = 40;
const MAX_CLAUSES_QUOTED = 8;
const MAX_LITERALS_QUOTED = 24;

const CLAUSES = v.array(v.array(LITERAL));

/** The variables that are true, in the order of the question's own list. */
export type Model = readonly number[];

/** Variables of which exactly one must be true, such as the places where you may be at one time. */
export interface ExactlyOneGroup {
  readonly variables: readonly number[];
  /** What is chosen, such as "move at time 2". A message puts "exactly one" before it. */
  readonly name: string;
  /** What to tell a student whose clauses allow none of them, or several. */
  readonly ifNone: string;
  readonly ifSeveral: string;
}

/** What the clauses for one test case must mean. */
export interface Specification<Mistake> {
  /** The question's own variables. */
  readonly variables: readonly number[];
  readonly groups?: readonly ExactlyOneGroup[];
  /** Known mistakes, by the message that the student gets. Each is a wrong reading of the rules. */
  readonly mistakes: Readonly<Record<string, Mistake>>;
  /** The models by the rules, or by a wrong reading of them. */
  models(mistake?: Mistake): Model[];
  /** Puts a model into words that can follow "a model with", such as "ghosts on 1 and 4". */
  describe(model: Model): string;
  /**
   * The values, in a model, of the helper variables that the student's starter file offers. They serve only to point at
   * a wrong clause.
   */
  helpersIn?(model: Model): Literal[];
  /** A variable as the student wrote it, such as "at(3, 1)". */
  nameOf?(variable: number): string;
}

export interface EncodingJudgment extends Judgment {
  /** A model of the student's clauses that breaks the rules. */
  readonly wrongModel?: Model;
}

/** The student's answer as clauses, or null if it has another shape or is too large. */
export function clausesIn(answer: unknown): Clause[] | null {
  return v.is(CLAUSES, answer) && answer.flat().length <= MAX_LITERALS ? answer : null;
}

/** A model with its false variables spelled out, as negative literals. */
export function literalsOf(model: Model, variables: readonly number[]): Literal[] {
  return variables.map((variable) => (model.includes(variable) ? variable : -variable));
}

/** Whether this case would show a mistake, because the mistake changes the models. */
export function exposes<Mistake>(specification: Specification<Mistake>, mistake: Mistake): boolean {
  const right = specification.models();
  const mistakenModels = specification.models(mistake);
  return right.length !== mistakenModels.length || firstNotIn(right, mistakenModels) !== undefined;
}

/** What some work with the solver gives, or null if the clauses are too hard for it. */
export function unlessTooHard<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooHardError) return null;
    throw error;
  }
}

export function judgeEncoding<Mistake>(answer: unknown, specification: Specification<Mistake>): EncodingJudgment {
  const clauses = clausesIn(answer);
  if (!clauses) return { failure: wrongShape(answer) };
  const tooHard = { expected: "clauses whose models can be found", got: "clauses too hard for the checker's solver" };
  return unlessTooHard(() => compareModels(clauses, specification)) ?? { failure: tooHard };
}

function wrongShape(answer: unknown): WrongAnswer {
  const expected = "a list of clauses, each a list of whole numbers other than 0";
  const got = formatValue(answer);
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

function compareModels<Mistake>(clauses: readonly Clause[], specification: Specification<Mistake>): EncodingJudgment {
  const { variables, groups = [], mistakes, describe } = specification;
  // Models that break an exactly-one group are kept out here, and looked for last: they are far too many to list.
  const strict = [...clauses, ...groups.flatMap(exactlyOne)];
  const right = specification.models();
  const limit = right.length + MAX_EXTRA_MODELS;
  const studentModels = listModels(strict, variables, limit);
  const wrongModel = firstNotIn(right, studentModels);
  const missing = firstNotIn(studentModels, right);
  const differing = wrongModel ?? missing;
  if (!differing) {
    const failure = brokenGroup(clauses, groups);
    return { failure, ruledOut: () => causesAmong(mistakes, (mistake) => exposes(specification, mistake)) };
  }

  const solver = new Solver(strict);
  /** Whether the student's clauses have the models that this mistake would give. */
  function fits(mistake: Mistake): boolean {
    const mistakenModels = specification.models(mistake);
    if (firstNotIn(mistakenModels, studentModels)) return false;
    if (studentModels.length < limit) return mistakenModels.length === studentModels.length;
    const stride = Math.ceil(mistakenModels.length / MODELS_SAMPLED);
    return mistakenModels.every((model, index) => index % stride > 0 || solver.solve(literalsOf(model, variables)));
  }
  const ruledOutModels = studentModels.length === 0 ? "every model" : "a model that keeps the rules";
  const symptom = wrongModel
    ? "Your clauses allow a model that breaks the rules."
    : `Your clauses rule out ${ruledOutModels}.`;
  const expected = `${wrongModel ? "no" : "a"} model with ${describe(differing)}`;
  const isQuotable = clauses.length <= MAX_CLAUSES_QUOTED && clauses.flat().length <= MAX_LITERALS_QUOTED;
  const quotation = isQuotable ? `: [${clauses.map((clause) => inWords(clause, specification)).join(", ")}]` : "";
  const culprit = wrongModel ? undefined : clauseAgainst(differing, clauses, specification);
  const got = culprit ?? `clauses that ${wrongModel ? "allow it" : "rule it out"}${quotation}`;
  return { wrongModel, failure: { expected, got, symptom, causes: causesAmong(mistakes, fits) } };
}

/**
 * The first clause that is false in a model, in words. There may be none, if the student's helper variables are to
 * blame.
 */
function clauseAgainst<Mistake>(
  model: Model,
  clauses: readonly Clause[],
  specification: Specification<Mistake>,
): string | undefined {
  const { variables, helpersIn } = specification;
  const literals = new Set([...literalsOf(model, variables), ...(helpersIn?.(model) ?? [])]);
  const clause = clauses.find((each) => each.every((literal) => literals.has(-literal)));
  if (!clause) return undefined;
  if (clause.length === 0) return "the empty clause, which is never true";
  return `the clause ${inWords(clause, specification)}, which rules it out`;
}

/** A clause as the student wrote it. */
function inWords<Mistake>(clause: Clause, { nameOf = String }: Specification<Mistake>): string {
  const names = clause.map((literal) => (literal < 0 ? `-${nameOf(-literal)}` : nameOf(literal)));
  return `[${names.join(", ")}]`;
}

function exactlyOne({ variables }: ExactlyOneGroup): Clause[] {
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

/** The failure of clauses that let a group have no true variable or several, or null if they do not. */
function brokenGroup(clauses: readonly Clause[], groups: readonly ExactlyOneGroup[]): WrongAnswer | null {
  if (groups.length === 0) return null;
  const solver = new Solver(clauses);
  const empty = groups.find(({ variables }) => solver.solve(literalsOf([], variables)));
  const crowded = groups.find(({ variables }) => pairsOf(variables).some((pair) => solver.solve(pair)));
  const broken = empty ?? crowded;
  if (!broken) return null;
  const causes = [empty?.ifNone, crowded?.ifSeveral].filter((words) => words !== undefined);
  const expected = `exactly one ${broken.name}, in every model`;
  return { expected, got: `a model with ${empty ? "none" : "two or more"}`, causes, symptom: causes[0] };
}
