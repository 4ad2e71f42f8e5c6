/**
 * The toy (interactive figure) of the lesson on Q-learning, and the learner that it shows. The learner walks in a small
 * maze, and is told only where each step lands and what it pays. An exit is a tile that ends the game.
 */
import { DIRECTIONS, type Direction, HEADINGS } from "../../../core/directions.ts";
import { Random, type RandomState } from "../../../core/random.ts";
import { pointOf } from "../../../core/tiles.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { ARROWS, bestOf, SlipperyMaze } from "../../projects/learning/slippery.ts";
import { type BoardFigure, mazeFigure, signed, type TextTable } from "../content.ts";
import { type QSample, updatedQ } from "../questions/q-update.ts";
import type { Toy } from "./toy.ts";
import { EXIT_SIGNS, LESSON_DISCOUNT } from "./values.ts";

export const LEARNING_RATE = 0.5;
/** P is the start. The exits are "o" (a star), "." (a dot) and "X" (a pit). The chance that a step slips aside is 0. */
export const LEARNER_MAZE = new SlipperyMaze(["#######", "#     #", "# ### #", "#P   o#", "#.XXX##", "#######"], 0);
const EPSILONS = [0, 0.5, 1];

export interface Learner {
  /** The Q-values, by state and then by direction. A state is the index of a tile that is no wall. */
  readonly q: readonly (readonly number[])[];
  readonly state: number;
  /** How many games have ended. */
  readonly games: number;
  readonly random: RandomState;
  /** The last step: its state, its direction (`way`), and the numbers that went into its update. */
  readonly latest?: QSample & { readonly state: number; readonly way: Direction };
}

export function newLearner(seed: number): Learner {
  const q = LEARNER_MAZE.outcomes.map((ways) => ways.map(() => 0));
  // A seed has a named stream of random numbers for each purpose, and "bot" is the one for a player's choices.
  return { q, state: LEARNER_MAZE.start, games: 0, random: Random.seeded(seed, "bot").state };
}

/** Takes one step and learns from it. After an exit, the next game starts. */
export function afterStep(learner: Learner, way: Direction): Learner {
  const { q, state, games } = learner;
  // Steps never slip in this maze, so only one outcome is possible.
  const [[nextState, , reward]] = LEARNER_MAZE.outcomes[state][way].filter(([, chance]) => chance > 0);
  const sample = {
    old: q[state][way],
    reward,
    bestNext: bestOf(q[nextState]),
    rate: LEARNING_RATE,
    discount: LESSON_DISCOUNT,
  };
  const hasEnded = LEARNER_MAZE.isExit(nextState);
  return {
    ...learner,
    q: q.with(state, q[state].with(way, updatedQ(sample))),
    state: hasEnded ? LEARNER_MAZE.start : nextState,
    games: hasEnded ? games + 1 : games,
    latest: { ...sample, state, way },
  };
}

/** With the chance `epsilon` the step is any of the four. Otherwise it is one of those with the highest Q. */
function afterEpsilonGreedyStep(learner: Learner, epsilon: number): Learner {
  const random = new Random();
  random.state = learner.random;
  const qs = learner.q[learner.state];
  const bestWays = DIRECTIONS.filter((way) => qs[way] === bestOf(qs));
  const way = random.pick(random.next() < epsilon ? DIRECTIONS : bestWays);
  return afterStep({ ...learner, random: random.state }, way);
}

export function afterGames(first: Learner, count: number, epsilon: number): Learner {
  let learner = first;
  while (learner.games < first.games + count) learner = afterEpsilonGreedyStep(learner, epsilon);
  return learner;
}

/** A Q to two places, which is enough to follow the sums. */
function formatQ(value: number): string {
  return signed(Number(value.toFixed(2)));
}

export function learnerFigure({ q, state: here }: Learner, showsLearner = true): BoardFigure {
  const labels = LEARNER_MAZE.states
    .filter((state) => !showsLearner || state !== here)
    .map((state) => {
      const best = bestOf(q[state]);
      const bestMove = best > 0 ? `${ARROWS[indexOfLargest(q[state])]}${best.toFixed(1)}` : "0";
      const tile = LEARNER_MAZE.tiles[state];
      return { ...pointOf(LEARNER_MAZE.maze, tile), text: EXIT_SIGNS[LEARNER_MAZE.signs[tile]] ?? bestMove };
    });
  return mazeFigure(LEARNER_MAZE.maze, {
    player: showsLearner ? { ...pointOf(LEARNER_MAZE.maze, LEARNER_MAZE.tiles[here]), heading: "right" } : undefined,
    labels,
    legend: "A tile shows its highest Q, and that move. ★ pays 10, ● pays 1 and ✕ costs 10. Each ends the game.",
  });
}

export function qTable({ q }: Learner, state: number): TextTable {
  return {
    caption: "The Q of each move",
    head: ["On", ...HEADINGS],
    rows: [[LEARNER_MAZE.nameOf(LEARNER_MAZE.tiles[state]), ...q[state].map(formatQ)]],
  };
}

function describeLatest({ games, latest }: Learner): string {
  if (!latest) return "The learner knows nothing yet: every Q is 0.";
  const { state, way, old, reward, bestNext } = latest;
  const move = `${HEADINGS[way]} from ${LEARNER_MAZE.nameOf(LEARNER_MAZE.tiles[state])}`;
  const target = `${signed(reward)} + ${LESSON_DISCOUNT} × ${formatQ(bestNext)}`;
  const change = `from ${formatQ(old)} to ${formatQ(updatedQ(latest))}`;
  return `Games played: ${games}. It last went ${move}. The target was ${target}, and that Q went ${change}.`;
}

/** A toy never changes: each button's `press` returns the next one. */
export function learnerToy(learner: Learner, epsilon: number, seed = 0): Toy {
  const next = (change: () => Learner) => (): Toy => learnerToy(change(), epsilon, seed);
  return {
    figure: learnerFigure(learner),
    status: describeLatest(learner),
    explanation: [qTable(learner, learner.state)],
    buttons: [
      [
        { label: "One step", press: next(() => afterEpsilonGreedyStep(learner, epsilon)) },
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
