import { normalize } from "./distribution.ts";

/**
 * A distribution over hypotheses that stands up to any amount of evidence. A chance too small for a number to hold
 * lives on as its logarithm, so later evidence can bring it back, and only the impossible is ever lost.
 * A belief never changes: each step makes a new one.
 */
export interface Belief {
  /** They sum to 1, and only the impossible has 0. */
  readonly chances: Float64Array;
  /** The logarithms of the chances, shifted so that the largest is 0. −Infinity is impossible. */
  readonly logs: Float64Array;
}

export interface Update {
  readonly posterior: Belief;
  /** The chance that the prior gave the evidence: the divisor in Bayes' rule. */
  readonly evidence: number;
}

/** A belief in proportion to weights, of which at least one is above 0. */
export function beliefFrom(weights: ArrayLike<number>): Belief {
  return fromLogs(Float64Array.from(weights, Math.log));
}

/** Bayes' rule: posterior = prior × likelihood ÷ evidence. Null if no hypothesis allows the evidence. */
export function update(prior: Belief, likelihoodOf: (hypothesis: number) => number): Update | null {
  const logs = prior.logs.slice();
  let evidence = 0;
  let possible = false;
  for (let hypothesis = 0; hypothesis < logs.length; hypothesis++) {
    const likelihood = likelihoodOf(hypothesis);
    evidence += prior.chances[hypothesis] * likelihood;
    logs[hypothesis] += Math.log(likelihood);
    possible ||= logs[hypothesis] > -Infinity;
  }
  return possible ? { posterior: fromLogs(logs), evidence } : null;
}

/** The belief after a move: each hypothesis shares its chance equally among the ones that it may lead to. */
export function predict(prior: Belief, successorsOf: (hypothesis: number) => readonly number[]): Belief {
  const logs = prior.logs.map(() => -Infinity);
  prior.logs.forEach((log, from) => {
    const successors = successorsOf(from);
    for (const to of successors) logs[to] = logOfSum(logs[to], log - Math.log(successors.length));
  });
  return fromLogs(logs);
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
