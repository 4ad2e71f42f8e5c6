/** Q-learning: a table learns from steps that we took at random. */
import { DIRECTIONS, type Direction, HEADINGS } from "../../../core/directions.ts";
import { indexOfLargest, sampleIndex, sum } from "../../../inference/distribution.ts";
import { itemOf, numberToDraw } from "../answer-parts.ts";
import { dictionary } from "../calls.ts";
import { drawCase, times } from "../grids.ts";
import type { Mark, Picture, PictureOf } from "../pictures.ts";
import { causesAmong, isClose, type Question, shown } from "../question.ts";
import { bestOf, LEGEND, type SlipperyMaze, type SlipperyScene, sceneOf, slipperyCases } from "./slippery.ts";

const RATE = 0.3;
/** A case's `steps` counts batches of so many steps. */
const STEPS_IN_A_BATCH = 4;
/** The last case is long enough for the table to learn its maze. */
const BATCHES_OF_THE_LAST_CASE = 400;
const POINTS_OF_THE_CURVE = 40;
const SWEEPS_TO_SETTLE = 100;

/** By state, then by direction. */
type QTable = readonly (readonly number[])[];

interface Step {
  readonly state: number;
  readonly way: Direction;
  readonly reward: number;
  readonly nextState: number;
}

/** The new Q of a step's action. */
type Update = (q: QTable, step: Step, discount: number) => number;

function movedToward(target: number, q: QTable, { state, way }: Step): number {
  return q[state][way] + RATE * (target - q[state][way]);
}

function targetOf(q: QTable, { reward, nextState }: Step, discount: number): number {
  return reward + discount * bestOf(q[nextState]);
}

const RIGHT: Update = (q, step, discount) => movedToward(targetOf(q, step, discount), q, step);

const MISTAKES: Readonly<Record<string, Update>> = {
  "You leave out the discount.": (q, step) => RIGHT(q, step, 1),
  "You add to the old value. Move it toward the target, by the rate times their difference.": (q, step, discount) =>
    q[step.state][step.way] + RATE * targetOf(q, step, discount),
  "You leave out the rate, and forget the old value.": targetOf,
  "You start your maximum at 0, but every action can be worth less.": (q, step, discount) =>
    movedToward(step.reward + discount * Math.max(0, ...q[step.nextState]), q, step),
  "You use the same action in the next state. Use the best one there.": (q, step, discount) =>
    movedToward(step.reward + discount * (q[step.nextState][step.way] ?? 0), q, step),
  "You take the best value in the state that the step left. Take it in the next state.": (q, step, discount) =>
    RIGHT(q, { ...step, nextState: step.state }, discount),
};

function learned(first: QTable, steps: readonly Step[], discount: number, update = RIGHT): QTable {
  const q = first.map((row) => [...row]);
  for (const step of steps) q[step.state][step.way] = update(q, step, discount);
  return q;
}

/** A random walk, which starts again whenever a game ends. */
function drawSteps({ maze, random }: SlipperyScene, count: number): Step[] {
  let state = maze.start;
  return times(count, () => {
    const way = random.pick(DIRECTIONS);
    const outcomes = maze.outcomes[state][way];
    const chances = outcomes.map(([, chance]) => chance);
    const [nextState, , reward] = outcomes[sampleIndex(chances, random)];
    const step = { state, way, reward, nextState };
    state = maze.isExit(nextState) ? maze.start : nextState;
    return step;
  });
}

function storyOf(steps: readonly Step[]): string {
  if (steps.length > STEPS_IN_A_BATCH) return `${steps.length} steps`;
  return steps.map((step) => `${step.state} ${HEADINGS[step.way]} → ${step.nextState} for ${step.reward}`).join(", ");
}

function marksOf(maze: SlipperyMaze, q: QTable): Mark[] {
  const policy = q.map((row) => (row.length === 0 ? null : (indexOfLargest(row) as Direction)));
  return maze.marks(q.map(bestOf), policy);
}

