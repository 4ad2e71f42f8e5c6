/** The questions in which the maze's chances are known. */
import { HEADINGS } from "../../../core/directions.ts";
import { neighbor } from "../../../core/maze.ts";
import { Random } from "../../../core/random.ts";
import { rowOf } from "../../../core/tiles.ts";
import { sum } from "../../../inference/distribution.ts";
import { drawCase, times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import { type Case, causesAmong, firstDifference, isClose, type Question, shown } from "../question.ts";
import { type Backup, LEGEND, SlipperyMaze } from "./slippery.ts";

export function slipperyCases(random: Random, steps: (index: number) => number): Case[] {
  return times(16, (index) => drawCase(random, 4 + (index >> 3), 3 + (index >> 3), ".oX", steps(index)));
}

export function slipperyOf({ rows, seed }: Case): { maze: SlipperyMaze; discount: number; random: Random } {
  const random = Random.seeded(seed, "homework");
  const maze = new SlipperyMaze(rows, random.pick([0.2, 0.4]), random.pick([0, -0.5]));
  return { maze, discount: random.pick([0.5, 0.8, 0.9]), random };
}

const SLIPS: Record<string, Backup> = {
  "You change the values during a sweep. Work out all the new ones from the old ones.": { inPlace: true },
  "You leave out the discount.": {
    worth: (outcomes, values) => sum(outcomes.map(([next, chance, reward]) => chance * (reward + values[next]))),
  },
  "You discount the reward too. Only the next state's value is discounted.": {
    worth: (outcomes, values, discount) =>
      sum(outcomes.map(([next, chance, reward]) => chance * discount * (reward + values[next]))),
  },
  "You leave out the chance of each outcome.": {
    worth: (outcomes, values, discount) => sum(outcomes.map(([next, , reward]) => reward + discount * values[next])),
  },
  "You leave out the reward.": {
    worth: (outcomes, values) => sum(outcomes.map(([next, chance]) => chance * values[next])),
  },
  "You start your maximum at 0, but every action can be worth less.": { choose: (worths) => Math.max(0, ...worths) },
};

export const valueIteration: Question = {
  id: "value-iteration",
  title: "Value iteration",
  points: 5,
  legend: LEGEND,
  cases: (random) => slipperyCases(random, (index) => 1 + (index >> 1)),
  isSound: ({ steps }) => steps > 0,
  async judge(example, ask) {
    const { maze, discount } = slipperyOf(example);
    const { steps, rows } = example;
    const { values } = await ask({
      name: "valueIteration",
      calls: times(steps, (at) => [maze.forStudent(), discount, at + 1]),
    });
    const picture = (): Picture => ({
      kind: "maze",
      rows: [...rows],
      legend: `Your values, and the best action by them. ${LEGEND}`,
      frames: values.map((own, at) => ({
        caption: `After sweep ${at + 1}, with the discount ${discount}.`,
        boards: [
          {
            title: "",
            marks: maze.marks(
              maze.tiles.map((_, state) => Number(Object(own)[state]) || 0),
              discount,
            ),
          },
        ],
      })),
    });
    const own = values[steps - 1];
    const right = maze.valuesAfter(steps, discount);
    const state = firstDifference(own, right);
    if (state < 0) return { picture };
    const causes = [steps - 1, steps + 1].some((sweeps) => firstDifference(own, maze.valuesAfter(sweeps, discount)) < 0)
      ? ["You make one sweep too many or too few."]
      : causesAmong(SLIPS, (slip) => firstDifference(own, maze.valuesAfter(steps, discount, slip)) < 0);
    const expected = `${shown(right[state])} for state ${state} at ${maze.nameOf(maze.tiles[state])}, after sweep ${steps} with the discount ${discount}`;
    return { picture, failure: { expected, got: shown(Object(own)[state]), causes } };
  },
};

export const policy: Question = {
  id: "policy",
  title: "From values to a policy",
  points: 2,
  legend: LEGEND,
  cases: (random) => slipperyCases(random, (index) => index >> 1),
  isSound: () => true,
  async judge(example, ask) {
    const { maze, discount } = slipperyOf(example);
    const values = maze.valuesAfter(example.steps, discount);
    const calls = values.map((_, state) => [state]);
    const { values: actions } = await ask({ name: "bestAction", calls, common: [maze.forStudent(), values, discount] });
    const best = (state: number, worth?: Backup["worth"]): unknown[] => {
      const worths = maze.worths(state, values, discount, worth);
      return worths.length === 0 ? [null] : HEADINGS.filter((_, way) => isClose(worths[way], Math.max(...worths)));
    };
    const wrongBy = (worth?: Backup["worth"]): number =>
      actions.findIndex((action, state) => !best(state, worth).includes(action ?? null));
    const state = wrongBy();
    if (state < 0) return {};
    const expected = `${best(state).map(shown).join(" or ")} at ${maze.nameOf(maze.tiles[state])}, with the values ${shown(values.map((value) => Number(value.toFixed(2))))}`;
    return {
      failure: {
        expected,
        got: shown(actions[state]),
        causes: causesAmong(SLIPS, ({ worth }) => wrongBy(worth) < 0),
      },
    };
  },
};

/** The handout draws this maze too. */
const LEDGE = ["#########", "#       #", "# ## ## #", "# ##.##o#", "#P      #", "#XXXXXXX#", "#########"];
const WISHES = ["near by the pits", "near by the top", "far by the pits", "far by the top"];
const SWEEPS = 300;

export const tuning: Question = {
  id: "tuning",
  title: "Choosing discount and noise",
  points: 3,
  legend: LEGEND,
  cases: () => WISHES.map((_, steps) => ({ rows: LEDGE, steps, seed: 0 })),
  async judge({ steps }, ask) {
    const { values } = await ask({ name: "settingsFor", calls: [[WISHES[steps]]] });
    const [discount, noise] = Array.isArray(values[0]) ? values[0] : [];
    const isShare = (value: unknown): boolean => typeof value === "number" && value >= 0 && value < 1;
    if (!isShare(discount) || !isShare(noise))
      return {
        failure: {
          expected: `a discount and a noise, each from 0 up to 1, for "${WISHES[steps]}"`,
          got: shown(values[0]),
        },
      };

    const maze = new SlipperyMaze(LEDGE, noise);
    const worths = maze.valuesAfter(SWEEPS, discount);
    const path = [maze.maze.player];
    for (let state = maze.start; state >= 0 && maze.outcomes[state].length > 0 && path.length < 30; ) {
      path.push(neighbor(maze.maze, maze.tiles[state], maze.bestWay(state, worths, discount)));
      state = maze.tiles.indexOf(path[path.length - 1]);
    }
    const exit = { ".": "near", o: "far" }[maze.signs[path[path.length - 1]]];
    const got = exit
      ? `${exit} by the ${path.some((tile) => rowOf(maze.maze, tile) === 1) ? "top" : "pits"}`
      : "no exit";
    const caption = `With the discount ${discount} and the noise ${noise}: ${got}.`;
    const boards = [{ title: "", marks: maze.marks(worths, discount) }];
    const picture = (): Picture => ({ kind: "maze", rows: LEDGE, legend: LEGEND, frames: [{ caption, boards }] });
    const symptom = WISHES[steps].startsWith(exit ?? " ")
      ? "It is the noise that makes the pits worth a detour."
      : "It is the discount that decides whether the far reward is worth the wait.";
    return { picture, failure: got === WISHES[steps] ? null : { expected: WISHES[steps], got, symptom } };
  },
};
