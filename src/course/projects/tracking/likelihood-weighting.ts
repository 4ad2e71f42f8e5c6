/**
 * Checks the Tracking project's question on likelihood weighting, in a Bayes net of a hidden ghost's cells and a
 * sensor's color readings. The student returns pairs of a sample and its weight, which have the shape of a `Factor`.
 * Every weight is checked exactly, and the sampling is checked by how often each value comes up.
 */
import { sum } from "../../../inference/distribution.ts";
import { dictionary, lookupTable, seededRandom } from "../calls.ts";
import { times } from "../grids.ts";
import type { Picture, PictureOf } from "../pictures.ts";
import { causesAmong, formatValue, type Question, type WrongAnswer } from "../question.ts";
import {
  assignmentInWords,
  assignmentsAgree,
  type Factor,
  isFactor,
  isNear,
  joinAll,
  type VariableAssignment,
} from "./factors.ts";
import { GhostNet, type NetCase, type NetVariable, simplerNets } from "./ghost-net.ts";

const SAMPLES = 1000;
/**
 * How far a value's share of the samples may be from the mean of the chances that it had in them. By Azuma's bound, a
 * right sampler is farther with a chance of 2 exp(−2 × 1000 × 0.09²), which is under 2 in ten million.
 */
const MAX_SHARE_ERROR = 0.09;
const CELLS = 4;
/** The chart of the estimate has a point after every so many samples. */
const SAMPLES_IN_A_POINT = 10;

interface SamplingCase extends NetCase {
  /** The variables that are observed besides the colors, if the net has them. */
  readonly alsoObserved: readonly string[];
}

/**
 * The test cases. One that observes a variable with children shows whether they are drawn from its observed value.
 * "ghost2" is the ghost's cell on turn 2, and "sensor" is a parent of the color readings.
 */
const PLANS = [
  { turns: 1, alsoObserved: [] },
  { turns: 2, alsoObserved: ["sensor"] },
  { turns: 3, alsoObserved: ["ghost2"] },
  { turns: 3, alsoObserved: [] },
];

interface SamplingProblem {
  readonly net: GhostNet;
  readonly evidence: VariableAssignment;
}

function problemOf(testCase: SamplingCase): SamplingProblem {
  const net = new GhostNet(testCase);
  const observed = net.names.filter((name) => name.startsWith("color") || testCase.alsoObserved.includes(name));
  return { net, evidence: net.drawEvidence(observed) };
}

function variableForStudent(net: GhostNet, { name, parents, values, chances }: NetVariable): object {
  const entries = net.assignmentsOf(parents).map((given) => {
    const outcomes = chances(given).map((each, index) => [values[index], each]);
    return [parents.map((parent) => given[parent]).join(), outcomes] as const;
  });
  return { name, parents, chances: lookupTable(entries) };
}

/** The chance of a variable's value in a sample, given its parents there. */
function chanceIn(sample: VariableAssignment, { name, values, chances }: NetVariable): number {
  return chances(sample)[values.indexOf(sample[name])];
}

function product(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total * number, 1);
}

/** A sample's weight, from the chances of its observed variables and from those of all its variables. */
type Weighing = (observed: readonly number[], all: readonly number[]) => number;

const RIGHT_WEIGHING: Weighing = (observed) => product(observed);

/** Known mistakes, by the message that the student gets. */
const MISTAKES: Readonly<Record<string, Weighing>> = {
  "You give every sample the weight 1.": () => 1,
  "You weigh by every variable. One that was drawn has had its chance already, so weigh by the observed ones only.": (
    _,
    all,
  ) => product(all),
  "You weigh by the last observed variable only. Multiply the chances of them all.": (observed) =>
    observed[observed.length - 1],
};

function weightOf({ net, evidence }: SamplingProblem, sample: VariableAssignment, weighing = RIGHT_WEIGHING): number {
  const all = net.variables.map((variable) => chanceIn(sample, variable));
  const observed = all.filter((_, index) => net.variables[index].name in evidence);
  return weighing(observed, all);
}

/** A failure if there is a sample that no right sampler could give, whatever its weight. */
function impossibleSample({ net, evidence }: SamplingProblem, samples: Factor): WrongAnswer | null {
  for (const [sample] of samples) {
    for (const variable of net.variables) {
      const { name, values } = variable;
      if (!values.includes(sample[name]))
        return { expected: `one of ${formatValue(values)} for ${name}`, got: assignmentInWords(sample) };
      if (name in evidence && sample[name] !== evidence[name]) {
        const symptom = "A sample disagrees with the evidence.";
        return { expected: `${name} = ${evidence[name]} in every sample`, got: assignmentInWords(sample), symptom };
      }
      if (!(name in evidence) && chanceIn(sample, variable) === 0) {
        const symptom = "A sample has a value that its parents rule out.";
        return { expected: `a value of ${name} that has a chance`, got: assignmentInWords(sample), symptom };
      }
    }
  }
  return null;
}

