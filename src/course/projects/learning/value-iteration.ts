/**
 * Checks two questions of the Learning programming project: value iteration, and choosing the best action from given
 * values. The Markov decision process is a slippery maze, in which a step may go sideways and some tiles (exits) end
 * the game. A sweep updates the value of every state once, and a test case's `steps` is its number of sweeps.
 *
 * A question's `judge` checks one test case, the `example`, and runs the student's function through `ask`. A `QRule` is
 * a way to work out a Q-value, which may be a mistaken one.
 */
import { HEADINGS, type Heading } from "../../../core/directions.ts";
import { itemOf, numbersToPlot } from "../answer-parts.ts";
import { times } from "../grids.ts";
import type { MazeFrame, Picture } from "../pictures.ts";
import { causesAmong, firstDifference, formatValue, isClose, type Question } from "../question.ts";
import {
  directionNamed,
  LEGEND,
  type QRule,
  type SweepRule,
  slipperyCases,
  slipperySetupOf,
  WRONG_Q_RULES,
} from "./slippery.ts";

const CASE_COUNT = 16;

/** The sweeps grow with the index of the case: 0, 0, 1, 1, 2 and so on. */
const sweepsOfCase = (index: number): number => Math.floor(index / 2);

/** How wrong code differs from value iteration. `choose` turns a state's Q-values into its value. */
interface SweepMistake extends SweepRule {
  readonly extraSweeps?: number;
}

/** Known mistakes, each under the sentence that tells the student of it. */
const MISTAKES: Readonly<Record<string, SweepMistake>> = {
  ...Object.fromEntries(Object.entries(WRONG_Q_RULES).map(([cause, qRule]) => [cause, { qRule }])),
  "You change the values during a sweep. Work out all the new ones from the old ones.": { isInPlace: true },
  "You start your maximum at 0, but every action can be worth less.": { choose: (qValues) => Math.max(0, ...qValues) },
  "You make one sweep too many.": { extraSweeps: 1 },
  "You make one sweep too few.": { extraSweeps: -1 },
};

export const valueIteration: Question = {
  id: "value-iteration",
  title: "Value iteration",
  points: 5,
  legend: LEGEND,
  cases: (random) => slipperyCases(random, CASE_COUNT, (index) => 1 + sweepsOfCase(index)),
  // A failing case is shrunk for the feedback, and it must keep at least one sweep.
  isValidCase: ({ steps }) => steps > 0,
  async judge(example, ask) {
    const { maze, discount, settingsText } = slipperySetupOf(example);
    const { steps: sweeps, rows } = example;
    // Only the last answer is judged. The others are the frames of the picture.
    const calls = times(sweeps, (index) => [maze.forStudent(), discount, index + 1]);
    const { values: answers } = await ask({ name: "valueIteration", calls });
    const lastAnswer = answers[sweeps - 1];

    function frameOf(answer: unknown, index: number): MazeFrame {
      const values = numbersToPlot(answer, maze.states.length);
      const marks = maze.marks(values, maze.greedyPolicy(values, discount));
      return { caption: `After sweep ${index + 1}, with ${settingsText}.`, boards: [{ title: "", marks }] };
    }
    const legend = `Your values, and the best action by them. ${LEGEND}`;
    const picture = (): Picture => ({ kind: "maze", rows: [...rows], legend, frames: answers.map(frameOf) });
    function fits({ extraSweeps = 0, ...rule }: SweepMistake): boolean {
      return firstDifference(lastAnswer, maze.valuesAfter(sweeps + extraSweeps, discount, rule)) < 0;
    }

    const right = maze.valuesAfter(sweeps, discount);
    const state = firstDifference(lastAnswer, right);
    // A pass rules out the mistakes that give other values. A failure may be caused by those that give the same.
    if (state < 0) return { picture, ruledOut: () => causesAmong(MISTAKES, (mistake) => !fits(mistake)) };
    const failure = {
      expected: `${formatValue(right[state])} for ${maze.describe(state)}, after sweep ${sweeps} with ${settingsText}`,
      got: formatValue(itemOf(lastAnswer, state)),
      causes: causesAmong(MISTAKES, fits),
      // The index of the call that went wrong.
      calls: [sweeps - 1],
    };
    return { picture, failure };
  },
};

export const policy: Question = {
  id: "policy",
  title: "From values to a policy",
  points: 2,
  legend: LEGEND,
  cases: (random) => slipperyCases(random, CASE_COUNT, sweepsOfCase),
  isValidCase: () => true,
  async judge(example, ask) {
    const { maze, discount, settingsText } = slipperySetupOf(example);
    const values = maze.valuesAfter(example.steps, discount);
    const calls = maze.states.map((state) => [state]);
    // There is one call for each state, and the `common` arguments follow the state in each.
    const { values: actions } = await ask({ name: "bestAction", calls, common: [maze.forStudent(), values, discount] });

    function bestActions(state: number, qRule?: QRule): (Heading | null)[] {
      if (maze.isExit(state)) return [null];
      const qValues = maze.qsIn(state, values, discount, qRule);
      return HEADINGS.filter((_, direction) => isClose(qValues[direction], Math.max(...qValues)));
    }
    function firstWrongState(qRule?: QRule): number {
      return actions.findIndex((action, state) => !bestActions(state, qRule).some((best) => best === (action ?? null)));
    }
    function picture(): Picture {
      const boards = [{ title: "", marks: maze.marks(values, actions.map(directionNamed)) }];
      const legend = `The values that you were given, and your actions. ${LEGEND}`;
      return { kind: "maze", rows: [...example.rows], legend, frames: [{ caption: `With ${settingsText}.`, boards }] };
    }

    const state = firstWrongState();
    if (state < 0) return { picture, ruledOut: () => causesAmong(WRONG_Q_RULES, (rule) => firstWrongState(rule) >= 0) };
    const roundedValues = values.map((value) => Number(value.toFixed(2)));
    const best = bestActions(state).map(formatValue).join(" or ");
    const failure = {
      expected: `${best} in ${maze.describe(state)}, with the values ${formatValue(roundedValues)}, ${settingsText}`,
      got: formatValue(actions[state]),
      causes: causesAmong(WRONG_Q_RULES, (rule) => firstWrongState(rule) < 0),
      calls: [state],
    };
    return { picture, failure };
  },
};
