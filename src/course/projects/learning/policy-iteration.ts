/**
 * Two questions in part 2 of the Learning programming project: evaluating a fixed policy, and improving it until it is
 * optimal. The Markov decision process is a slippery maze, in which a step may go sideways and some tiles (exits) end
 * the game. A sweep updates the value of every state once.
 *
 * A question makes random `cases`, and `judge` checks one by calling the student's code through `ask`. A failure's
 * `symptom` is a sentence on what the answer shows. A `QRule` works out an action's Q from the states' values, and
 * `BELLMAN` is the right one.
 */
import { DIRECTIONS, HEADINGS, type Heading } from "../../../core/directions.ts";
import { itemOf, numbersToPlot } from "../answer-parts.ts";
import type { MazeFrame, Picture } from "../pictures.ts";
import { causesAmong, formatValue, type MazeCase, type Question, type WrongAnswer } from "../question.ts";
import {
  BELLMAN,
  bestOf,
  directionNamed,
  LEGEND,
  type Policy,
  type QRule,
  type SlipperySetup,
  slipperyCases,
  slipperySetupOf,
  WRONG_Q_RULES,
} from "./slippery.ts";

const EVALUATION_CASE_COUNT = 16;
const ITERATION_CASE_COUNT = 10;
const VALUE_TOLERANCE = 0.001;
/**
 * An action counts as best if its Q is this close to the largest. The handout promises 0.01, and a student measures
 * that between two Qs of their own, each of which may be a little out.
 */
const Q_TOLERANCE = 0.01 + 2 * VALUE_TOLERANCE;
/** With the largest discount, 0.9, this many sweeps leave an error under 10⁻⁸. */
const SWEEPS_TO_SETTLE = 200;
/** The feedback's picture has a frame for each of the student's policies, up to this many. */
const MAX_FRAMES = 30;

/** A case can set how many sweeps to run, but these questions go on until the values settle. */
const noSweepCount = (): number => 0;

interface PolicySetup extends SlipperySetup {
  /** The random policy that the student's function is given. */
  readonly givenPolicy: Policy;
}

function policySetupOf(example: MazeCase): PolicySetup {
  const setup = slipperySetupOf(example);
  const { maze, random } = setup;
  return { ...setup, givenPolicy: maze.states.map((state) => (maze.isExit(state) ? null : random.pick(DIRECTIONS))) };
}

/** A policy as the student sees it, with names such as "up" in place of the directions' numbers. */
function actionsOf(policy: Policy): (Heading | null)[] {
  return policy.map((direction) => (direction === null ? null : HEADINGS[direction]));
}

function valuesOf(
  { maze, discount }: SlipperySetup,
  policy: Policy,
  qRule = BELLMAN,
  sweeps = SWEEPS_TO_SETTLE,
): number[] {
  let values = policy.map(() => 0);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const old = values;
    values = policy.map((direction, state) =>
      direction === null ? 0 : qRule(maze.outcomes[state][direction], old, discount),
    );
  }
  return values;
}

type Evaluation = (setup: PolicySetup) => number[];

function evaluationBy(qRule: QRule): Evaluation {
  return (setup) => valuesOf(setup, setup.givenPolicy, qRule);
}

/** Known wrong ways to evaluate a policy, each under the sentence that tells the student of it. */
const WRONG_EVALUATIONS: Readonly<Record<string, Evaluation>> = {
  ...Object.fromEntries(Object.entries(WRONG_Q_RULES).map(([cause, qRule]) => [cause, evaluationBy(qRule)])),
  "You take the best action in each state. Take the one that the policy gives.": ({ maze, discount }) =>
    maze.valuesAfter(SWEEPS_TO_SETTLE, discount),
  "You stop after one sweep.": (setup) => valuesOf(setup, setup.givenPolicy, BELLMAN, 1),
};

export const policyEvaluation: Question = {
  id: "policy-evaluation",
  title: "Evaluating a policy",
  points: 3,
  part: 2,
  legend: LEGEND,
  cases: (random) => slipperyCases(random, EVALUATION_CASE_COUNT, noSweepCount),
  // Any smaller maze is a valid test case too, so a failing case can be shrunk freely.
  isValidCase: () => true,
  async judge(example, ask) {
    const setup = policySetupOf(example);
    const { maze, discount, settingsText, givenPolicy } = setup;
    const calls = [[maze.forStudent(), actionsOf(givenPolicy), discount]];
    const reply = await ask({ name: "evaluatePolicy", calls });
    const [answer] = reply.values;
    const right = valuesOf(setup, givenPolicy);

    function firstWrongState(values: readonly number[]): number {
      return values.findIndex((value, state) => {
        const got = itemOf(answer, state);
        return !(typeof got === "number" && Math.abs(got - value) <= VALUE_TOLERANCE);
      });
    }
    const fits = (evaluate: Evaluation): boolean => firstWrongState(evaluate(setup)) < 0;
    function picture(): Picture {
      // `marks` puts each state's value and the policy's arrow on its tile.
      const boards = [
        { title: "Your values", marks: maze.marks(numbersToPlot(answer, right.length), givenPolicy) },
        { title: "The exact values", marks: maze.marks(right, givenPolicy) },
      ];
      const legend = `The arrows are the policy that you were given. ${LEGEND}`;
      return { kind: "maze", rows: [...example.rows], legend, frames: [{ caption: `With ${settingsText}.`, boards }] };
    }

    const state = firstWrongState(right);
    // A pass rules out the mistakes that give other values. A failure may be caused by those that give the same.
    if (state < 0) return { picture, ruledOut: () => causesAmong(WRONG_EVALUATIONS, (wrong) => !fits(wrong)) };
    const failure = {
      expected: `${formatValue(right[state])} for ${maze.describe(state)}, with the policy ${formatValue(actionsOf(givenPolicy))}, ${settingsText}`,
      got: formatValue(itemOf(answer, state)),
      causes: causesAmong(WRONG_EVALUATIONS, fits),
    };
    return { picture, failure };
  },
};

