/**
 * A question of the Learning programming project, in which the student's reinforcement learning agent plays episodes in
 * mazes that it cannot see. It is marked by the reward that it earns in the last episodes.
 *
 * Three tiles end an episode: a dot (.) pays 1, a pellet (o) pays 10, and a pit (X) costs 10. The dot is near and the
 * pellet is far, so an agent that explores too little settles for the dot.
 *
 * The question's `judge` checks one maze, and runs the student's function through `ask`. In the feedback's pictures a
 * `tint` is a color: "lamp" is the warm highlight, and "cool" is neutral.
 */
import { HEADINGS } from "../../../core/directions.ts";
import type { Random } from "../../../core/random.ts";
import { sum } from "../../../inference/distribution.ts";
import { shareReached } from "../answer-parts.ts";
import { type CallResults, seededRandom, world } from "../calls.ts";
import { Grid, randomMazeCase, shuffled, times, withCharacter } from "../grids.ts";
import type { MazeFrame, Picture, PictureOf, TileMark } from "../pictures.ts";
import type { MazeCase, Question } from "../question.ts";
import { directionNamed, LEGEND, SlipperyMaze } from "./slippery.ts";

/** The chance that a step slips to one side. */
const NOISE = 0.1;
const STEP_REWARD = -0.1;
const MAX_STEPS_PER_EPISODE = 40;
const EPISODES = 500;
/** Only this many episodes at the end count toward the mark. */
const MARKED_EPISODES = 100;
/** A maze is mastered if the marked episodes earn this share of the best possible reward. */
const SHARE_TO_MASTER = 0.8;
const MAZES = 12;
/** The size of each maze in tiles, inside its outer wall. */
const MAZE_WIDTH = 5;
const MAZE_HEIGHT = 4;
const PIT = "X";
const NO_DISCOUNT = 1;
/** Each of these numbers of mastered mazes earns an equal share of the points. */
const MASTERED_THRESHOLDS = [3, 5, 7, 8];

/** The dot is so near that an agent finds it first, and the pellet is so far that it takes exploring. */
const MAX_STEPS_TO_DOT = 2;
const EXTRA_STEPS_TO_PELLET = 3;
/** A random walk must find the pellet this often, so that an agent that explores well is almost sure to. */
const MIN_CHANCE_OF_PELLET = 0.12;
/** The best policy must earn this much, so that bad luck beside the pit cannot cost a right agent the maze. */
const MIN_BEST_REWARD = 8.5;

/** In the feedback, each point of the reward curve and each frame of the maze picture covers this many episodes. */
const EPISODES_PER_POINT = 20;
const EPISODES_PER_FRAME = 100;

interface Episode {
  /** The states that it passed through, from the start to its last. */
  readonly states: number[];
  reward: number;
}

/** The expected reward of an episode under the best policy. `valuesAfter` does value iteration. */
function bestReward(maze: SlipperyMaze): number {
  return maze.valuesAfter(MAX_STEPS_PER_EPISODE, NO_DISCOUNT)[maze.start];
}

/**
 * Value iteration gives this chance if the pellet is worth 1, and if it takes the mean of the actions in place of the
 * best.
 */
function chanceOfPelletAtRandom(maze: SlipperyMaze): number {
  const [pellet] = maze.tilesWith("o");
  const chances = maze.valuesAfter(MAX_STEPS_PER_EPISODE, NO_DISCOUNT, {
    qRule(outcomes, values) {
      const chanceFrom = (state: number): number => (maze.tiles[state] === pellet ? 1 : values[state]);
      return sum(outcomes.map(([nextState, probability]) => probability * chanceFrom(nextState)));
    },
    choose: (qValues) => sum(qValues) / HEADINGS.length,
  });
  return chances[maze.start];
}

/** Puts the dot and the pellet into a maze that has a start and a pit. It is null if there is no room for them. */
function withPrizes(rows: readonly string[], random: Random): string[] | null {
  const grid = new Grid(rows);
  const distances = grid.distancesFrom(grid.maze.player);
  const floor = shuffled(grid.tilesWith(" "), random);
  const dot = floor.find((tile) => distances[tile] <= MAX_STEPS_TO_DOT);
  if (dot === undefined) return null;
  const pellet = floor.find((tile) => distances[tile] === distances[dot] + EXTRA_STEPS_TO_PELLET);
  return pellet === undefined ? null : withCharacter(withCharacter(rows, dot, "."), pellet, "o");
}

function randomMaze(random: Random): MazeCase {
  for (;;) {
    const example = randomMazeCase(random, MAZE_WIDTH, MAZE_HEIGHT, PIT);
    const rows = withPrizes(example.rows, random);
    if (!rows) continue;
    const maze = new SlipperyMaze(rows, NOISE, STEP_REWARD);
    const isFair = bestReward(maze) >= MIN_BEST_REWARD && chanceOfPelletAtRandom(maze) >= MIN_CHANCE_OF_PELLET;
    if (isFair) return { ...example, rows };
  }
}

/**
 * Rebuilds the episodes from the log of the agent's calls to `reset` and `step`, with rewards from our own copy of the
 * maze. Episodes with no step are left out. It returns null if the log holds an impossible step.
 */
function episodesIn(maze: SlipperyMaze, log: CallResults["log"]): Episode[] | null {
  const episodes: Episode[] = [];
  for (const [action, reached] of log) {
    if (action === "reset") {
      episodes.push({ states: [maze.start], reward: 0 });
      continue;
    }
    const episode = episodes.at(-1);
    const direction = directionNamed(action);
    if (!episode || direction === null) return null;
    const state = episode.states[episode.states.length - 1];
    const outcome = maze.outcomes[state][direction]?.find(([nextState]) => nextState === Number(reached));
    if (!outcome) return null;
    const [nextState, , reward] = outcome;
    episode.states.push(nextState);
    episode.reward += reward;
  }
  return episodes.filter(({ states }) => states.length > 1);
}

