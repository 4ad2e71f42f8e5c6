/**
 * A question of the Games programming project, on iterative deepening. The student's search may generate only a budget
 * of positions, and reaches the wanted depth only if it tries good moves first. The game is an endless tug of war
 * between the player and a ghost. A ply is one move, and depth is counted in rounds of two plies.
 *
 * Small games check that the results are right, and large ones earn points for the depth that is reached.
 */
import * as v from "valibot";
import type { Random } from "../../../core/random.ts";
import { indexOfLargest, sum } from "../../../inference/distribution.ts";
import { times } from "../grids.ts";
import type { Picture, PictureOf } from "../pictures.ts";
import { causesAmong, formatValue, isClose, type Question, type WrongAnswer } from "../question.ts";
import { type DeepeningGame, gameGraphOf, type MoveOrder, moveValues, searchCosts } from "./deepening-games.ts";
import { type GameGraph, graphForStudent, MOVE_NAMES } from "./tug-of-war.ts";

const SMALL_GAMES = 40;
/** The first few of the small games are smaller still. */
const TINY_GAMES = 8;
const LARGE_GAMES = 10;
const ROUNDS_WANTED = 4;
/** A large game's budget is this many times what our own search spends, with the best moves first. */
const BUDGET_FACTOR = 1.3;
/** Each of these numbers of large games that are searched to the wanted depth earns a fifth of the points. */
const GAME_THRESHOLDS = [3, 5, 7];
/** This is far above every budget. Code that makes more calls is stopped. */
const MAX_SUCCESSOR_CALLS = 20_000;
const MAX_DEPTHS_IN_PICTURE = 8;

interface DeepeningCase extends DeepeningGame {
  /** How many times the student's code may call `successor`. */
  readonly budget: number;
  readonly isLarge: boolean;
}

/** The student's answer: the best move and its value, for each depth that was finished. */
const RESULTS = v.array(v.strictTuple([v.string(), v.unknown()]));

/** How many positions a search of one round generates with no pruning, if each position has `moves` moves. */
function firstRoundCost(moves: number): number {
  return moves + moves ** 2;
}

/** A game whose best move changes at depth 2, with a budget that ends within that search or soon after. */
function randomSmallCase(random: Random, index: number): DeepeningCase {
  // `moves` is the number of moves in each position, and `placeCount` the number of places that the rope can be in.
  const moves = index < TINY_GAMES ? 2 : 3;
  for (;;) {
    const game = { seed: random.below(2 ** 31), placeCount: index < TINY_GAMES ? 5 : 16, moves };
    const graph = gameGraphOf(game);
    // `moveValues` takes its depth in plies. `searchCosts` takes its depth in rounds, and gives a cost for each round.
    const deeper = moveValues(graph, 4);
    if (deeper[indexOfLargest(moveValues(graph, 2))] === Math.max(...deeper)) continue;
    const [, secondSearch] = searchCosts(graph, 2, "best-first");
    const maxExtra = index % 2 === 0 ? secondSearch : 4 * secondSearch;
    const budget = firstRoundCost(moves) + random.below(maxExtra);
    return { ...game, budget, isLarge: false };
  }
}

/** A game in which the last search alone costs more than the budget, unless its moves are put in order. */
function randomLargeCase(random: Random): DeepeningCase {
  for (;;) {
    const game = { seed: random.below(2 ** 31), placeCount: 100, moves: 4 };
    const graph = gameGraphOf(game);
    const orderedCost = sum(searchCosts(graph, ROUNDS_WANTED, "best-first"));
    const budget = 100 * Math.ceil((BUDGET_FACTOR * orderedCost) / 100);
    const exceedsBudget = (order: MoveOrder): boolean =>
      searchCosts(graph, ROUNDS_WANTED, order)[ROUNDS_WANTED - 1] > budget;
    if (exceedsBudget("as-listed") && exceedsBudget("reversed")) return { ...game, budget, isLarge: true };
  }
}

/**
 * Known mistakes, each under the sentence that tells the student of it. Each gives the plies that it searches in place
 * of `rounds`.
 */
const MISTAKES: Readonly<Record<string, (rounds: number) => number>> = {
  "You deepen by one move at a time. A round is two moves: yours and the ghost's.": (rounds) => rounds,
  "Your list starts at a depth of 2 rounds, and it must start at 1.": (rounds) => 2 * rounds + 2,
};

function isRightAt(graph: GameGraph, plies: number, [move, value]: readonly [string, unknown]): boolean {
  const values = moveValues(graph, plies);
  const best = Math.max(...values);
  return isClose(value, best) && values[MOVE_NAMES.indexOf(move)] === best;
}

function checkResults(graph: GameGraph, results: readonly (readonly [string, unknown])[]): WrongAnswer | null {
  const wrong = results.findIndex((result, index) => !isRightAt(graph, 2 * (index + 1), result));
  if (wrong < 0) return null;
  const values = moveValues(graph, 2 * (wrong + 1));
  const best = Math.max(...values);
  const bestMoves = MOVE_NAMES.filter((_, move) => values[move] === best).join(" or ");
  let symptom: string | undefined;
  const [, studentValue] = results[wrong];
  if (isClose(studentValue, best)) symptom = "Your value is right, but your move does not have that value.";
  else if (wrong > 0 && wrong === results.length - 1) symptom = "Only the result of your deepest search is wrong.";
  return {
    expected: `${bestMoves}, with the value ${best}, at depth ${wrong + 1}`,
    got: formatValue(results[wrong]),
    symptom,
    causes: causesAmong(MISTAKES, (pliesFor) =>
      results.every((result, index) => isRightAt(graph, pliesFor(index + 1), result)),
    ),
  };
}