/** The student's list of policies, or null if it is not one. What a policy says where the game has ended is ignored. */
function readPolicies({ maze }: SlipperySetup, answer: unknown): Policy[] | null {
  if (!Array.isArray(answer) || answer.length === 0) return null;
  const policies = answer.map((actions) =>
    maze.states.map((state) => (maze.isExit(state) ? null : directionNamed(itemOf(actions, state)))),
  );
  const isComplete = (policy: Policy): boolean =>
    policy.every((direction, state) => direction !== null || maze.isExit(state));
  return policies.every(isComplete) ? policies : null;
}

function isSame(first: Policy, second: Policy): boolean {
  return first.every((direction, state) => direction === second[state]);
}

/** The first state in which `next` does not take a best action by the values of `policy`. */
function firstNonGreedyAction(
  setup: SlipperySetup,
  policy: Policy,
  next: Policy,
): Pick<WrongAnswer, "expected" | "got"> | null {
  const { maze, discount, settingsText } = setup;
  const values = valuesOf(setup, policy);
  for (const [state, direction] of next.entries()) {
    const qValues = maze.qsIn(state, values, discount);
    const best = bestOf(qValues);
    if (direction === null || qValues[direction] >= best - Q_TOLERANCE) continue;
    const context = `after the policy ${formatValue(actionsOf(policy))}, with ${settingsText}`;
    return {
      expected: `${HEADINGS[qValues.indexOf(best)]} in ${maze.describe(state)}, whose Q is ${formatValue(best)} ${context}`,
      got: `${HEADINGS[direction]}, whose Q is ${formatValue(qValues[direction])}`,
    };
  }
  return null;
}

const SAME_LIST_MESSAGE =
  "All the policies in your list are the same. If you change one list in place, add a copy of it each time.";

/**
 * Says where a sequence of policies is not policy iteration, or returns null. The sequence starts with the given
 * policy, and has no policy twice in a row.
 */
function failureOf(setup: SlipperySetup, sequence: readonly Policy[]): WrongAnswer | null {
  for (let index = 1; index < sequence.length; index++) {
    const nonGreedy = firstNonGreedyAction(setup, sequence[index - 1], sequence[index]);
    if (nonGreedy)
      return { ...nonGreedy, symptom: "One of your policies is not the best by the values of the one before it." };
  }
  const last = sequence[sequence.length - 1];
  const nonGreedy = firstNonGreedyAction(setup, last, last);
  return nonGreedy && { ...nonGreedy, symptom: "Your last policy can still be improved." };
}

export const policyIteration: Question = {
  id: "policy-iteration",
  title: "Policy iteration",
  points: 4,
  part: 2,
  legend: LEGEND,
  cases: (random) => slipperyCases(random, ITERATION_CASE_COUNT, noSweepCount),
  isValidCase: () => true,
  async judge(example, ask) {
    const setup = policySetupOf(example);
    const { maze, discount, settingsText, givenPolicy } = setup;
    const calls = [[maze.forStudent(), actionsOf(givenPolicy), discount]];
    const reply = await ask({ name: "policyIteration", calls });
    const [answer] = reply.values;
    const policies = readPolicies(setup, answer);
    if (!policies) {
      const expected = "a list of policies, each with an action for every state in which the game goes on";
      return { failure: { expected, got: formatValue(answer) } };
    }

    // It does no harm to leave the given policy out, or to repeat the last.
    const sequence = [givenPolicy, ...policies].filter(
      (policy, index, all) => index === 0 || !isSame(policy, all[index - 1]),
    );
    function frameOf(policy: Policy, index: number): MazeFrame {
      const boards = [{ title: "", marks: maze.marks(valuesOf(setup, policy), policy) }];
      return { caption: `Policy ${index + 1} of ${sequence.length}, with ${settingsText}.`, boards };
    }
    function picture(): Picture {
      const legend = `Your policies, each with its exact values. ${LEGEND}`;
      return { kind: "maze", rows: [...example.rows], legend, frames: sequence.slice(0, MAX_FRAMES).map(frameOf) };
    }

    const failure = failureOf(setup, sequence);
    const isOneList = policies.length > 1 && policies.every((policy) => isSame(policy, policies[0]));
    return { picture, failure: failure && isOneList ? { ...failure, symptom: SAME_LIST_MESSAGE } : failure };
  },
};
