/** Evaluating a fixed policy, and improving it until it is optimal. */
import { DIRECTIONS, HEADINGS, type Heading } from "../../../core/directions.ts";
import { itemOf, numbersToDraw } from "../answer-parts.ts";
import type { Frame, Picture } from "../pictures.ts";
import { type Case, causesAmong, type Failure, type Question, shown } from "../question.ts";
import {
  BELLMAN,
  bestOf,
  directionNamed,
  LEGEND,
  type Policy,
  type QRule,
  type SlipperyScene,
  sceneOf,
  slipperyCases,
  WRONG_Q_RULES,
} from "./slippery.ts";

const VALUE_TOLERANCE = 0.001;
/**
 * An action counts as best if its Q is this close to the largest. The handout promises 0.01, and a student measures that
 * between two Qs of their own, each of which may be a little out.
 */
const Q_TOLERANCE = 0.01 + 2 * VALUE_TOLERANCE;
/** With the largest discount, 0.9, so many sweeps leave an error under 10⁻⁸. */
const SWEEPS_TO_SETTLE = 200;
const MAX_FRAMES = 30;

interface PolicyScene extends SlipperyScene {
  readonly given: Policy;
}

function policySceneOf(example: Case): PolicyScene {
  const scene = sceneOf(example);
  const { maze, random } = scene;
  return { ...scene, given: maze.states.map((state) => (maze.isExit(state) ? null : random.pick(DIRECTIONS))) };
}

function actionsOf(policy: Policy): (Heading | null)[] {
  return policy.map((way) => (way === null ? null : HEADINGS[way]));
}

function valuesOf(
  { maze, discount }: SlipperyScene,
  policy: Policy,
  qRule = BELLMAN,
  sweeps = SWEEPS_TO_SETTLE,
): number[] {
  let values = policy.map(() => 0);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const old = values;
    values = policy.map((way, state) => (way === null ? 0 : qRule(maze.outcomes[state][way], old, discount)));
  }
  return values;
}

type Evaluation = (scene: PolicyScene) => number[];

function evaluationBy(qRule: QRule): Evaluation {
  return (scene) => valuesOf(scene, scene.given, qRule);
}

const WRONG_EVALUATIONS: Readonly<Record<string, Evaluation>> = {
  ...Object.fromEntries(Object.entries(WRONG_Q_RULES).map(([cause, qRule]) => [cause, evaluationBy(qRule)])),
  "You take the best action in each state. Take the one that the policy gives.": ({ maze, discount }) =>
    maze.valuesAfter(SWEEPS_TO_SETTLE, discount),
  "You stop after one sweep.": (scene) => valuesOf(scene, scene.given, BELLMAN, 1),
};

export const policyEvaluation: Question = {
  id: "policy-evaluation",
  title: "Evaluating a policy",
  points: 3,
  part: 2,
  legend: LEGEND,
  cases: (random) => slipperyCases(random, 16, () => 0),
  isSound: () => true,
  async judge(example, ask) {
    const scene = policySceneOf(example);
    const { maze, discount, settings, given } = scene;
    const [own] = (await ask({ name: "evaluatePolicy", calls: [[maze.forStudent(), actionsOf(given), discount]] }))
      .values;
    const right = valuesOf(scene, given);

    function firstWrongState(values: readonly number[]): number {
      return values.findIndex((value, state) => {
        const got = itemOf(own, state);
        return !(typeof got === "number" && Math.abs(got - value) <= VALUE_TOLERANCE);
      });
    }
    const fits = (evaluate: Evaluation): boolean => firstWrongState(evaluate(scene)) < 0;
    function picture(): Picture {
      const boards = [
        { title: "Your values", marks: maze.marks(numbersToDraw(own, right.length), given) },
        { title: "The exact values", marks: maze.marks(right, given) },
      ];
      const legend = `The arrows are the policy that you were given. ${LEGEND}`;
      return { kind: "maze", rows: [...example.rows], legend, frames: [{ caption: `With ${settings}.`, boards }] };
    }

    const state = firstWrongState(right);
    if (state < 0) return { picture, ruledOut: () => causesAmong(WRONG_EVALUATIONS, (wrong) => !fits(wrong)) };
    const failure = {
      expected: `${shown(right[state])} for ${maze.describe(state)}, with the policy ${shown(actionsOf(given))}, ${settings}`,
      got: shown(itemOf(own, state)),
      causes: causesAmong(WRONG_EVALUATIONS, fits),
    };
    return { picture, failure };
  },
};

