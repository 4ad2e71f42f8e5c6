/**
 * A question of the Games programming project, on Monte Carlo tree search. The student returns how often their search
 * visited each first move. The game is a tug of war between the player (agent 0) and a ghost (agent 1). Each game holds
 * a trap: the move that does best in random play loses to the ghost's best reply.
 *
 * A question makes random `cases`, and `judge` checks one by calling the student's code through `ask`. Each case adds a
 * `tally` of figures, from which `merit` works out the share of the points.
 */

import * as v from "valibot";
import { Random } from "../../../core/random.ts";
import { wholePercent } from "../../../core/wording.ts";
import { indexOfLargest, sum } from "../../../inference/distribution.ts";
import { shareReached } from "../answer-parts.ts";
import { seededRandom } from "../calls.ts";
import { shuffled, times } from "../grids.ts";
import type { Picture, TreePictureNode } from "../pictures.ts";
import { formatValue, type Question, type TestCase, type WrongAnswer } from "../question.ts";
import { type GameGraph, type GraphPosition, graphForStudent, MOVE_NAMES } from "./tug-of-war.ts";

const GAMES = 16;
const SIMULATIONS = 400;
/** Each of these numbers of games in which the winning move is found earns a fifth of the points. */
const GAME_THRESHOLDS = [7, 9, 11, 12, 13];

/**
 * For each first move, the player's lead after each reply. From there on either side can pull the rope by one place,
 * so with best play the lead stays as it is, and a lead of 1 or more wins. Only the first of these moves wins.
 * The next two do better than it in random play, and the last does worse.
 */
const OPENINGS = [
  [1, 1, 2, 2],
  [7, 6, 6, -2],
  [6, 5, 5, -2],
  [2, 0, 0, -1],
];
const PULLS = [-1, 0, 1];

interface TrapCase extends TestCase {
  /** How many moves follow the first move and its reply. It is even. */
  readonly plies: number;
  readonly simulations: number;
  /** Whether the choice of a move counts toward the points. Otherwise only the form of the answer is checked. */
  readonly isMarked: boolean;
}

function gameGraphOf({ seed, plies }: TrapCase): GameGraph {
  // "homework" names the stream of random numbers that the course's questions draw from.
  const random = Random.seeded(seed, "homework");
  const graph: GraphPosition[] = [];
  const indexes = new Map<string, number>();
  /** A position gets its index before its successors are made, so that the start has the index 0. */
  function add(agent: number, status: GraphPosition["status"], makeNext: () => number[]): number {
    const next: number[] = [];
    const index = graph.length;
    graph.push({ agent, status, next });
    next.push(...makeNext());
    return index;
  }
  function indexOf(lead: number, pliesLeft: number): number {
    const key = `${lead} ${pliesLeft}`;
    if (!indexes.has(key)) {
      const result = lead > 0 ? "won" : "lost";
      const pulls = pliesLeft > 0 ? shuffled(PULLS, random) : [];
      const makeNext = () => pulls.map((pull) => indexOf(lead + pull, pliesLeft - 1));
      indexes.set(key, add(pliesLeft % 2, pliesLeft > 0 ? "playing" : result, makeNext));
    }
    return indexes.get(key) as number;
  }
  function addOpening(leads: readonly number[]): number {
    return add(1, "playing", () => shuffled(leads, random).map((lead) => indexOf(lead, plies)));
  }
  add(0, "playing", () => shuffled(OPENINGS, random).map(addOpening));
  return graph;
}

interface Prospects {
  readonly winsWithBestPlay: boolean;
  /** The chance of a win if both sides move at random. */
  readonly chance: number;
}

/** Returns a function that gives the player's prospects in a position, by its index. */
function prospectsIn(graph: GameGraph): (index: number) => Prospects {
  const known = new Map<number, Prospects>();
  function workOut({ agent, status, next }: GraphPosition): Prospects {
    if (status !== "playing") return { winsWithBestPlay: status === "won", chance: Number(status === "won") };
    const after = next.map(prospectsOf);
    const wins = after.map(({ winsWithBestPlay }) => winsWithBestPlay);
    const winsWithBestPlay = agent === 0 ? wins.includes(true) : !wins.includes(false);
    return { winsWithBestPlay, chance: sum(after.map((each) => each.chance)) / after.length };
  }
  function prospectsOf(index: number): Prospects {
    const prospects = known.get(index) ?? workOut(graph[index]);
    known.set(index, prospects);
    return prospects;
  }
  return prospectsOf;
}

const VISITS = v.record(v.picklist(MOVE_NAMES), v.pipe(v.number(), v.integer(), v.minValue(0)));

function checkVisits(
  answer: unknown,
  visits: readonly number[],
  gamesPlayedOut: number,
  simulations: number,
): WrongAnswer | null {
  const got = formatValue(answer);
  if (!v.is(VISITS, answer)) return { expected: `a whole number of visits for each of ${MOVE_NAMES.join(", ")}`, got };
  // Programs differ by a few in whether the simulations that open the root are counted.
  if (Math.abs(sum(visits) - simulations) > MOVE_NAMES.length) {
    const symptom = `Your visits add up to ${sum(visits)}, and each simulation should add one.`;
    return { expected: `${simulations} visits in all`, got, symptom };
  }
  if (gamesPlayedOut <= 2 * simulations) return null;
  const symptom = "You play out more games than you have simulations.";
  return { expected: `${simulations} games played to their end`, got: `${gamesPlayedOut}`, symptom };
}