function wrongWeight(problem: SamplingProblem, samples: Factor, weighing?: Weighing): WrongAnswer | null {
  const wrong = samples.find(([sample, weight]) => !isNear(weight, weightOf(problem, sample, weighing)));
  if (!wrong) return null;
  const [sample, weight] = wrong;
  return {
    expected: `the weight ${formatValue(weightOf(problem, sample))} for ${assignmentInWords(sample)}`,
    got: formatValue(weight),
  };
}

/** A failure if some value comes up much more or less often than its chances say. */
function wrongShare({ net, evidence }: SamplingProblem, samples: Factor): WrongAnswer | null {
  for (const { name, values, chances } of net.variables) {
    if (name in evidence) continue;
    const chancesBySample = samples.map(([sample]) => chances(sample));
    for (const [index, value] of values.entries()) {
      const expected = sum(chancesBySample.map((each) => each[index]));
      const count = samples.filter(([sample]) => sample[name] === value).length;
      if (Math.abs(count - expected) <= MAX_SHARE_ERROR * SAMPLES) continue;
      return {
        expected: `${name} = ${value} in about ${Math.round(expected)} samples`,
        got: `${count}`,
        symptom: "Your values are not drawn by their chances.",
      };
    }
  }
  return null;
}

/** The estimate of the likeliest value of the query as the samples add up, beside its exact chance. */
function curveOf({ net, evidence }: SamplingProblem, samples: Factor, query: string): PictureOf<"chart"> {
  const tables = net.names.map((name) =>
    net.factorOf(name).filter(([assignment]) => assignmentsAgree(assignment, evidence)),
  );
  const joint = joinAll(tables);
  function shareIn(rows: Factor, value: unknown): number {
    const total = sum(rows.map(([, weight]) => weight));
    const part = sum(rows.map(([assignment, weight]) => (assignment[query] === value ? weight : 0)));
    return total > 0 ? part / total : 0;
  }
  const [likeliest] = [...net.variable(query).values].sort((a, b) => shareIn(joint, b) - shareIn(joint, a));
  const exact = shareIn(joint, likeliest);
  const counts = times(SAMPLES / SAMPLES_IN_A_POINT, (index) => (index + 1) * SAMPLES_IN_A_POINT);
  const estimates = counts.map((count): [number, number] => [count, shareIn(samples.slice(0, count), likeliest)]);
  return {
    kind: "chart",
    legend: `The share of your samples' weight that has ${query} = ${likeliest}.`,
    xLabel: "Samples",
    yLabel: "Chance",
    // A tint is a color, and "lamp" is the highlight.
    lines: [
      { name: "Your estimate", tint: "lamp", points: estimates },
      { name: "The exact posterior", tint: "good", points: counts.map((count) => [count, exact]), style: "dashed" },
    ],
  };
}

export const likelihoodWeighting: Question<SamplingCase> = {
  id: "likelihood-weighting",
  title: "Likelihood weighting",
  points: 3,
  part: 2, // The project has two parts.
  legend: "The handout draws this net, and the debug script has its numbers.",
  cases: (random) => PLANS.map((plan) => ({ ...plan, cells: CELLS, seed: random.below(2 ** 31) })),
  show(testCase) {
    const { net, evidence } = problemOf(testCase);
    return [`net: ${net.names.join(", ")}, with ${testCase.cells} cells`, `evidence: ${assignmentInWords(evidence)}`];
  },
  // The checker shrinks a failing case by trying these smaller nets.
  simpler: simplerNets,
  // `ask` calls the student's function. A failure lists as `causes` the known mistakes that give the same weights, and
  // a pass lists as `ruledOut` those that do not.
  async judge(testCase, ask) {
    const problem = problemOf(testCase);
    const { net, evidence } = problem;
    const variables = net.variables.map((variable) => variableForStudent(net, variable));
    const calls = [[variables, dictionary(evidence), SAMPLES, seededRandom(testCase.seed)]];
    const [samples] = (await ask({ name: "weightedSamples", calls })).values;
    if (!isFactor(samples) || samples.length !== SAMPLES) {
      const got = isFactor(samples) ? `${samples.length} pairs` : formatValue(samples);
      return { failure: { expected: `a list of ${SAMPLES} pairs, each of an assignment and a weight`, got } };
    }
    const impossible = impossibleSample(problem, samples);
    if (impossible) return { failure: impossible };

    function picture(): Picture {
      const query = "ghost1";
      return { kind: "several", pictures: [curveOf(problem, samples as Factor, query), net.picture(evidence, query)] };
    }
    const fits = (weighing: Weighing): boolean => wrongWeight(problem, samples, weighing) === null;
    const weightFailure = wrongWeight(problem, samples);
    if (weightFailure) return { picture, failure: { ...weightFailure, causes: causesAmong(MISTAKES, fits) } };
    const ruledOut = (): string[] => causesAmong(MISTAKES, (weighing) => !fits(weighing));
    return { picture, failure: wrongShare(problem, samples), ruledOut };
  },
};