/** How far the table is from the exact Qs as the steps go by. It is drawn only for code whose last table is right. */
function curveOf({ maze, discount }: SlipperyScene, first: QTable, steps: readonly Step[]): PictureOf<"chart"> {
  const values = maze.valuesAfter(SWEEPS_TO_SETTLE, discount);
  const exact = maze.states.map((state) => maze.qsIn(state, values, discount));
  const points = times(POINTS_OF_THE_CURVE + 1, (index): [number, number] => {
    const count = Math.round((index * steps.length) / POINTS_OF_THE_CURVE);
    const q = learned(first, steps.slice(0, count), discount);
    const errors = steps.map(({ state, way }) => Math.abs(q[state][way] - exact[state][way]));
    return [count, sum(errors) / errors.length];
  });
  return {
    kind: "chart",
    legend:
      "How far the table is from the exact Qs, on average over the steps. With a fixed rate it never quite settles.",
    xLabel: "Steps",
    yLabel: "Error",
    lines: [{ name: "Your table", tint: "lamp", points }],
  };
}

export const qLearning: Question = {
  id: "q-learning",
  title: "Q-learning",
  points: 4,
  legend: LEGEND,
  cases: (random) => [
    ...slipperyCases(random, 16, (index) => 1 + 2 * index),
    drawCase(random, 4, 3, ".oX", BATCHES_OF_THE_LAST_CASE),
  ],
  isSound: ({ steps }) => steps > 0,
  async judge(example, ask) {
    const scene = sceneOf(example);
    const { maze, discount, random } = scene;
    // A table that has learned a little already shows more mistakes than one of zeros.
    const first = maze.outcomes.map((ways) => ways.map(() => random.below(7) - 5));
    const steps = drawSteps(scene, STEPS_IN_A_BATCH * example.steps);

    const givenTable = first.map((row) => dictionary(Object.fromEntries(row.map((q, way) => [HEADINGS[way], q]))));
    const givenSteps = steps.map(({ state, way, reward, nextState }) => ({
      state,
      action: HEADINGS[way],
      reward,
      nextState,
    }));
    const [answer] = (await ask({ name: "qLearning", calls: [[givenTable, givenSteps, RATE, discount]] })).values;
    const own = first.map((row, state) => row.map((_, way) => itemOf(itemOf(answer, state), HEADINGS[way])));

    const firstWrongState = (q: QTable): number =>
      q.findIndex((row, state) => row.some((value, way) => !isClose(own[state][way], value)));
    const fits = (update: Update): boolean => firstWrongState(learned(first, steps, discount, update)) < 0;
    const right = learned(first, steps, discount);

    function tables(): PictureOf<"maze"> {
      const drawn = own.map((row) => row.map(numberToDraw));
      const boards = [
        { title: "Your table", marks: marksOf(maze, drawn) },
        { title: "The right table", marks: marksOf(maze, right) },
      ];
      const frames = [{ caption: `After ${steps.length} steps.`, boards }];
      return { kind: "maze", rows: [...example.rows], legend: `Each state's best action and its Q. ${LEGEND}`, frames };
    }

    const state = firstWrongState(right);
    if (state < 0) {
      const picture = (): Picture => ({ kind: "several", pictures: [curveOf(scene, first, steps), tables()] });
      return { picture, ruledOut: () => causesAmong(MISTAKES, (update) => !fits(update)) };
    }
    const way = right[state].findIndex((value, each) => !isClose(own[state][each], value));
    const place = `${HEADINGS[way]} in state ${state}, which was ${first[state][way]} before ${storyOf(steps)}`;
    const failure = {
      expected: `${shown(right[state][way])} for ${place}, with the rate ${RATE} and the discount ${discount}`,
      got: shown(own[state][way]),
      causes: causesAmong(MISTAKES, fits),
    };
    return { picture: tables, failure };
  },
};
