/**
 * The topics of a quiz on a student's own code for the Learning project (reinforcement learning). A topic names one of
 * the student's functions, and draws random inputs (cases) for it that are small enough to work by hand. A case has
 * `facts` to tell the student, and a `prediction` to ask for, whose `answer` is null if the case makes a poor question,
 * as when the result is among the obvious guesses listed for `answerUnlessObvious`. `lookupTable` and `dictionary` wrap
 * data that the code receives as a function or a dictionary.
 */
import type { Random } from "../../../core/random.ts";
import type { Language } from "../../../guests/code.ts";
import { dictionary, lookupTable, nameIn } from "../../projects/calls.ts";
import { shuffled } from "../../projects/grids.ts";
import { argumentText, literalText } from "../notation.ts";
import type { QuizTopic, TinyCase } from "../topic.ts";
import { drawCorridor } from "./corridor.ts";
import { answerUnlessObvious, drawInteger, numbersIn, tablePicture, WHAT_IT_RETURNS } from "./parts.ts";

/** Every chance, learning rate and discount is a half. With rewards that are multiples of 4, all results are whole. */
const HALF = 0.5;
const REWARDS = [-8, -4, 4, 8, 12, 16];
const STATES = [0, 1, 2];
/** How many times value iteration updates every state. */
const SWEEPS = 2;

/** One action in one state of a Markov decision process (MDP), with all that it can lead to. */
interface Transition {
  readonly state: number;
  readonly action: string;
  readonly outcomes: readonly (readonly [next: number, chance: number, reward: number])[];
}

/** Draws an MDP with three states, of which state 2 ends the game. */
function drawTransitions(random: Random): Transition[] {
  const rewards = shuffled(REWARDS, random);
  const stateAfterSlip = random.below(2);
  return [
    { state: 0, action: "down", outcomes: [[2, 1, rewards[0]]] },
    { state: 0, action: "right", outcomes: [[1, 1, rewards[1]]] },
    {
      state: 1,
      action: "right",
      outcomes: [
        [stateAfterSlip, HALF, rewards[2]],
        [2, HALF, rewards[3]],
      ],
    },
  ];
}

function drawValueIterationCase(random: Random, language: Language): TinyCase {
  const transitions = drawTransitions(random);
  const actionsIn = (state: number): string[] =>
    transitions.flatMap((each) => (each.state === state ? each.action : []));
  const mdp = {
    states: STATES,
    actions: lookupTable(STATES.map((state) => [state, actionsIn(state)])),
    outcomes: lookupTable(transitions.map(({ state, action, outcomes }) => [`${state},${action}`, outcomes])),
  };
  return {
    args: [mdp, HALF, SWEEPS],
    argsText: `mdp, ${HALF}, ${SWEEPS}`,
    facts: [
      "`mdp.states` is `[0, 1, 2]`, and state 2 has no actions. `actions` lists them in the order of the table.",
      "An outcome is the next state, its chance and the reward.",
    ],
    picture: tablePicture(
      ["state", "action", "outcomes"],
      transitions.map(({ state, action, outcomes }) => [state, action, argumentText(outcomes, language)]),
    ),
    prediction: {
      text: "What values does it return for the states 0, 1 and 2?",
      answer({ value }) {
        const values = numbersIn(value);
        // A value that is just one of the rewards shows nothing of the second sweep.
        if (!values || REWARDS.includes(values[0]) || values[1] === 0) return null;
        return literalText(values, language);
      },
    },
  };
}

function drawQLearningCase(random: Random, language: Language): TinyCase {
  const qValues = shuffled([0, 4, 8, 12, 16], random);
  const q = [
    { left: qValues[0], right: qValues[1] },
    { left: qValues[2], right: qValues[3] },
  ];
  const rewards = shuffled(REWARDS, random);
  const action = random.pick(["left", "right"]);
  // The last step repeats the first, and finds the table changed by the two before it.
  const steps = [
    { state: 0, action, reward: rewards[0], nextState: 1 },
    { state: 1, action: q[1].left > q[1].right ? "left" : "right", reward: rewards[1], nextState: 0 },
    { state: 0, action, reward: rewards[2], nextState: 1 },
  ];
  return {
    args: [q.map(dictionary), steps, HALF, HALF],
    argsText: `q, steps, ${HALF}, ${HALF}`,
    facts: [`\`q\` is \`${literalText(q, language)}\`.`, "The table has the `steps`."],
    picture: tablePicture(
      Object.keys(steps[0]).map((name) => nameIn(language, name)),
      steps.map(Object.values),
    ),
    prediction: {
      text: `In the table that it returns, what is the value of \`"${action}"\` in state 0?`,
      answer({ value }) {
        const row = Array.isArray(value) ? value[0] : null;
        return answerUnlessObvious(row?.[action] ?? null, [0, q[0].left, q[0].right, rewards[2]], language);
      },
    },
  };
}

function drawWeightsCase(random: Random, language: Language): TinyCase {
  const drawVector = (numbers: readonly number[]): Record<string, number> => {
    const [dot, ghost] = shuffled(numbers, random);
    return { dot, ghost };
  };
  const weights = drawVector([-4, -2, 2, 4, 6]);
  const features = drawVector([1, 2, -1]);
  const nextMoves = [drawVector([0, 1, 2]), drawVector([1, 2, 3])];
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
    prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => answerUnlessObvious(value, [weights], language) },
  };
}

/**
 * A case's `flaw` says why the result of an edited copy of the student's function is wrong. Features are the student's
 * own choice, so here it never finds one.
 */
function drawFeaturesCase(random: Random, language: Language): TinyCase {
  const dotCount = drawInteger(random, 2, 3);
  const ghostCount = 1;
  const { player, ghosts, dots, maze, fact, picture } = drawCorridor(random, dotCount, ghostCount);
  const move = random.pick(["left", "right"]);
  return {
    args: [{ player, ghost: ghosts[0], dots }, move, maze],
    argsText: `position, "${move}", maze`,
    facts: [
      `In \`position\`, \`player\` is ${player}, \`ghost\` is ${ghosts[0]} and \`dots\` is \`${literalText(dots, language)}\`.`,
      fact,
    ],
    picture,
    prediction: {
      text: WHAT_IT_RETURNS,
      answer: ({ value }) =>
        numbersIn(value)?.every(Number.isInteger) ? null : answerUnlessObvious(value, [], language),
    },
    flaw: () => null,
  };
}

/** `question` is the id of the project's question, and `name` is the student's function. */
export const LEARNING_TOPICS: readonly QuizTopic[] = [
  { question: "value-iteration", name: "valueIteration", draw: drawValueIterationCase },
  { question: "q-learning", name: "qLearning", draw: drawQLearningCase },
  { question: "approximate-q", name: "updateWeights", draw: drawWeightsCase },
  { question: "features", name: "features", draw: drawFeaturesCase },
];
