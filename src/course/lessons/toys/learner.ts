/** A Q-learner on a small floor. It is told nothing but where each step lands and what that step pays. */
import { DIRECTIONS, type Direction, HEADINGS } from "../../../core/directions.ts";
import { Random, type RandomState } from "../../../core/random.ts";
import { pointOf } from "../../../core/tiles.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { ARROWS, bestOf, SlipperyMaze } from "../../projects/learning/slippery.ts";
import { type Figure, onMaze, signed, type Table } from "../content.ts";
import { type Sample, updatedQ } from "../questions/q-update.ts";
import type { Toy } from "./toy.ts";
import { DISCOUNT, EXIT_SIGNS } from "./values.ts";

export const RATE = 0.5;
export const FLOOR = new SlipperyMaze(["#######", "#     #", "# ### #", "#P   o#", "#.XXX##", "#######"], 0);
const EPSILONS = [0, 0.5, 1];

export interface Learner {
  /** By state, then by direction. */
  readonly q: readonly (readonly number[])[];
  readonly state: number;
  /** The games that have ended. */
  readonly games: number;
  readonly random: RandomState;
  readonly latest?: Sample & { readonly state: number; readonly way: Direction };
}

export function newLearner(seed: number): Learner {
  const q = FLOOR.outcomes.map((ways) => ways.map(() => 0));
  return { q, state: FLOOR.start, games: 0, random: Random.seeded(seed, "bot").state };
}

/** Takes one step and learns from it. After an exit, the next game starts. */
export function afterStep(learner: Learner, way: Direction): Learner {
  const { q, state, games } = learner;
  // The floor does not slip, so one outcome has all the chance.
  const [[nextState, , reward]] = FLOOR.outcomes[state][way].filter(([, chance]) => chance > 0);
  const sample = { old: q[state][way], reward, bestNext: bestOf(q[nextState]), rate: RATE, discount: DISCOUNT };
  const hasEnded = FLOOR.isExit(nextState);
  return {
    ...learner,
    q: q.with(state, q[state].with(way, updatedQ(sample))),
    state: hasEnded ? FLOOR.start : nextState,
    games: hasEnded ? games + 1 : games,
    latest: { ...sample, state, way },
  };
}

/** With the chance `epsilon` the step is any of the four. Otherwise it is one of those with the highest Q. */
function afterOwnStep(learner: Learner, epsilon: number): Learner {
  const random = new Random();
  random.state = learner.random;
  const qs = learner.q[learner.state];
  const bestWays = DIRECTIONS.filter((way) => qs[way] === bestOf(qs));
  const way = random.pick(random.next() < epsilon ? DIRECTIONS : bestWays);
  return afterStep({ ...learner, random: random.state }, way);
}

export function afterGames(first: Learner, count: number, epsilon: number): Learner {
  let learner = first;
  while (learner.games < first.games + count) learner = afterOwnStep(learner, epsilon);
  return learner;
}

/** A Q to two places, which is enough to follow the sums. */
function short(value: number): string {
  return signed(Number(value.toFixed(2)));
}

export function learnerFigure({ q, state: here }: Learner, showsLearner = true): Figure {
  const labels = FLOOR.states
    .filter((state) => !showsLearner || state !== here)
    .map((state) => {
      const best = bestOf(q[state]);
      const own = best > 0 ? `${ARROWS[indexOfLargest(q[state])]}${best.toFixed(1)}` : "0";
      const tile = FLOOR.tiles[state];
      return { ...pointOf(FLOOR.maze, tile), text: EXIT_SIGNS[FLOOR.signs[tile]] ?? own };
    });
  return onMaze(FLOOR.maze, {
    player: showsLearner ? { ...pointOf(FLOOR.maze, FLOOR.tiles[here]), heading: "right" } : undefined,
    labels,
    legend: "A tile shows its highest Q, and that move. ★ pays 10, ● pays 1 and ✕ costs 10. Each ends the game.",
  });
}

export function qTable({ q }: Learner, state: number): Table {
  return {
    caption: "The Q of each move",
    head: ["On", ...HEADINGS],
    rows: [[FLOOR.nameOf(FLOOR.tiles[state]), ...q[state].map(short)]],
  };
}

function describeLatest({ games, latest }: Learner): string {
  if (!latest) return "The learner knows nothing yet: every Q is 0.";
  const { state, way, old, reward, bestNext } = latest;
  const move = `${HEADINGS[way]} from ${FLOOR.nameOf(FLOOR.tiles[state])}`;
  const target = `${signed(reward)} + ${DISCOUNT} × ${short(bestNext)}`;
  const change = `from ${short(old)} to ${short(updatedQ(latest))}`;
  return `Games played: ${games}. It last went ${move}. The target was ${target}, and that Q went ${change}.`;
}

export function learnerToy(learner: Learner, epsilon: number, seed = 0): Toy {
  const next = (change: () => Learner) => (): Toy => learnerToy(change(), epsilon, seed);
  return {
    figure: learnerFigure(learner),
    status: describeLatest(learner),
    working: [qTable(learner, learner.state)],
    buttons: [
      [
        { label: "One step", press: next(() => afterOwnStep(learner, epsilon)) },
        { label: "One game", press: next(() => afterGames(learner, 1, epsilon)) },
        { label: "100 games", press: next(() => afterGames(learner, 100, epsilon)) },
      ],
      EPSILONS.map((each) => ({
        label: `ε = ${each}`,
        pressed: each === epsilon,
        press: () => learnerToy(learner, each, seed),
      })),
      [{ label: "Forget everything", press: () => learnerToy(newLearner(seed + 1), epsilon, seed + 1) }],
    ],
  };
}
