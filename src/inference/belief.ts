/**
 * Bayes' rule and prediction over a list of hypotheses, safe from underflow. Ghost Buster, the lessons and homework use
 * it for the belief about which cell a ghost is on.
 */
import { normalize } from "./distribution.ts";
import { zeros } from "./zeros.ts";

/**
 * A distribution over hypotheses that stands up to any amount of evidence. A chance too small for a number to hold
 * lives on as its logarithm, so later evidence can bring it back, and only the impossible is ever lost.
 * A belief never changes: each step makes a new one.
 */
export interface Belief {
  /** The chances sum to 1, and only an impossible hypothesis has 0. */
  readonly chances: Float64Array;
  /**
   * The logarithms of the chances, shifted so that the largest is 0. −Infinity is impossible. This is null in a
   * belief from `withoutLogs`, for as long as `chances` holds every chance to the last digit.
   */
  readonly logs: Float64Array | null;
}

/** A number starts to lose digits not far below this, at 2e-308. */
const MIN_PLAIN_CHANCE = 1e-290;

export interface BeliefUpdate {
  readonly posterior: Belief;
  /** The chance that the prior gave the evidence: the divisor in Bayes' rule. */
  readonly evidence: number;
}

/** A belief in proportion to weights, of which at least one is above 0. */
export function beliefFrom(weights: ArrayLike<number>): Belief {
  return fromLogs(Float64Array.from(weights, Math.log));
}

/**
 * The same belief, in a form that `update` works on in plain numbers until a chance gets too small for that. This is
 * far faster, and differs in the last digit or two. Homework does not use it, because an assignment that was already
 * handed out must keep exactly the same questions.
 */
export function withoutLogs(belief: Belief): Belief {
  const needsLogs = belief.chances.some((chance) => chance > 0 && chance < MIN_PLAIN_CHANCE);
  return needsLogs ? belief : { chances: belief.chances, logs: null };
}

/** Bayes' rule: posterior = prior × likelihood ÷ evidence. Null if no hypothesis allows the evidence. */
export function update(prior: Belief, likelihoodOf: (hypothesis: number) => number): BeliefUpdate | null {
  const before = prior.chances;
  const chances = zeros(before.length);
  let evidence = 0;
  let largest = 0;
  let needsLogs = prior.logs !== null;
  for (let hypothesis = 0; hypothesis < chances.length; hypothesis++) {
    const likelihood = likelihoodOf(hypothesis);
    const joint = before[hypothesis] * likelihood;
    if (joint < MIN_PLAIN_CHANCE && before[hypothesis] > 0 && likelihood > 0) needsLogs = true;
    chances[hypothesis] = joint;
    evidence += joint;
    if (joint > largest) largest = joint;
  }
  if (needsLogs) {
    const logs = logsOf(prior).map((log, hypothesis) => log + Math.log(likelihoodOf(hypothesis)));
    return logs.some((log) => log > -Infinity) ? { posterior: fromLogs(logs), evidence } : null;
  }
  if (evidence === 0) return null;
  normalizeEvenly(chances, largest);
  return { posterior: { chances, logs: null }, evidence };
}

/** Scales the largest weight to 1 first, so that n equal weights come out as exactly 1/n each. */
function normalizeEvenly(weights: Float64Array, largest: number): void {
  let total = 0;
  for (let index = 0; index < weights.length; index++) {
    weights[index] /= largest;
    total += weights[index];
  }
  const scale = 1 / total;
  for (let index = 0; index < weights.length; index++) weights[index] *= scale;
}

/** The belief after a move: each hypothesis shares its chance equally among the ones that it may lead to. */
export function predict(prior: Belief, successorsOf: (hypothesis: number) => readonly number[]): Belief {
  const logs = prior.chances.map(() => -Infinity);
  logsOf(prior).forEach((log, from) => {
    const successors = successorsOf(from);
    for (const to of successors) logs[to] = logOfSum(logs[to], log - Math.log(successors.length));
  });
  return fromLogs(logs);
}

function logsOf({ chances, logs }: Belief): Float64Array {
  return logs ?? chances.map(Math.log);
}

function fromLogs(logs: Float64Array): Belief {
  let largest = -Infinity;
  for (const log of logs) if (log > largest) largest = log;
  const chances = new Float64Array(logs.length);
  for (let hypothesis = 0; hypothesis < logs.length; hypothesis++) {
    logs[hypothesis] -= largest;
    chances[hypothesis] = Math.exp(logs[hypothesis]);
  }
  normalize(chances);
  for (let hypothesis = 0; hypothesis < logs.length; hypothesis++) {
    if (chances[hypothesis] === 0 && logs[hypothesis] > -Infinity) chances[hypothesis] = Number.MIN_VALUE;
  }
  return { chances, logs };
}

function logOfSum(logA: number, logB: number): number {
  const larger = Math.max(logA, logB);
  return larger === -Infinity ? larger : larger + Math.log1p(Math.exp(Math.min(logA, logB) - larger));
}
