/**
 * A question of the Learning programming project, on tabular Q-learning. The student's function is given a table and
 * the steps of a random walk, and must return the updated table. The walk is through a slippery maze, in which a step
 * may go sideways and some tiles (exits) end the game.
 */
import { DIRECTIONS, type Direction, HEADINGS } from "../../../core/directions.ts";
import { indexOfLargest, sampleIndex, sum } from "../../../inference/distribution.ts";
import { itemOf, numberToPlot } from "../answer-parts.ts";
import { dictionary } from "../calls.ts";
import { randomMazeCase, times } from "../grids.ts";
import type { Picture, PictureOf, TileMark } from "../pictures.ts";
import { causesAmong, formatValue, isClose, type Question } from "../question.ts";
import { bestOf, LEGEND, type SlipperyMaze, type SlipperySetup, slipperyCases, slipperySetupOf } from "./slippery.ts";

const LEARNING_RATE = 0.3;
/** The length of a test case (`example.steps`) is counted in batches of this many steps of the walk. */
const STEPS_PER_BATCH = 4;
/** The last case is long enough for the table to learn its maze. */
const BATCHES_OF_THE_LAST_CASE = 400;
const POINTS_OF_THE_CURVE = 40;
/** This many sweeps of value iteration give the Qs that the error curve takes as exact. */
const SWEEPS_TO_SETTLE = 100;

/** The Q of each action, as `q[state][direction]`. */
type QTable = readonly (readonly number[])[];

interface Step {
  readonly state: number;
  readonly direction: Direction;
  readonly reward: number;
  readonly nextState: number;
}

/** The new Q of a step's action. */
type Update = (q: QTable, step: Step, discount: number) => number;

function movedToward(target: number, q: QTable, { state, direction }: Step): number {
  return q[state][direction] + LEARNING_RATE * (target - q[state][direction]);
}

function targetOf(q: QTable, { reward, nextState }: Step, discount: number): number {
  return reward + discount * bestOf(q[nextState]);
}

const RIGHT_UPDATE: Update = (q, step, discount) => movedToward(targetOf(q, step, discount), q, step);

/** Known wrong updates, each under the sentence that tells the student of it. */
const MISTAKES: Readonly<Record<string, Update>> = {
  "You leave out the discount.": (q, step) => RIGHT_UPDATE(q, step, 1),
  "You add to the old value. Move it toward the target, by the rate times their difference.": (q, step, discount) =>
    q[step.state][step.direction] + LEARNING_RATE * targetOf(q, step, discount),
  "You leave out the rate, and forget the old value.": targetOf,
  "You start your maximum at 0, but every action can be worth less.": (q, step, discount) =>
    movedToward(step.reward + discount * Math.max(0, ...q[step.nextState]), q, step),
  "You use the same action in the next state. Use the best one there.": (q, step, discount) =>
    movedToward(step.reward + discount * (q[step.nextState][step.direction] ?? 0), q, step),
  "You take the best value in the state that the step left. Take it in the next state.": (q, step, discount) =>
    RIGHT_UPDATE(q, { ...step, nextState: step.state }, discount),
};

function tableAfter(initialTable: QTable, steps: readonly Step[], discount: number, update = RIGHT_UPDATE): QTable {
  const q = initialTable.map((row) => [...row]);
  for (const step of steps) q[step.state][step.direction] = update(q, step, discount);
  return q;
}

/** A random walk, which starts again whenever a game ends. */
function randomWalk({ maze, random }: SlipperySetup, count: number): Step[] {
  let state = maze.start;
  return times(count, () => {
    const direction = random.pick(DIRECTIONS);
    const outcomes = maze.outcomes[state][direction];
    const chances = outcomes.map(([, chance]) => chance);
    const [nextState, , reward] = outcomes[sampleIndex(chances, random)];
    const step = { state, direction, reward, nextState };
    state = maze.isExit(nextState) ? maze.start : nextState;
    return step;
  });
}

function describeSteps(steps: readonly Step[]): string {
  if (steps.length > STEPS_PER_BATCH) return `${steps.length} steps`;
  return steps
    .map((step) => `${step.state} ${HEADINGS[step.direction]} → ${step.nextState} for ${step.reward}`)
    .join(", ");
}

/** Each state's best action and its Q, as marks on the tiles of a picture. */
function marksOf(maze: SlipperyMaze, q: QTable): TileMark[] {
  const policy = q.map((row) => (row.length === 0 ? null : (indexOfLargest(row) as Direction)));
  return maze.marks(q.map(bestOf), policy);
}

