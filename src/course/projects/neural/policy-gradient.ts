/**
 * Checks the Neural networks project's question in which the student's code learns a policy from rewards, in tiny mazes
 * with one dot to reach. The code returns a table of preferences, whose softmax gives the chance of each action in
 * each state. The mark depends on that policy's exact chance of eating the dot.
 *
 * In a `DotMaze`, the states number the floor tiles, and an action is an index into `HEADINGS` (the four directions).
 * `tiles[state]` is a state's tile, and `next[state][action]` is the state that an action leads to.
 */

import { HEADINGS } from "../../../core/directions.ts";
import { Random } from "../../../core/random.ts";
import { pointOf } from "../../../core/tiles.ts";
import { wholePercent } from "../../../core/wording.ts";
import { classroom } from "../../../games/classroom/index.ts";
import type { WorldRules } from "../../../guests/services/world.ts";
import { indexOfLargest, sampleIndex } from "../../../inference/distribution.ts";
import { shareReached } from "../answer-parts.ts";
import { type CallResults, seededRandom, world } from "../calls.ts";
import { randomMazeCase, times } from "../grids.ts";
import type { Picture, PictureOf, TileMark } from "../pictures.ts";
import type { MazeCase, Question } from "../question.ts";
import { type PlayedGame, Recording } from "../recording.ts";
import { DOT_MAZE_LEGEND, DotMaze, type StateActionTable } from "./dot-maze.ts";
import { formatRounded } from "./exact.ts";
import { isVector, mean, softmax, zeroVector } from "./vectors.ts";

const EPISODES = 300;
const MAX_STEPS = 15;
/** Each point of the learning curve is the mean of this many episodes. */
const EPISODES_IN_A_POINT = 10;
/** A random walk eats the dot often enough to start the learning, and far too seldom to pass. */
const CHANCE_AT_RANDOM = { min: 0.08, max: 0.2 };
/** A maze counts as mastered if the policy eats the dot with at least this chance. */
const CHANCE_TO_MASTER = 0.8;
const MAZE_COUNT = 8;
/** The size of each maze in tiles, inside its outer wall. */
const MAZE_WIDTH = 4;
const MAZE_HEIGHT = 3;
const DOT = ".";
/** Each of these numbers of mastered mazes earns an equal share of the marks. */
const MASTERED_WANTED = [5, 6];

/** Makes a random maze, as rows of text, in which the dot lies below the start and to its right. */
function randomRows(random: Random): readonly string[] {
  for (;;) {
    const { rows } = randomMazeCase(random, MAZE_WIDTH, MAZE_HEIGHT, DOT);
    const maze = new DotMaze(rows);
    const start = pointOf(maze.grid.maze, maze.tiles[maze.start]);
    const goal = pointOf(maze.grid.maze, maze.tiles[maze.goal]);
    if (goal.x === start.x || goal.y === start.y) continue;
    const atRandom = maze.tiles.map(() => softmax(zeroVector(HEADINGS.length)));
    const chanceAtRandom = maze.chanceOfDot(atRandom, MAX_STEPS);
    if (chanceAtRandom >= CHANCE_AT_RANDOM.min && chanceAtRandom <= CHANCE_AT_RANDOM.max) {
      return mirrored(rows, goal.x < start.x, goal.y < start.y);
    }
  }
}

function mirrored(rows: readonly string[], across: boolean, down: boolean): string[] {
  const turned = rows.map((row) => (across ? [...row].reverse().join("") : row));
  return down ? turned.reverse() : turned;
}

/** The rules of the environment that the student's code plays in. Eating the dot earns 1, and ends the episode. */
function rulesOf(maze: DotMaze): WorldRules {
  const outcomes = maze.next.flatMap((reached, state) => {
    if (state === maze.goal) return [];
    return reached.map((next, action) => {
      const probability = 1;
      const reward = Number(next === maze.goal);
      return [`${state},${HEADINGS[action]}`, [[next, probability, reward]]];
    });
  });
  const states = [...maze.tiles.keys()];
  return {
    states,
    actions: HEADINGS,
    start: maze.start,
    outcomes: Object.fromEntries(outcomes),
    mostSteps: MAX_STEPS,
  };
}

/**
 * For each episode that has a step, 1 if it ate the dot and 0 if it did not. Each entry of the log is an action or
 * "reset", with the state that followed.
 */
function successesIn(log: CallResults["log"], maze: DotMaze): number[] {
  const endsEpisode = (index: number): boolean => index + 1 === log.length || log[index + 1][0] === "reset";
  const lastSteps = log.filter(([action], index) => action !== "reset" && endsEpisode(index));
  return lastSteps.map(([, state]) => Number(Number(state) === maze.goal));
}

/** Plays the policy in Classroom, the turn-based maze game, so that the student can watch a replay. */
function play(maze: DotMaze, policy: StateActionTable, seed: number): PlayedGame {
  // "homework" names one of the seed's separate streams of random numbers.
  const random = Random.seeded(seed, "homework");
  const game = new Recording(classroom, { maze: maze.grid.maze, options: { ghosts: "random", ghostCount: 0 }, seed });
  while (game.state.status === "playing" && game.state.tick < MAX_STEPS) {
    const state = maze.tiles.indexOf(game.state.player);
    // In Classroom, the nearest thing to walking into a wall is to stop.
    const moves = HEADINGS.map((heading, action) => (maze.next[state][action] === state ? "stop" : heading));
    const values: Record<string, number> = {};
    for (const [action, move] of moves.entries()) values[move] = (values[move] ?? 0) + policy[state][action];
    game.play(moves[sampleIndex(policy[state], random)], { values });
  }
  return game;
}

