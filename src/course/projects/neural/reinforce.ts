/**
 * Checks the Neural networks project's question on one update of the REINFORCE algorithm, from one episode in a tiny
 * maze. The policy is a table of preferences, and the softmax of a state's row gives the chance of each action there.
 */

import { HEADINGS } from "../../../core/directions.ts";
import type { Random } from "../../../core/random.ts";
import { wholePercent } from "../../../core/wording.ts";
import { sum } from "../../../inference/distribution.ts";
import { itemOf, numbersToPlot } from "../answer-parts.ts";
import { verbatim } from "../calls.ts";
import { randomMazeCase } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import type { Question, TestCase } from "../question.ts";
import { DotMaze, type StateActionTable } from "./dot-maze.ts";
import { formatRounded, judgeExactly, shorterLists } from "./exact.ts";
import { drawVector, softmax, type Vector } from "./vectors.ts";

const STEP_REWARD = -1;
const DOT_REWARD = 10;
/** The number of steps in the episode of each test case. */
const EPISODE_LENGTHS = [1, 2, 3, 4, 7, 5];

type EpisodeStep = readonly [state: number, action: number, reward: number];

interface EpisodeCase extends TestCase {
  readonly preferences: StateActionTable;
  readonly episode: readonly EpisodeStep[];
  readonly discount: number;
  readonly rate: number;
}

/** How wrong code differs from the right update. With no field set, it is the right calculation. */
interface Mistake {
  /** The return (the discounted sum of rewards) with which a step is credited. */
  returnOf?(rewards: Vector, step: number, discount: number): number;
  /** The slope of the logarithm of the taken action's chance, with respect to one action's preference. */
  slopeOf?(isTaken: boolean, chance: number): number;
  /** Whether the chances come from the table as it is being updated, and not from the one that played the episode. */
  readonly usesNewChances?: boolean;
  /** The order of the steps matters only with `usesNewChances`. */
  readonly goesForwards?: boolean;
}

function returnFrom(rewards: Vector, step: number, discount: number): number {
  return sum(rewards.slice(step).map((reward, delay) => reward * discount ** delay));
}

function slope(isTaken: boolean, chance: number): number {
  return Number(isTaken) - chance;
}

/** Known mistakes, by the message that the student gets. */
const MISTAKES: Readonly<Record<string, Mistake>> = {
  "You credit a step with its own reward only. It also earns those that come later.": {
    returnOf: (rewards, step) => rewards[step],
  },
  "You leave out the discount.": { returnOf: (rewards, step) => returnFrom(rewards, step, 1) },
  "You credit every step with the whole episode's return. A step earns nothing from before it.": {
    returnOf: (rewards, _, discount) => returnFrom(rewards, 0, discount),
  },
  "You add up the rewards that came before a step. It earns those that come after it.": {
    returnOf: (rewards, step, discount) => returnFrom(rewards.slice(0, step + 1).toReversed(), 0, discount),
  },
  "You discount each reward from the start of the episode. Discount it from the step that you credit.": {
    returnOf: (rewards, step, discount) => discount ** step * returnFrom(rewards, step, discount),
  },
  "You change only the action that was taken. The others must move the other way.": {
    slopeOf: (isTaken, chance) => (isTaken ? 1 - chance : 0),
  },
  "Your update goes the wrong way: it makes rewarded actions less likely.": {
    slopeOf: (isTaken, chance) => -slope(isTaken, chance),
  },
  "You take chances from preferences that you have already changed. Use those that played the episode.": {
    usesNewChances: true,
  },
  "When a state comes again, you take chances from a row that you have already changed. Keep the old table too.": {
    usesNewChances: true,
    goesForwards: true,
  },
};

