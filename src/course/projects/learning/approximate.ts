/** Approximate Q-learning: a learner plays Classroom on the student's updates, and each one is checked as it is made. */
import { forwardModel } from "../../../bots/forward-model.ts";
import { Random } from "../../../core/random.ts";
import { type Point, tileAt } from "../../../core/tiles.ts";
import { classroom } from "../../../games/classroom/index.ts";
import type { ClassroomState } from "../../../games/classroom/state.ts";
import { indexOfLargest, sum } from "../../../inference/distribution.ts";
import { CLASSROOM_SMALL_MAZE } from "../../../maze/built-in/classroom.ts";
import { dictionary } from "../calls.ts";
import { Grid } from "../grids.ts";
import { causesAmong, isClose, type Question, shown } from "../question.ts";
import { bestOf } from "./experience.ts";

const FEATURES = ["bias", "eats", "danger", "distance"];
const [RATE, DISCOUNT, EXPLORATION] = [0.02, 0.8, 0.05];
const [GAMES, GAMES_SHOWN, MOST_TURNS] = [20, 10, 120];
const ROWS = CLASSROOM_SMALL_MAZE.rows.map((row) => row.replace("1", "G").replaceAll("o", " "));

type Vector = readonly number[];
type Update = (weights: Vector, features: Vector, reward: number, next: readonly Vector[]) => number[];

const dot = (weights: Vector, features: Vector): number => sum(weights.map((weight, at) => weight * features[at]));
const errorOf = (...[weights, features, reward, next]: Parameters<Update>): number =>
  reward + DISCOUNT * bestOf(next.map((each) => dot(weights, each))) - dot(weights, features);

const RIGHT: Update = (...step) => step[0].map((weight, at) => weight + RATE * errorOf(...step) * step[1][at]);
const SLIPS: Record<string, Update> = {
  "You work the difference out again after changing each weight. Work it out once, first.": (weights, ...rest) => {
    const changed = [...weights];
    for (const at of changed.keys()) changed[at] += RATE * errorOf(changed, ...rest) * rest[0][at];
    return changed;
  },
  "You change all weights alike. Each changes in proportion to its own feature.": (...step) =>
    step[0].map((weight) => weight + RATE * errorOf(...step)),
  "You leave out the value of the next state.": (weights, features, reward) => RIGHT(weights, features, reward, []),
};

/** For each legal move, in the order of FEATURES. */
function featuresIn(grid: Grid, state: ClassroomState): Vector[] {
  const now = forwardModel(classroom, state, state.random.clone());
  const { dots, ghosts } = now.observe();
  return now.legal.map((move) => {
    const { x, y } = now.successor(move).snapshot().player;
    const distances = grid.distancesFrom(tileAt(grid.maze, x, y));
    const nearest = (points: readonly Point[]): number =>
      Math.min(...points.map((to) => distances[tileAt(grid.maze, to.x, to.y)]));
    const isInDanger = nearest(ghosts) <= 1;
    return [1, Number(nearest(dots) === 0 && !isInDanger), Number(isInDanger), nearest(dots) / 20];
  });
}

const named = (vector: Vector): Record<string, number> =>
  Object.fromEntries(FEATURES.map((name, at) => [name, vector[at]]));
const inWords = (vector: Vector): string => FEATURES.map((name, at) => `${name} ${shown(vector[at])}`).join(", ");

export const approximate: Question = {
  id: "approximate-q",
  title: "Approximate Q-learning in Classroom",
  points: 4,
  legend: "P is the player, and G a ghost.",
  cases: (random) => [{ rows: ROWS, steps: GAMES, seed: random.below(2 ** 31) }],
  async judge({ rows, seed }, ask) {
    const grid = new Grid(rows);
    const random = Random.seeded(seed, "bot");
    let weights: Vector = FEATURES.map(() => 0);
    let wins = 0;
    for (let game = 0; game < GAMES; game++) {
      const state = classroom.start({
        maze: grid.maze,
        options: { ghosts: "random", ghostCount: 1 },
        seed: seed + game,
      });
      for (let choices = featuresIn(grid, state); choices.length > 0 && state.tick < MOST_TURNS; ) {
        const explores = game < GAMES - GAMES_SHOWN && random.next() < EXPLORATION;
        const at = explores ? random.below(choices.length) : indexOfLargest(choices.map((each) => dot(weights, each)));
        const [features, before] = [choices[at], state.score];
        classroom.step(state, classroom.legalActions(state)[at]);
        choices = featuresIn(grid, state);
        const step: Parameters<Update> = [weights, features, state.score - before, choices];
        const given = [
          dictionary(named(weights)),
          dictionary(named(features)),
          step[2],
          choices.map(named).map(dictionary),
        ];
        const { values } = await ask({ name: "updateWeights", calls: [[...given, RATE, DISCOUNT]] });
        const own = FEATURES.map((name) => Object(values[0])[name]);
        const gives = (update: Update): boolean =>
          update(...step).every((weight, index) => isClose(own[index], weight));
        if (!gives(RIGHT)) {
          const expected = `${inWords(RIGHT(...step))}; from the weights ${inWords(weights)}; the features ${inWords(features)}; and the reward ${step[2]}`;
          return { failure: { expected, got: inWords(own), causes: causesAmong(SLIPS, gives) } };
        }
        weights = own;
      }
      wins += Number(game >= GAMES - GAMES_SHOWN && state.status === "won");
    }
    return { tally: [wins] };
  },
  merit: ([wins]) => ({
    share: 1,
    message: `Every update is right. With them a learner won ${wins} of its last ${GAMES_SHOWN} games.`,
  }),
};