function policyPicture(maze: DotMaze, rows: readonly string[], policy: StateActionTable): PictureOf<"maze"> {
  const marks = policy.flatMap((chances, state): TileMark[] => {
    if (state === maze.goal) return [];
    const best = indexOfLargest(chances);
    const strength = chances[best];
    // A tint is a color: "lamp" is the warm highlight, and "cool" is neutral.
    return [{ tile: maze.tiles[state], tint: "lamp", strength, text: wholePercent(strength), arrow: HEADINGS[best] }];
  });
  const caption = `Your policy eats the dot with a chance of ${wholePercent(maze.chanceOfDot(policy, MAX_STEPS))}.`;
  const frames = [{ caption, boards: [{ title: "", marks }] }];
  return { kind: "maze", rows: [...rows], legend: "Each tile shows its likeliest action, with its chance.", frames };
}

function learningCurve(successes: readonly number[]): PictureOf<"chart"> {
  const points = times(Math.floor(successes.length / EPISODES_IN_A_POINT), (index): [number, number] => {
    const end = (index + 1) * EPISODES_IN_A_POINT;
    return [end, mean(successes.slice(end - EPISODES_IN_A_POINT, end))];
  });
  const threshold = [0, EPISODES].map((episode): [number, number] => [episode, CHANCE_TO_MASTER]);
  return {
    kind: "chart",
    legend: `Each point is the share of ${EPISODES_IN_A_POINT} episodes that ate the dot.`,
    xLabel: "Episode",
    yLabel: "Share",
    lines: [
      { name: "Your policy", tint: "lamp", points },
      { name: "Needed", tint: "cool", points: threshold, style: "dashed" },
    ],
  };
}

export const policyGradient: Question = {
  id: "policy-gradient",
  title: "A policy from rewards",
  points: 3,
  part: 2,
  legend: DOT_MAZE_LEGEND,
  // This is the feedback for code that never stops calling the environment.
  endless: `Your code goes on playing. Play ${EPISODES} episodes, and then return.`,
  // The dot lies towards each corner in turn, so that no fixed policy suits most of the mazes.
  cases: (random) =>
    times(MAZE_COUNT, (index): MazeCase => {
      const rows = mirrored(randomRows(random), index % 2 === 1, index % 4 >= 2);
      // Every `MazeCase` has a length in `steps`, which this question does not use.
      return { rows, steps: 0, seed: random.below(2 ** 31) };
    }),
  // `ask` calls the student's function. Its `log` lists the calls that the function made to the environment (`world`).
  async judge({ rows, seed }, ask) {
    const maze = new DotMaze(rows);
    const calls = [[world(rulesOf(maze), seed), EPISODES, seededRandom(seed + 1)]];
    const { values, log } = await ask({ name: "learnPolicy", calls });
    const [answer] = values;
    const successes = successesIn(log, maze);
    if (successes.length > EPISODES) {
      return { failure: { expected: `${EPISODES} episodes at most`, got: `${successes.length} episodes` } };
    }
    const hasEveryState = Array.isArray(answer) && answer.length === maze.tiles.length;
    if (!hasEveryState || !answer.every((row) => isVector(row, HEADINGS.length))) {
      const expected = `a list of ${maze.tiles.length} rows, each of ${HEADINGS.length} finite preferences`;
      return { failure: { expected, got: formatRounded(answer) } };
    }

    const policy = answer.map(softmax);
    const success = maze.chanceOfDot(policy, MAX_STEPS);
    const picture = (): Picture => ({
      kind: "several",
      pictures: [learningCurve(successes), policyPicture(maze, rows, policy)],
    });
    const hasFoundDot = successes.includes(1);
    const hasEqualRows = hasFoundDot && new Set(answer.map(String)).size === 1;
    // The checker adds up the tallies of all the mazes, and passes the sums to `merit`, which gives the marks.
    const tally = [Number(success >= CHANCE_TO_MASTER), Number(!hasFoundDot), success, Number(hasEqualRows)];
    return { tally, picture, games: [play(maze, policy, seed)] };
  },
  merit([mastered, neverFound, , withEqualRows], tallies) {
    const share = shareReached(MASTERED_WANTED, mastered);
    const verdict = `Your policy mastered ${mastered} of ${MAZE_COUNT} mazes; ${MASTERED_WANTED.at(-1)} get full marks.`;
    if (share === 1) return { share, message: verdict };

    const chances = tallies.map(([, , success]) => success);
    const sentences = [verdict, `Its mean chance of eating the dot is ${wholePercent(mean(chances))}.`];
    if (neverFound > 0) sentences.push(`In ${neverFound} mazes, no episode of its training ever found the dot.`);
    sentences.push(
      withEqualRows > 0 && withEqualRows + neverFound === MAZE_COUNT
        ? "Every row of your table is the same. Do the states share one list, or is the table never updated?"
        : "If question 13 passes, check that each step of an episode holds the state from before its action.",
    );
    // The feedback shows the picture and the game of the maze with this index.
    const about = { index: chances.indexOf(Math.min(...chances)), title: "A game in your worst maze" };
    return { share, message: sentences.join(" "), about };
  },
};