function updatedPreferences(
  { preferences, episode, discount, rate }: EpisodeCase,
  mistake: Mistake = {},
): StateActionTable {
  const { returnOf = returnFrom, slopeOf = slope, usesNewChances, goesForwards } = mistake;
  const rewards = episode.map(([, , reward]) => reward);
  const table = preferences.map((row) => [...row]);
  const steps = [...episode.entries()];
  for (const [step, [state, taken]] of goesForwards ? steps : steps.toReversed()) {
    const chances = softmax(usesNewChances ? table[state] : preferences[state]);
    const earned = returnOf(rewards, step, discount);
    for (const [action, chance] of chances.entries()) {
      table[state][action] += rate * earned * slopeOf(action === taken, chance);
    }
  }
  return table;
}

/** A random walk along a corridor that eats the dot on its last step. A long enough walk must repeat a state. */
function drawEpisode(width: number, length: number, random: Random): EpisodeCase {
  const height = 1;
  const oneDot = ".";
  const maze = new DotMaze(randomMazeCase(random, width, height, oneDot).rows);
  for (;;) {
    const episode: EpisodeStep[] = [];
    for (let state = maze.start; state !== maze.goal && episode.length <= length; ) {
      const action = random.below(HEADINGS.length);
      const next = maze.next[state][action];
      episode.push([state, action, next === maze.goal ? DOT_REWARD : STEP_REWARD]);
      state = next;
    }
    if (episode.length !== length) continue;
    const preferences = maze.tiles.map(() => drawVector(HEADINGS.length, random));
    const discount = random.pick([0.5, 0.8, 0.9]);
    return { preferences, episode, discount, rate: random.pick([0.05, 0.1, 0.2]), seed: random.below(2 ** 31) };
  }
}

function showEpisode(episode: readonly EpisodeStep[]): string[] {
  return episode.map(([state, action, reward]) => `state ${state}, action ${action}, reward ${reward}`);
}

function pictureOf({ preferences, episode }: EpisodeCase, answer: unknown): Picture {
  const studentPreferences = preferences.map((_, state) => numbersToPlot(itemOf(answer, state), HEADINGS.length));
  const chances = (title: string, table: StateActionTable) => ({
    title,
    columns: ["State", ...HEADINGS],
    rows: table.map((row, state) => ({ cells: [`${state}`, ...softmax(row).map(wholePercent)] })),
  });
  const steps = episode.map(([state, action, reward]) => ({ cells: [`${state}`, HEADINGS[action], `${reward}`] }));
  const tables = [
    { title: "The episode", columns: ["State", "Action", "Reward"], rows: steps },
    chances("Chances before", preferences),
    chances("Chances after your update", studentPreferences),
  ];
  const frames = [{ caption: "One episode in a corridor.", tables }];
  return { kind: "tables", legend: "An action that led to a good return becomes more likely.", frames };
}

export const reinforce: Question<EpisodeCase> = {
  id: "reinforce",
  title: "Learning from one episode",
  points: 2,
  part: 2,
  legend: "The preferences have a row for each state. The episode's steps follow them, in order.",
  cases: (random) => EPISODE_LENGTHS.map((length) => drawEpisode(Math.min(3, length + 1), length, random)),
  show: ({ preferences, episode, discount, rate }) => [
    ...preferences.map(formatRounded),
    ...showEpisode(episode),
    `discount: ${discount}, rate: ${rate}`,
  ],
  // The checker shrinks a failing case by trying these smaller ones.
  *simpler(testCase) {
    for (const episode of shorterLists(testCase.episode)) yield { ...testCase, episode };
  },
  async judge(testCase, ask) {
    const { preferences, episode, discount, rate } = testCase;
    // `ask` calls the student's function. `verbatim` passes an argument as plain JSON data.
    const { values } = await ask({ name: "reinforce", calls: [[verbatim(preferences), episode, discount, rate]] });
    const solve = (mistake?: Mistake) => [updatedPreferences(testCase, mistake)];
    const picture = (): Picture => pictureOf(testCase, values[0]);
    // `subjects` names each answer in the feedback.
    return { ...judgeExactly({ values, subjects: ["the new preferences"], mistakes: MISTAKES, solve }), picture };
  },
};
