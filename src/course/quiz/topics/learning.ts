/**
 * What `project quiz` can ask about a student's own code for the Learning project. Each topic draws a case of value
 * iteration, Q-learning or features that is small enough to work by hand.
 */
import type { Random } from "../../../core/random.ts";
import type { Language } from "../../../guests/code.ts";
import { dictionary, nameIn, table } from "../../projects/calls.ts";
import { shuffled } from "../../projects/grids.ts";
import { argumentText, literal } from "../notation.ts";
import type { TinyCase, Topic } from "../topic.ts";
import { drawCorridor } from "./corridor.ts";
import { between, numbersIn, tablePicture, unlessAmong, WHAT_IT_RETURNS } from "./parts.ts";

/** With halves for every chance, rate and discount, and rewards that halve well, all the arithmetic stays whole. */
const HALF = 0.5;
const REWARDS = [-8, -4, 4, 8, 12, 16];
const STATES = [0, 1, 2];

interface Choice {
  readonly state: number;
  readonly action: string;
  readonly outcomes: readonly (readonly [next: number, chance: number, reward: number])[];
}

/** State 2 ends the game. */
function drawChoices(random: Random): Choice[] {
  const [a, b, c, d] = shuffled(REWARDS, random);
  const slip = random.below(2);
  return [
    { state: 0, action: "down", outcomes: [[2, 1, a]] },
    { state: 0, action: "right", outcomes: [[1, 1, b]] },
    {
      state: 1,
      action: "right",
      outcomes: [
        [slip, HALF, c],
        [2, HALF, d],
      ],
    },
  ];
}

function drawSweepsCase(random: Random, language: Language): TinyCase {
  const choices = drawChoices(random);
  const actionsIn = (state: number): string[] => choices.flatMap((each) => (each.state === state ? each.action : []));
  const mdp = {
    states: STATES,
    actions: table(STATES.map((state) => [state, actionsIn(state)])),
    outcomes: table(choices.map(({ state, action, outcomes }) => [`${state},${action}`, outcomes])),
  };
  return {
    args: [mdp, HALF, 2],
    argsText: `mdp, ${HALF}, 2`,
    facts: [
      "`mdp.states` is `[0, 1, 2]`, and state 2 has no actions. `actions` lists them in the order of the table.",
      "An outcome is the next state, its chance and the reward.",
    ],
    picture: tablePicture(
      ["state", "action", "outcomes"],
      choices.map(({ state, action, outcomes }) => [state, action, argumentText(outcomes, language)]),
    ),
    prediction: {
      text: "What values does it return for the states 0, 1 and 2?",
      answer({ value }) {
        const values = numbersIn(value);
        // A value that is just one of the rewards shows nothing of the second sweep.
        return values && !REWARDS.includes(values[0]) && values[1] !== 0 ? literal(values, language) : null;
      },
    },
  };
}

function drawStepsCase(random: Random, language: Language): TinyCase {
  const [a, b, c, d] = shuffled([0, 4, 8, 12, 16], random);
  const q = [
    { left: a, right: b },
    { left: c, right: d },
  ];
  const rewards = shuffled(REWARDS, random);
  const action = random.pick(["left", "right"]);
  // The last step repeats the first, and finds the table changed by the two before it.
  const steps = [
    { state: 0, action, reward: rewards[0], nextState: 1 },
    { state: 1, action: c > d ? "left" : "right", reward: rewards[1], nextState: 0 },
    { state: 0, action, reward: rewards[2], nextState: 1 },
  ];
  return {
    args: [q.map(dictionary), steps, HALF, HALF],
    argsText: `q, steps, ${HALF}, ${HALF}`,
    facts: [`\`q\` is \`${literal(q, language)}\`.`, "The table has the `steps`."],
    picture: tablePicture(
      Object.keys(steps[0]).map((name) => nameIn(language, name)),
      steps.map(Object.values),
    ),
    prediction: {
      text: `In the table that it returns, what is the value of \`"${action}"\` in state 0?`,
      answer({ value }) {
        const row = Array.isArray(value) ? value[0] : null;
        return unlessAmong(row?.[action] ?? null, [0, a, b, rewards[2]], language);
      },
    },
  };
}

function drawWeightsCase(random: Random, language: Language): TinyCase {
  const vector = (choices: readonly number[]): Record<string, number> => {
    const [dot, ghost] = shuffled(choices, random);
    return { dot, ghost };
  };
  const weights = vector([-4, -2, 2, 4, 6]);
  const features = vector([1, 2, -1]);
  const nextMoves = [vector([0, 1, 2]), vector([1, 2, 3])];
  const reward = random.pick(REWARDS);
  const nextName = nameIn(language, "nextMoves");
  return {
    args: [dictionary(weights), dictionary(features), reward, nextMoves.map(dictionary), HALF, HALF],
    argsText: `weights, features, ${reward}, ${nextName}, ${HALF}, ${HALF}`,
    facts: ['Each row is a dictionary, with the keys `"dot"` and `"ghost"`.'],
    picture: tablePicture(
      ["", ...Object.keys(weights)],
      [
        ["weights", ...Object.values(weights)],
        ["features", ...Object.values(features)],
        ...nextMoves.map((move, index) => [`${nextName}[${index}]`, ...Object.values(move)]),
      ],
    ),
    prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => unlessAmong(value, [weights], language) },
  };
}

/** Features are the student's own choice, so no change to them can be proved wrong on one case. */
function drawFeaturesCase(random: Random, language: Language): TinyCase {
  const { player, ghosts, dots, maze, fact, picture } = drawCorridor(random, between(random, 2, 3), 1);
  const move = random.pick(["left", "right"]);
  return {
    args: [{ player, ghost: ghosts[0], dots }, move, maze],
    argsText: `position, "${move}", maze`,
    facts: [
      `In \`position\`, \`player\` is ${player}, \`ghost\` is ${ghosts[0]} and \`dots\` is \`${literal(dots, language)}\`.`,
      fact,
    ],
    picture,
    prediction: {
      text: WHAT_IT_RETURNS,
      answer: ({ value }) => (numbersIn(value)?.every(Number.isInteger) ? null : unlessAmong(value, [], language)),
    },
    flaw: () => null,
  };
}

export const LEARNING_TOPICS: readonly Topic[] = [
  { question: "value-iteration", name: "valueIteration", draw: drawSweepsCase },
  { question: "q-learning", name: "qLearning", draw: drawStepsCase },
  { question: "approximate-q", name: "updateWeights", draw: drawWeightsCase },
  { question: "features", name: "features", draw: drawFeaturesCase },
];