function checkAnswer(graph: GameGraph, answer: unknown, spent: number, budget: number): WrongAnswer | null {
  if (!v.is(RESULTS, answer) || answer.length === 0) {
    return { expected: "a list with a move and a value for each depth, from 1 round up", got: formatValue(answer) };
  }
  if (spent <= budget) return checkResults(graph, answer);
  const expected = `${budget} calls of successor at most`;
  return { expected, got: `${spent}`, symptom: "You spend more than the budget." };
}

function pictureOf(graph: GameGraph, { budget, isLarge }: DeepeningCase, answer: unknown, spent: number): Picture {
  const results = v.is(RESULTS, answer) ? answer.slice(0, MAX_DEPTHS_IN_PICTURE) : [];
  const rows = results.map((result, index) => {
    const plies = 2 * (index + 1);
    const [move, value] = result;
    const cells = [`${index + 1}`, ...moveValues(graph, plies).map(String), `${move}, ${formatValue(value)}`];
    return { cells, tint: isRightAt(graph, plies, result) ? ("good" as const) : ("bad" as const) };
  });
  const columns = ["Depth", ...MOVE_NAMES.slice(0, graph[0].next.length), "You"];
  const caption = `You spent ${spent} of ${budget} positions.`;
  const values: PictureOf<"tables"> = {
    kind: "tables",
    legend: "The true value of each first move at each depth, and your result.",
    frames: [{ caption, tables: [{ title: "", columns, rows }] }],
  };
  return isLarge ? { kind: "several", pictures: [values, costChart(graph, budget)] } : values;
}

function costChart(graph: GameGraph, budget: number): PictureOf<"chart"> {
  function pointsFor(order: MoveOrder): [number, number][] {
    const costs = searchCosts(graph, ROUNDS_WANTED, order);
    return costs.map((_, index) => [index + 1, sum(costs.slice(0, index + 1))]);
  }
  const budgetLine = [1, ROUNDS_WANTED].map((depth): [number, number] => [depth, budget]);
  return {
    kind: "chart",
    legend: "What alpha-beta has spent on this game by the end of each depth.",
    xLabel: "Depth in rounds",
    yLabel: "Positions",
    lines: [
      { name: "Moves as listed", tint: "bad", points: pointsFor("as-listed") },
      { name: "Best move first", tint: "good", points: pointsFor("best-first") },
      // "lamp" is the color that highlights.
      { name: "The budget", tint: "lamp", points: budgetLine, style: "dashed" },
    ],
  };
}

export const deepening: Question<DeepeningCase> = {
  id: "deepening",
  title: "Iterative deepening",
  points: 5,
  part: 2,
  legend: "You and the ghost pull in turn, and the game never ends.",
  // This is the feedback for code that passes MAX_SUCCESSOR_CALLS.
  endless: "You spend far more than the budget. Count every call of successor, and stop in the middle of a search.",
  cases: (random) => [
    ...times(SMALL_GAMES, (index) => randomSmallCase(random, index)),
    ...times(LARGE_GAMES, () => randomLargeCase(random)),
  ],
  show: ({ moves, budget }) => [`A tug of war with ${moves} moves in each position, and a budget of ${budget}.`],
  // The checker shrinks a failing case by trying these. A case is called `example`, as `case` is a keyword.
  *simpler(example) {
    const { moves, budget } = example;
    for (const smallerBudget of [Math.floor(budget / 2), budget - 1]) {
      if (smallerBudget >= firstRoundCost(moves)) yield { ...example, budget: smallerBudget, isLarge: false };
    }
  },
  async judge(example, ask) {
    const graph = gameGraphOf(example);
    // `store` is the game's graph, which is sent along with the call. `ask` calls the student's function.
    const logEveryPosition = (): boolean => true;
    const { start, store } = graphForStudent(graph, logEveryPosition);
    const request = { name: "deepen", calls: [[start, example.budget]], store, mostLoggedCalls: MAX_SUCCESSOR_CALLS };
    // The log has one entry for each call of `successor`.
    const { values, log } = await ask(request);
    const [answer] = values;
    const rounds = example.isLarge && Array.isArray(answer) ? answer.length : 0;
    return {
      failure: checkAnswer(graph, answer, log.length, example.budget),
      tally: [Number(rounds >= ROUNDS_WANTED - 1), Number(rounds >= ROUNDS_WANTED)],
      picture: () => pictureOf(graph, example, answer, log.length),
    };
  },
  // Partial credit, from the tallies summed over all cases. Right results earn one fifth, and finishing all but the
  // last round in half of the large games earns another.
  merit([reachedAllButLast, reachedWanted]) {
    const isNearlyThere = reachedAllButLast >= LARGE_GAMES / 2;
    const thresholdsReached = GAME_THRESHOLDS.filter((threshold) => reachedWanted >= threshold).length;
    const fifths = 1 + Number(isNearlyThere) + thresholdsReached;
    const message = `Every result is right. Of ${LARGE_GAMES} large games, you finish depth ${ROUNDS_WANTED - 1} in ${reachedAllButLast} and depth ${ROUNDS_WANTED} in ${reachedWanted}. Full marks are for depth ${ROUNDS_WANTED} in ${GAME_THRESHOLDS.at(-1)}.`;
    return { share: fifths / 5, message };
  },
};
