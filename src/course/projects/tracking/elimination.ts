/**
 * Checks the Tracking project's question on variable elimination in a given order. The Bayes net has a ghost's cell and
 * a sensor's color reading for each turn. The student returns every factor that is made on the way, and each is judged,
 * so code that joins all the factors at once does not pass.
 */
import { verbatim } from "../calls.ts";
import { shuffled, times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import { causesAmong, formatValue, type Question, type WrongAnswer } from "../question.ts";
import {
  assignmentInWords,
  assignmentsAgree,
  differenceOf,
  type Factor,
  isFactor,
  joinAll,
  scaledFactor,
  sumOut,
  tableOf,
  type VariableAssignment,
  variablesOf,
  withoutVariables,
} from "./factors.ts";
import { GhostNet, NET_LEGEND, type NetCase, simplerNets } from "./ghost-net.ts";

const CASE_COUNT = 12;
const MAX_TURNS = 3;
const CHANCE_OF_OBSERVING = 0.75;

/** One problem to solve: the distribution of the query variable, given the evidence. */
interface InferenceProblem {
  readonly net: GhostNet;
  readonly factors: readonly Factor[];
  readonly evidence: VariableAssignment;
  readonly query: string;
  /** The variables to eliminate, in order. */
  readonly order: readonly string[];
}

/** The ways in which an elimination can differ from the right one. */
interface Mistake {
  readonly ignoresEvidence?: boolean;
  readonly joinsEverything?: boolean;
  readonly scalesEveryFactor?: boolean;
  readonly answersWithLastFactor?: boolean;
  readonly leavesAnswerUnscaled?: boolean;
}

/** Known mistakes, by the message that the student gets. */
const MISTAKES: Readonly<Record<string, Mistake>> = {
  "You never use the evidence. Leave out the rows that disagree with it.": { ignoresEvidence: true },
  "You join all the factors. Join only those that mention the variable.": { joinsEverything: true },
  "You scale every factor. Scale only the answer.": { scalesEveryFactor: true },
  "Your answer uses only the last factor that you made. Join all the factors that are left.": {
    answersWithLastFactor: true,
  },
  "You do not scale the answer to sum to 1.": { leavesAnswerUnscaled: true },
};

/** The problem of a test case. The first color is always observed, and each later one usually is. */
function problemOf(testCase: NetCase): InferenceProblem {
  const net = new GhostNet(testCase);
  const { names, random } = net;
  const observed = names.filter(
    (name) => name === "color1" || (name.startsWith("color") && random.next() < CHANCE_OF_OBSERVING),
  );
  const hidden = names.filter((name) => !observed.includes(name));
  const [query, ...order] = shuffled(hidden, random);
  return { net, factors: names.map((name) => net.factorOf(name)), evidence: net.drawEvidence(observed), query, order };
}

/** The factor that is made for each variable of the order, and then the answer. */
function eliminate({ factors, evidence, order }: InferenceProblem, mistake: Mistake = {}): Factor[] {
  const fitsEvidence = (assignment: VariableAssignment): boolean =>
    mistake.ignoresEvidence || assignmentsAgree(assignment, evidence);
  let left: Factor[] = factors.map((factor) => factor.filter(([assignment]) => fitsEvidence(assignment)));
  const made = order.map((variable) => {
    const used = left.filter((factor) => mistake.joinsEverything || variablesOf(factor).includes(variable));
    const summed = sumOut(joinAll(used), variable);
    const result = mistake.scalesEveryFactor ? scaledFactor(summed) : summed;
    left = [...left.filter((factor) => !used.includes(factor)), result];
    return result;
  });
  const answer = joinAll(mistake.answersWithLastFactor ? made.slice(-1) : left);
  return [...made, mistake.leavesAnswerUnscaled ? answer : scaledFactor(answer)];
}

/** A student may keep or drop the observed variables, so we drop them from every row that agrees with the evidence. */
function withoutEvidence(factor: Factor, evidence: VariableAssignment): Factor {
  const observed = Object.keys(evidence);
  return factor.map(([assignment, number]) => [
    assignmentsAgree(assignment, evidence) ? withoutVariables(assignment, observed) : assignment,
    number,
  ]);
}

function titleOf({ order, query }: InferenceProblem, step: number): string {
  return step < order.length ? `the factor made by eliminating ${order[step]}` : `the answer for ${query}`;
}

function firstFailure(
  problem: InferenceProblem,
  studentFactors: readonly Factor[],
  mistake?: Mistake,
): WrongAnswer | null {
  const { evidence } = problem;
  for (const [step, factor] of eliminate(problem, mistake).entries()) {
    const difference = differenceOf(withoutEvidence(studentFactors[step], evidence), withoutEvidence(factor, evidence));
    if (difference) return { ...difference, expected: `${difference.expected}, in ${titleOf(problem, step)}` };
  }
  return null;
}

function pictureOf(problem: InferenceProblem, studentFactors: readonly Factor[]): Picture {
  const { net, evidence, query } = problem;
  const frames = eliminate(problem).map((right, step) => ({
    caption: `This is ${titleOf(problem, step)}.`,
    tables: [
      tableOf("Yours", withoutEvidence(studentFactors[step], evidence)),
      tableOf("The right one", withoutEvidence(right, evidence)),
    ],
  }));
  const legend = "Your factors, in order. The observed variables are left out here.";
  return { kind: "several", pictures: [net.picture(evidence, query), { kind: "tables", legend, frames }] };
}

/**
 * The question is in the second of the project's two parts. `show` writes a case for the student, `simpler` shrinks one
 * that fails, and `judge` calls the student's code through `ask`. `verbatim` passes data to it as plain JSON.
 */
export const elimination: Question<NetCase> = {
  id: "elimination",
  title: "Variable elimination",
  points: 3,
  part: 2,
  legend: NET_LEGEND,
  cases: (random) =>
    times(CASE_COUNT, (index) => ({
      cells: 3,
      turns: 1 + Math.floor((MAX_TURNS * index) / CASE_COUNT),
      seed: random.below(2 ** 31),
    })),
  show(testCase) {
    const { net, evidence, query, order } = problemOf(testCase);
    return [
      `net: ${net.names.join(", ")}, with ${testCase.cells} cells`,
      `evidence: ${assignmentInWords(evidence)}`,
      `order: ${order.join(", ")}`,
      `query: ${query}`,
    ];
  },
  simpler: simplerNets,
  async judge(testCase, ask) {
    const problem = problemOf(testCase);
    const { factors, evidence, order } = problem;
    const [studentFactors] = (await ask({ name: "eliminate", calls: [[verbatim(factors), verbatim(evidence), order]] }))
      .values;
    if (
      !Array.isArray(studentFactors) ||
      studentFactors.length !== order.length + 1 ||
      !studentFactors.every(isFactor)
    ) {
      const expected = `a list of ${order.length + 1} factors: one for each variable in the order, and then the answer`;
      return { failure: { expected, got: formatValue(studentFactors) } };
    }

    const picture = (): Picture => pictureOf(problem, studentFactors);
    const fits = (mistake: Mistake): boolean => firstFailure(problem, studentFactors, mistake) === null;
    const failure = firstFailure(problem, studentFactors);
    // `causes` are the known mistakes that would give this answer, and `ruledOut` gives those that would not.
    if (!failure) return { picture, ruledOut: () => causesAmong(MISTAKES, (mistake) => !fits(mistake)) };
    return { picture, failure: { ...failure, causes: causesAmong(MISTAKES, fits) } };
  },
};
