/** The questions in which the learner has only its own steps to go by. */
import { type Direction, HEADINGS } from "../../../core/directions.ts";
import { sampleIndex } from "../../../inference/distribution.ts";
import { chance, dictionary } from "../calls.ts";
import { times } from "../grids.ts";
import { causesAmong, isClose, type Question, shown } from "../question.ts";
import { slipperyCases, slipperyOf } from "./planning.ts";
import { LEGEND } from "./slippery.ts";

const RATE = 0.3;
const STEPS_IN_A_BATCH = 4;

interface Step {
  readonly state: number;
  readonly way: Direction;
  readonly reward: number;
  readonly nextState: number;
}

/** The new value of an action, from its old one, the reward, the next state's values and the discount. */
type Update = (old: number, reward: number, next: number[], discount: number, way: Direction) => number;

export const bestOf = (values: readonly number[]): number => (values.length === 0 ? 0 : Math.max(...values));
const toward = (old: number, target: number): number => old + RATE * (target - old);
const RIGHT: Update = (old, reward, next, discount) => toward(old, reward + discount * bestOf(next));
const SLIPS: Record<string, Update> = {
  "You leave out the discount.": (old, reward, next) => toward(old, reward + bestOf(next)),
  "You add to the old value. Move it toward the target, by the rate times their difference.": (
    old,
    reward,
    next,
    discount,
  ) => old + RATE * (reward + discount * bestOf(next)),
  "You leave out the rate, and forget the old value.": (_, reward, next, discount) => reward + discount * bestOf(next),
  "You start your maximum at 0, but every action can be worth less.": (old, reward, next, discount) =>
    toward(old, reward + discount * Math.max(0, ...next)),
  "You use the same action in the next state. Use the best one there.": (old, reward, next, discount, way) =>
    toward(old, reward + discount * (next[way] ?? 0)),
};

export const qLearning: Question = {
  id: "q-learning",
  title: "Q-learning",
  points: 4,
  legend: LEGEND,
  cases: (random) => slipperyCases(random, (index) => 1 + 2 * index),
  isSound: ({ steps }) => steps > 0,
  async judge(example, ask) {
    const { maze, discount, random } = slipperyOf(example);
    // A table that has learned a little already shows more mistakes than one of zeros.
    const first = maze.outcomes.map((ways) => ways.map(() => random.below(7) - 5));
    let state = maze.start;
    const steps = times(STEPS_IN_A_BATCH * example.steps, (): Step => {
      const way = random.below(4) as Direction;
      const outcomes = maze.outcomes[state][way];
      const [nextState, , reward] =
        outcomes[
          sampleIndex(
            outcomes.map(([, chance]) => chance),
            random,
          )
        ];
      const step = { state, way, reward, nextState };
      state = maze.outcomes[nextState].length > 0 ? nextState : maze.start;
      return step;
    });
    const given = steps.map(({ way, ...step }) => ({ ...step, action: HEADINGS[way] }));
    const q = first.map((row) => dictionary(Object.fromEntries(row.map((value, way) => [HEADINGS[way], value]))));
    const { values } = await ask({ name: "qLearning", calls: [[q, given, RATE, discount]] });

    function wrongBy(update: Update): { state: number; way: number; value: number } | undefined {
      const table = first.map((row) => [...row]);
      for (const { state, way, reward, nextState } of steps)
        table[state][way] = update(table[state][way], reward, table[nextState], discount, way);
      const cells = table.flatMap((row, state) => row.map((value, way) => ({ state, way, value })));
      return cells.find(({ state, way, value }) => !isClose(Object(values[0])[state]?.[HEADINGS[way]], value));
    }
    const wrong = wrongBy(RIGHT);
    if (!wrong) return {};
    const story =
      steps.length > STEPS_IN_A_BATCH
        ? `${steps.length} steps`
        : given.map((step) => `${step.state} ${step.action} → ${step.nextState} for ${step.reward}`).join(", ");
    const expected = `${shown(wrong.value)} for ${HEADINGS[wrong.way]} in state ${wrong.state}, which was ${first[wrong.state][wrong.way]} before ${story}, with the rate ${RATE} and the discount ${discount}`;
    const got = shown(Object(values[0])[wrong.state]?.[HEADINGS[wrong.way]]);
    return { failure: { expected, got, causes: causesAmong(SLIPS, (slip) => !wrongBy(slip)) } };
  },
};

const DRAWS = 4000;
/** By Hoeffding's bound, a right share is out by more with a chance of 2 exp(−2 × 4000 × 0.04²): under 6 in a million. */
const MARGIN = 0.04;

export const exploring: Question = {
  id: "exploring",
  title: "Exploring",
  points: 2,
  legend: "No maze is needed here.",
  cases: (random) => [0, 4, 10].map((steps) => ({ rows: [], steps, seed: random.below(2 ** 31) })),
  async judge({ steps, seed }, ask) {
    const epsilon = steps / 10;
    const best = HEADINGS[seed % 4];
    const values = Object.fromEntries(HEADINGS.map((action, way) => [action, action === best ? -1 : -2 - way]));
    const common = [dictionary(values), epsilon, chance(seed)];
    const { values: actions } = await ask({ name: "chooseAction", calls: times(DRAWS, () => []), common });
    for (const action of [best, ...HEADINGS]) {
      const right = epsilon / 4 + (action === best ? 1 - epsilon : 0);
      const share = actions.filter((each) => each === action).length / DRAWS;
      if (Math.abs(share - right) <= MARGIN) continue;
      const causes = causesAmong(
        {
          "You explore with the chance 1 − epsilon, or your maximum starts at 0.":
            epsilon === 0 || share === 1 || Math.abs(share - epsilon - (1 - epsilon) / 4) < MARGIN,
          "When you explore, the best action must be as likely as any other.": Math.abs(share - 1 + epsilon) < MARGIN,
        },
        Boolean,
      );
      const expected = `${action} in about ${Math.round(100 * right)}% of calls, with epsilon ${epsilon} and the values ${shown(values)}`;
      return { failure: { expected, got: `${Math.round(100 * share)}%`, causes } };
    }
    return {};
  },
};