/** How far the table is from the exact Qs as the steps go by. It is drawn only for code whose last table is right. */
function errorCurve(
  { maze, discount }: SlipperySetup,
  initialTable: QTable,
  steps: readonly Step[],
): PictureOf<"chart"> {
  const values = maze.valuesAfter(SWEEPS_TO_SETTLE, discount);
  const exact = maze.states.map((state) => maze.qsIn(state, values, discount));
  const points = times(POINTS_OF_THE_CURVE + 1, (index): [number, number] => {
    const count = Math.round((index * steps.length) / POINTS_OF_THE_CURVE);
    const q = tableAfter(initialTable, steps.slice(0, count), discount);
    const errors = steps.map(({ state, direction }) => Math.abs(q[state][direction] - exact[state][direction]));
    return [count, sum(errors) / errors.length];
  });
  return {
    kind: "chart",
    legend:
      "How far the table is from the exact Qs, on average over the steps. With a fixed rate it never quite settles.",
    xLabel: "Steps",
    yLabel: "Error",
    // "lamp" is the name of the warm highlight color.
    lines: [{ name: "Your table", tint: "lamp", points }],
  };
}

/** `judge` checks a test case (`example`) by calling the student's function through `ask`. */
export const qLearning: Question = {
  id: "q-learning",
  title: "Q-learning",
  points: 4,
  legend: LEGEND,
  cases: (random) => [
    // Sixteen random mazes, whose walks have 1, 3, 5 and so on batches.
    ...slipperyCases(random, 16, (index) => 1 + 2 * index),
    // A maze of 4 by 3 tiles with the three exits, which are written as ".", "o" and "X".
    randomMazeCase(random, 4, 3, ".oX", BATCHES_OF_THE_LAST_CASE),
  ],
  // A failing case is shrunk for the feedback, and it must keep at least one batch.
  isValidCase: ({ steps }) => steps > 0,
  async judge(example, ask) {
    const setup = slipperySetupOf(example);
    const { maze, discount, random } = setup;
    // A table of whole numbers from −5 to 1 exposes more mistakes than one of zeros.
    const initialTable = maze.outcomes.map((byDirection) => byDirection.map(() => random.below(7) - 5));
    const steps = randomWalk(setup, STEPS_PER_BATCH * example.steps);

    const givenTable = initialTable.map((row) =>
      dictionary(Object.fromEntries(row.map((q, direction) => [HEADINGS[direction], q]))),
    );
    const givenSteps = steps.map(({ state, direction, reward, nextState }) => ({
      state,
      action: HEADINGS[direction],
      reward,
      nextState,
    }));
    const reply = await ask({ name: "qLearning", calls: [[givenTable, givenSteps, LEARNING_RATE, discount]] });
    const [answer] = reply.values;
    const studentTable = initialTable.map((row, state) =>
      row.map((_, direction) => itemOf(itemOf(answer, state), HEADINGS[direction])),
    );

    const firstWrongState = (q: QTable): number =>
      q.findIndex((row, state) => row.some((value, direction) => !isClose(studentTable[state][direction], value)));
    const givesStudentTable = (update: Update): boolean =>
      firstWrongState(tableAfter(initialTable, steps, discount, update)) < 0;
    const right = tableAfter(initialTable, steps, discount);

    function tablesPicture(): PictureOf<"maze"> {
      const drawn = studentTable.map((row) => row.map(numberToPlot));
      const boards = [
        { title: "Your table", marks: marksOf(maze, drawn) },
        { title: "The right table", marks: marksOf(maze, right) },
      ];
      const frames = [{ caption: `After ${steps.length} steps.`, boards }];
      return { kind: "maze", rows: [...example.rows], legend: `Each state's best action and its Q. ${LEGEND}`, frames };
    }

    const state = firstWrongState(right);
    // A pass rules out the known mistakes that give another table than the student's. A failure lists, as its possible
    // `causes`, those that give the same table.
    if (state < 0) {
      const picture = (): Picture => ({
        kind: "several",
        pictures: [errorCurve(setup, initialTable, steps), tablesPicture()],
      });
      return { picture, ruledOut: () => causesAmong(MISTAKES, (update) => !givesStudentTable(update)) };
    }
    const direction = right[state].findIndex((value, each) => !isClose(studentTable[state][each], value));
    const place = `${HEADINGS[direction]} in state ${state}, which was ${initialTable[state][direction]} before ${describeSteps(steps)}`;
    const failure = {
      expected: `${formatValue(right[state][direction])} for ${place}, with the rate ${LEARNING_RATE} and the discount ${discount}`,
      got: formatValue(studentTable[state][direction]),
      causes: causesAmong(MISTAKES, givesStudentTable),
    };
    return { picture: tablesPicture, failure };
  },
};
