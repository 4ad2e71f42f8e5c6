/** Variable elimination in a given order. Each factor on the way is judged, so joining everything does not pass. */
import { verbatim } from "../calls.ts";
import { shuffled, times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import { causesAmong, type Failure, type Question, shown } from "../question.ts";
import {
  type Assignment,
  agree,
  differenceOf,
  type Factor,
  inWords,
  isFactor,
  joinAll,
  scaledFactor,
  sumOut,
  tableOf,
  variablesOf,
  without,
} from "./factors.ts";
import { GhostNet, NET_LEGEND, type NetCase, simplerNets } from "./ghost-net.ts";

const CASES = 12;

interface Inference {
  readonly net: GhostNet;
  readonly factors: readonly Factor[];
  readonly evidence: Assignment;
  readonly query: string;
  readonly order: readonly string[];
}

/** The ways in which an elimination can differ from the right one. */
interface Method {
  readonly ignoresEvidence?: boolean;
  readonly joinsEverything?: boolean;
  readonly scalesEveryFactor?: boolean;
  readonly answersWithLastFactor?: boolean;
  readonly leavesAnswerUnscaled?: boolean;
}

const MISTAKES: Readonly<Record<string, Method>> = {
  "You never use the evidence. Leave out the rows that disagree with it.": { ignoresEvidence: true },
  "You join all the factors. Join only those that mention the variable.": { joinsEverything: true },
  "You scale every factor. Scale only the answer.": { scalesEveryFactor: true },
  "Your answer uses only the last factor that you made. Join all the factors that are left.": {
    answersWithLastFactor: true,
  },
  "You do not scale the answer to sum to 1.": { leavesAnswerUnscaled: true },
};

/** The first color is always observed, and each later one usually is. */
function inferenceOf(example: NetCase): Inference {
  const net = new GhostNet(example);
  const { names, random } = net;
  const observed = names.filter((name) => name === "color1" || (name.startsWith("color") && random.next() < 0.75));
  const hidden = names.filter((name) => !observed.includes(name));
  const [query, ...order] = shuffled(hidden, random);
  return { net, factors: names.map((name) => net.factorOf(name)), evidence: net.drawEvidence(observed), query, order };
}

/** The factor that is made for each variable of the order, and then the answer. */
function eliminate({ factors, evidence, order }: Inference, method: Method = {}): Factor[] {
  const fitsEvidence = (assignment: Assignment): boolean => method.ignoresEvidence || agree(assignment, evidence);
  let left: Factor[] = factors.map((factor) => factor.filter(([assignment]) => fitsEvidence(assignment)));
  const made = order.map((variable) => {
    const used = left.filter((factor) => method.joinsEverything || variablesOf(factor).includes(variable));
    const summed = sumOut(joinAll(used), variable);
    const result = method.scalesEveryFactor ? scaledFactor(summed) : summed;
    left = [...left.filter((factor) => !used.includes(factor)), result];
    return result;
  });
  const answer = joinAll(method.answersWithLastFactor ? made.slice(-1) : left);
  return [...made, method.leavesAnswerUnscaled ? answer : scaledFactor(answer)];
}

/** A student may keep or drop the observed variables, so we drop them from every row that agrees with the evidence. */
function withoutEvidence(factor: Factor, evidence: Assignment): Factor {
  const observed = Object.keys(evidence);
  return factor.map(([assignment, number]) => [
    agree(assignment, evidence) ? without(assignment, observed) : assignment,
    number,
  ]);
}

function titleOf({ order, query }: Inference, step: number): string {
  return step < order.length ? `the factor made by eliminating ${order[step]}` : `the answer for ${query}`;
}

function firstFailure(inference: Inference, own: readonly Factor[], method?: Method): Failure | null {
  const { evidence } = inference;
  for (const [step, factor] of eliminate(inference, method).entries()) {
    const difference = differenceOf(withoutEvidence(own[step], evidence), withoutEvidence(factor, evidence));
    if (difference) return { ...difference, expected: `${difference.expected}, in ${titleOf(inference, step)}` };
  }
  return null;
}

function pictureOf(inference: Inference, own: readonly Factor[]): Picture {
  const { net, evidence, query } = inference;
  const frames = eliminate(inference).map((right, step) => ({
    caption: `This is ${titleOf(inference, step)}.`,
    tables: [
      tableOf("Yours", withoutEvidence(own[step], evidence)),
      tableOf("The right one", withoutEvidence(right, evidence)),
    ],
  }));
  const legend = "Your factors, in order. The observed variables are left out here.";
  return { kind: "several", pictures: [net.picture(evidence, query), { kind: "tables", legend, frames }] };
}

export const elimination: Question<NetCase> = {
  id: "elimination",
  title: "Variable elimination",
  points: 3,
  part: 2,
  legend: NET_LEGEND,
  cases: (random) =>
    times(CASES, (index) => ({ cells: 3, turns: 1 + Math.floor((3 * index) / CASES), seed: random.below(2 ** 31) })),
  show(example) {
    const { net, evidence, query, order } = inferenceOf(example);
    return [
      `net: ${net.names.join(", ")}, with ${example.cells} cells`,
      `evidence: ${inWords(evidence)}`,
      `order: ${order.join(", ")}`,
      `query: ${query}`,
    ];
  },
  simpler: simplerNets,
  async judge(example, ask) {
    const inference = inferenceOf(example);
    const { factors, evidence, order } = inference;
    const [own] = (await ask({ name: "eliminate", calls: [[verbatim(factors), verbatim(evidence), order]] })).values;
    if (!Array.isArray(own) || own.length !== order.length + 1 || !own.every(isFactor)) {
      const expected = `a list of ${order.length + 1} factors: one for each variable in the order, and then the answer`;
      return { failure: { expected, got: shown(own) } };
    }

    const picture = (): Picture => pictureOf(inference, own);
    const fits = (method: Method): boolean => firstFailure(inference, own, method) === null;
    const failure = firstFailure(inference, own);
    if (!failure) return { picture, ruledOut: () => causesAmong(MISTAKES, (method) => !fits(method)) };
    return { picture, failure: { ...failure, causes: causesAmong(MISTAKES, fits) } };
  },
};