/** The student's list of policies, or null if it is not one. What a policy says where the game has ended is ignored. */
function readPolicies({ maze }: SlipperyScene, answer: unknown): Policy[] | null {
  if (!Array.isArray(answer) || answer.length === 0) return null;
  const policies = answer.map((own) =>
    maze.states.map((state) => (maze.isExit(state) ? null : directionNamed(itemOf(own, state)))),
  );
  const isWhole = (policy: Policy): boolean => policy.every((way, state) => way !== null || maze.isExit(state));
  return policies.every(isWhole) ? policies : null;
}

function isSame(first: Policy, second: Policy): boolean {
  return first.every((way, state) => way === second[state]);
}

/** The first state in which `next` does not take a best action by the values of `policy`. */
function firstLapse(scene: SlipperyScene, policy: Policy, next: Policy): Pick<Failure, "expected" | "got"> | null {
  const { maze, discount, settings } = scene;
  const values = valuesOf(scene, policy);
  for (const [state, way] of next.entries()) {
    const qs = maze.qsIn(state, values, discount);
    const best = bestOf(qs);
    if (way === null || qs[way] >= best - Q_TOLERANCE) continue;
    const context = `after the policy ${shown(actionsOf(policy))}, with ${settings}`;
    return {
      expected: `${HEADINGS[qs.indexOf(best)]} in ${maze.describe(state)}, whose Q is ${shown(best)} ${context}`,
      got: `${HEADINGS[way]}, whose Q is ${shown(qs[way])}`,
    };
  }
  return null;
}

const SAME_LIST =
  "All the policies in your list are the same. If you change one list in place, add a copy of it each time.";

/** `chain` starts with the given policy, and has no policy twice in a row. */
function failureOf(scene: SlipperyScene, chain: readonly Policy[]): Failure | null {
  for (let index = 1; index < chain.length; index++) {
    const lapse = firstLapse(scene, chain[index - 1], chain[index]);
    if (lapse) return { ...lapse, symptom: "One of your policies is not the best by the values of the one before it." };
  }
  const last = chain[chain.length - 1];
  const lapse = firstLapse(scene, last, last);
  return lapse && { ...lapse, symptom: "Your last policy can still be improved." };
}

export const policyIteration: Question = {
  id: "policy-iteration",
  title: "Policy iteration",
  points: 4,
  part: 2,
  legend: LEGEND,
  cases: (random) => slipperyCases(random, 10, () => 0),
  isSound: () => true,
  async judge(example, ask) {
    const scene = policySceneOf(example);
    const { maze, discount, settings, given } = scene;
    const [own] = (await ask({ name: "policyIteration", calls: [[maze.forStudent(), actionsOf(given), discount]] }))
      .values;
    const policies = readPolicies(scene, own);
    if (!policies) {
      const expected = "a list of policies, each with an action for every state in which the game goes on";
      return { failure: { expected, got: shown(own) } };
    }

    // It does no harm to leave the given policy out, or to repeat the last.
    const chain = [given, ...policies].filter((policy, index, all) => index === 0 || !isSame(policy, all[index - 1]));
    function frameOf(policy: Policy, index: number): Frame {
      const boards = [{ title: "", marks: maze.marks(valuesOf(scene, policy), policy) }];
      return { caption: `Policy ${index + 1} of ${chain.length}, with ${settings}.`, boards };
    }
    function picture(): Picture {
      const legend = `Your policies, each with its exact values. ${LEGEND}`;
      return { kind: "maze", rows: [...example.rows], legend, frames: chain.slice(0, MAX_FRAMES).map(frameOf) };
    }

    const failure = failureOf(scene, chain);
    const isOneList = policies.length > 1 && policies.every((policy) => isSame(policy, policies[0]));
    return { picture, failure: failure && isOneList ? { ...failure, symptom: SAME_LIST } : failure };
  },
};