function meanReward(episodes: readonly Episode[]): number {
  return sum(episodes.map(({ reward }) => reward)) / episodes.length;
}

function rewardCurve(episodes: readonly Episode[], best: number): PictureOf<"chart"> {
  const points = times(EPISODES / EPISODES_PER_POINT, (index): [number, number] => {
    const end = (index + 1) * EPISODES_PER_POINT;
    return [end, meanReward(episodes.slice(end - EPISODES_PER_POINT, end))];
  });
  const horizontalLine = (from: number, reward: number): [number, number][] => [
    [from, reward],
    [EPISODES, reward],
  ];
  const neededLine = horizontalLine(EPISODES - MARKED_EPISODES, SHARE_TO_MASTER * best);
  return {
    kind: "chart",
    legend: `Each point is the mean reward of ${EPISODES_PER_POINT} episodes in the maze that is shown.`,
    xLabel: "Episode",
    yLabel: "Reward",
    lines: [
      { name: "Your agent", tint: "lamp", points },
      { name: "The best possible", tint: "good", points: horizontalLine(0, best), style: "dashed" },
      { name: "Needed", tint: "cool", points: neededLine, style: "dashed" },
    ],
  };
}

function visitsPicture(maze: SlipperyMaze, rows: readonly string[], episodes: readonly Episode[]): PictureOf<"maze"> {
  const frames = times(EPISODES / EPISODES_PER_FRAME, (index): MazeFrame => {
    const first = index * EPISODES_PER_FRAME;
    const batch = episodes.slice(first, first + EPISODES_PER_FRAME);
    const marks = maze.states.flatMap((state): TileMark[] => {
      const visits = batch.filter(({ states }) => states.includes(state)).length;
      if (visits === 0) return [];
      return [{ tile: maze.tiles[state], tint: "lamp", strength: visits / batch.length, text: `${visits}` }];
    });
    const path = batch[batch.length - 1].states.map((state) => maze.tiles[state]);
    const boards = [
      { title: "Episodes that came to each tile", marks },
      { title: "The last of them", marks: [], path },
    ];
    return { caption: `Episodes ${first + 1} to ${first + batch.length}.`, boards };
  });
  return { kind: "maze", rows: [...rows], legend: LEGEND, frames };
}

export const agent: Question = {
  id: "agent",
  title: "An agent that explores",
  points: 6,
  part: 2,
  legend: LEGEND,
  // The message for code that never stops calling the environment.
  endless: `Your code goes on playing. Play ${EPISODES} episodes, and then return.`,
  cases: (random) => times(MAZES, () => randomMaze(random)),
  async judge({ rows, seed }, ask) {
    const maze = new SlipperyMaze(rows, NOISE, STEP_REWARD);
    const rules = {
      states: maze.states,
      actions: HEADINGS,
      start: maze.start,
      outcomes: Object.fromEntries(maze.outcomeEntries()),
      mostSteps: MAX_STEPS_PER_EPISODE,
    };
    const { log } = await ask({
      name: "learnByPlaying",
      // The student's function is given the environment, the number of episodes and a seeded random function.
      calls: [[world(rules, seed), EPISODES, seededRandom(seed + 1)]],
      // Code that calls the environment more often than this is stopped as endless.
      mostLoggedCalls: 2 * EPISODES * MAX_STEPS_PER_EPISODE,
    });
    const episodes = episodesIn(maze, log);
    if (episodes?.length !== EPISODES) {
      const got = episodes ? `${episodes.length} episodes` : "a step that this maze does not allow";
      return { failure: { expected: `${EPISODES} episodes, each begun with a reset`, got } };
    }

    const marked = episodes.slice(-MARKED_EPISODES);
    const best = bestReward(maze);
    const share = meanReward(marked) / best;
    const isMastered = share >= SHARE_TO_MASTER;
    const [dot] = maze.tilesWith(".");
    const onTheDot = marked.filter(({ states }) => maze.tiles[states[states.length - 1]] === dot);
    const settlesForDot = !isMastered && onTheDot.length > marked.length / 2;
    const picture = (): Picture => ({
      kind: "several",
      pictures: [rewardCurve(episodes, best), visitsPicture(maze, rows, episodes)],
    });
    // The tally is this maze's figures toward partial credit.
    return { tally: [Number(isMastered), Number(settlesForDot), share], picture };
  },
  // Partial credit. The first argument is the sum of the mazes' tallies, and the second has each maze's own.
  merit([mastered, settled], tallies) {
    const share = shareReached(MASTERED_THRESHOLDS, mastered);
    const verdict = `It mastered ${mastered} of ${MAZES} mazes; ${MASTERED_THRESHOLDS.at(-1)} get full marks.`;
    if (share === 1) return { share, message: verdict };

    const sentences = [verdict];
    const others = MAZES - mastered - settled;
    if (settled > 0) sentences.push(`In ${settled}, most of its last ${MARKED_EPISODES} episodes ended on the dot.`);
    if (others > 0) sentences.push(`In ${others}, it did not settle for the dot, but still earned too little.`);
    sentences.push("The picture shows its worst maze.");
    const earned = tallies.map(([, , shareOfBest]) => shareOfBest);
    // The feedback shows the picture of the maze with this index.
    const about = { index: earned.indexOf(Math.min(...earned)), title: "The worst maze" };
    return { share, message: sentences.join(" "), about };
  },
};