function pictureOf(graph: GameGraph, visits: readonly number[]): Picture {
  const prospectsOf = prospectsIn(graph);
  const percentOf = (index: number): string => wholePercent(prospectsOf(index).chance);
  const tintOf = (index: number): TreePictureNode["tint"] => (prospectsOf(index).winsWithBestPlay ? "good" : "bad");
  // The picture has one caption, so every node appears at `step` 0. A `tint` is a named color.
  const branches: TreePictureNode[] = [{ depth: 0, agent: 0, label: "", step: 0, value: `${sum(visits)} visits` }];
  for (const [move, index] of graph[0].next.entries()) {
    const value = `${visits[move]} visits`;
    branches.push({ depth: 1, agent: 1, label: "", step: 0, value, edge: MOVE_NAMES[move], tint: tintOf(index) });
    for (const [reply, after] of graph[index].next.entries()) {
      branches.push({
        depth: 2,
        agent: 0,
        label: percentOf(after),
        step: 0,
        edge: MOVE_NAMES[reply],
        tint: tintOf(after),
      });
    }
  }
  const winning = MOVE_NAMES[graph[0].next.findIndex((index) => prospectsOf(index).winsWithBestPlay)];
  return {
    kind: "tree",
    branches,
    captions: [
      `You visit "${MOVE_NAMES[indexOfLargest(visits)]}" most. Only "${winning}" wins against the best reply.`,
    ],
    legend:
      "The first round of one game. A percentage is your chance of winning from there if both sides move at random.",
  };
}

export const monteCarlo: Question<TrapCase> = {
  id: "monte-carlo",
  title: "Monte Carlo tree search",
  points: 5,
  // The project comes in two parts, and this question is in the second.
  part: 2,
  legend: "You and the ghost pull in turn, until the game is won or lost.",
  // The message for code that never stops calling the game's functions.
  endless: "You play out far more games than you have simulations.",
  cases: (random) => [
    { seed: random.below(2 ** 31), plies: 0, simulations: 40, isMarked: false },
    { seed: random.below(2 ** 31), plies: 2, simulations: 40, isMarked: false },
    ...times(GAMES, () => ({ seed: random.below(2 ** 31), plies: 6, simulations: SIMULATIONS, isMarked: true })),
  ],
  show: ({ plies, simulations }) => [`A tug of war that lasts ${2 + plies} moves, with ${simulations} simulations.`],
  async judge(example, ask) {
    const graph = gameGraphOf(example);
    const endsGame = ({ next }: GraphPosition): boolean => next.some((index) => graph[index].status !== "playing");
    // Only moves that end a game are logged, so the log's length is the number of games that were played out.
    // `store` holds all the positions, which are sent once, and `start` refers to the first.
    const { start, store } = graphForStudent(graph, endsGame);
    const calls = [[start, example.simulations, seededRandom(example.seed)]];
    const { values, log } = await ask({ name: "monteCarlo", calls, store });
    const [answer] = values;
    const visits = MOVE_NAMES.map((move) => (v.is(VISITS, answer) ? (answer[move] ?? 0) : 0));

    const prospectsOf = prospectsIn(graph);
    const options = graph[0].next.map(prospectsOf);
    const winning = options.findIndex(({ winsWithBestPlay }) => winsWithBestPlay);
    const isFound = visits.every((count, move) => move === winning || count < visits[winning]);
    const isTrapped = options[indexOfLargest(visits)].chance > options[winning].chance;
    return {
      failure: checkVisits(answer, visits, log.length, example.simulations),
      // Whether the winning move was found, whether it was missed, and whether the trap was chosen.
      tally: [
        Number(example.isMarked && isFound),
        Number(example.isMarked && !isFound),
        Number(example.isMarked && isTrapped),
      ],
      picture: () => pictureOf(graph, visits),
    };
  },
  // Partial credit. The first argument is the sum of the games' tallies, and the second has each game's own.
  merit([found, , trapped], tallies) {
    const share = shareReached(GAME_THRESHOLDS, found);
    const message = `Your most visited move is the winning one in ${found} of ${GAMES} games; ${GAME_THRESHOLDS.at(-1)} get full marks.`;
    if (share === 1) return { share, message };
    const index = tallies.findIndex(([, missed]) => missed > 0);
    // The feedback shows the case that it is `about`.
    const about = { index, title: "A game in which you miss the winning move" };
    if (trapped <= GAMES / 2) return { share, message, about };
    const symptom = `In ${trapped} games you prefer a move that does well in random play, but loses to the ghost's best reply. Where the ghost chooses, do your visits go to the reply that is best for it?`;
    return { share, message: `${message} ${symptom}`, about };
  },
};
