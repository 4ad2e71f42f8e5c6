/** Iterative deepening on a budget of positions, which reaches the wanted depth only if good moves are tried first. */
import * as v from "valibot";
import type { Random } from "../../../core/random.ts";
import { indexOfLargest, sum } from "../../../inference/distribution.ts";
import { times } from "../grids.ts";
import type { Picture, PictureOf } from "../pictures.ts";
import { causesAmong, type Failure, isClose, type Question, shown } from "../question.ts";
import { type DeepeningGame, type MoveOrder, moveValues, ropeOf, searchCosts } from "./deepening-games.ts";
import { MOVES, type Rope, ropeForStudent } from "./rope.ts";

const SMALL_GAMES = 40;
const LARGE_GAMES = 10;
const ROUNDS_WANTED = 4;
/** A large game's budget is so many times what our own ordered search spends. */
const SLACK = 1.3;
/** A fifth of the marks for each, as numbers of large games that are searched to the wanted depth. */
const GAMES_WANTED = [3, 5, 7];
const MAX_CALLS = 20_000;

interface DeepeningCase extends DeepeningGame {
  readonly budget: number;
  readonly isLarge: boolean;
}

const RESULTS = v.array(v.strictTuple([v.string(), v.unknown()]));

/** Its best move changes at depth 2, and its budget ends within that search or soon after. */
function drawSmallCase(random: Random, index: number): DeepeningCase {
  const moves = index < 8 ? 2 : 3;
  for (;;) {
    const game = { seed: random.below(2 ** 31), places: index < 8 ? 5 : 16, moves };
    const rope = ropeOf(game);
    const deeper = moveValues(rope, 4);
    if (deeper[indexOfLargest(moveValues(rope, 2))] === Math.max(...deeper)) continue;
    const [, secondSearch] = searchCosts(rope, 2, "best-first");
    const budget = moves + moves ** 2 + random.below((index % 2 === 0 ? 1 : 4) * secondSearch);
    return { ...game, budget, isLarge: false };
  }
}

/** A game in which the last search alone costs more than the budget, unless its moves are put in order. */
function drawLargeCase(random: Random): DeepeningCase {
  for (;;) {
    const game = { seed: random.below(2 ** 31), places: 100, moves: 4 };
    const rope = ropeOf(game);
    const budget = 100 * Math.ceil((SLACK * sum(searchCosts(rope, ROUNDS_WANTED, "best-first"))) / 100);
    const isBeyond = (order: MoveOrder): boolean => searchCosts(rope, ROUNDS_WANTED, order)[ROUNDS_WANTED - 1] > budget;
    if (isBeyond("as-listed") && isBeyond("reversed")) return { ...game, budget, isLarge: true };
  }
}

/** How many moves deep a search with each mistake goes, when it should go so many rounds. */
const SLIPS: Readonly<Record<string, (rounds: number) => number>> = {
  "You deepen by one move at a time. A round is two moves: yours and the ghost's.": (rounds) => rounds,
  "Your list starts at a depth of 2 rounds, and it must start at 1.": (rounds) => 2 * rounds + 2,
};

function isRightAt(rope: Rope, plies: number, [move, value]: readonly [string, unknown]): boolean {
  const values = moveValues(rope, plies);
  const best = Math.max(...values);
  return isClose(value, best) && values[MOVES.indexOf(move)] === best;
}

function wrongResult(rope: Rope, results: readonly (readonly [string, unknown])[]): Failure | null {
  const wrong = results.findIndex((result, index) => !isRightAt(rope, 2 * (index + 1), result));
  if (wrong < 0) return null;
  const values = moveValues(rope, 2 * (wrong + 1));
  const best = Math.max(...values);
  const bestMoves = MOVES.filter((_, move) => values[move] === best).join(" or ");
  let symptom: string | undefined;
  if (isClose(results[wrong][1], best)) symptom = "Your value is right, but your move does not have that value.";
  else if (wrong > 0 && wrong === results.length - 1) symptom = "Only the result of your deepest search is wrong.";
  return {
    expected: `${bestMoves}, with the value ${best}, at depth ${wrong + 1}`,
    got: shown(results[wrong]),
    symptom,
    causes: causesAmong(SLIPS, (pliesFor) =>
      results.every((result, index) => isRightAt(rope, pliesFor(index + 1), result)),
    ),
  };
}

function faultOf(rope: Rope, answer: unknown, spent: number, budget: number): Failure | null {
  if (!v.is(RESULTS, answer) || answer.length === 0) {
    return { expected: "a list with a move and a value for each depth, from 1 round up", got: shown(answer) };
  }
  if (spent <= budget) return wrongResult(rope, answer);
  const expected = `${budget} calls of successor at most`;
  return { expected, got: `${spent}`, symptom: "You spend more than the budget." };
}

function pictureOf(rope: Rope, { budget, isLarge }: DeepeningCase, answer: unknown, spent: number): Picture {
  const results = v.is(RESULTS, answer) ? answer.slice(0, 8) : [];
  const rows = results.map((result, index) => {
    const plies = 2 * (index + 1);
    const cells = [`${index + 1}`, ...moveValues(rope, plies).map(String), `${result[0]}, ${shown(result[1])}`];
    return { cells, tint: isRightAt(rope, plies, result) ? ("good" as const) : ("bad" as const) };
  });
  const columns = ["Depth", ...MOVES.slice(0, rope[0].next.length), "You"];
  const caption = `You spent ${spent} of ${budget} positions.`;
  const values: PictureOf<"tables"> = {
    kind: "tables",
    legend: "The true value of each first move at each depth, and your result.",
    frames: [{ caption, tables: [{ title: "", columns, rows }] }],
  };
  return isLarge ? { kind: "several", pictures: [values, costChart(rope, budget)] } : values;
}

function costChart(rope: Rope, budget: number): PictureOf<"chart"> {
  function pointsFor(order: MoveOrder): [number, number][] {
    const costs = searchCosts(rope, ROUNDS_WANTED, order);
    return costs.map((_, index) => [index + 1, sum(costs.slice(0, index + 1))]);
  }
  const level = [1, ROUNDS_WANTED].map((depth): [number, number] => [depth, budget]);
  return {
    kind: "chart",
    legend: "What alpha-beta has spent on this game by the end of each depth.",
    xLabel: "Depth in rounds",
    yLabel: "Positions",
    lines: [
      { name: "Moves as listed", tint: "bad", points: pointsFor("as-listed") },
      { name: "Best move first", tint: "good", points: pointsFor("best-first") },
      { name: "The budget", tint: "lamp", points: level, style: "dashed" },
    ],
  };
}

export const deepening: Question<DeepeningCase> = {
  id: "deepening",
  title: "Iterative deepening",
  points: 5,
  part: 2,
  legend: "You and the ghost pull in turn, and the game never ends.",
  endless: "You spend far more than the budget. Count every call of successor, and stop in the middle of a search.",
  cases: (random) => [
    ...times(SMALL_GAMES, (index) => drawSmallCase(random, index)),
    ...times(LARGE_GAMES, () => drawLargeCase(random)),
  ],
  show: ({ moves, budget }) => [`A tug of war with ${moves} moves in each position, and a budget of ${budget}.`],
  *simpler(example) {
    const { moves, budget } = example;
    for (const less of [Math.floor(budget / 2), budget - 1]) {
      if (less >= moves + moves ** 2) yield { ...example, budget: less, isLarge: false };
    }
  },
  async judge(example, ask) {
    const rope = ropeOf(example);
    const { start, store } = ropeForStudent(rope, () => true);
    const request = { name: "deepen", calls: [[start, example.budget]], store, mostLoggedCalls: MAX_CALLS };
    const { values, log } = await ask(request);
    const [answer] = values;
    const rounds = example.isLarge && Array.isArray(answer) ? answer.length : 0;
    return {
      failure: faultOf(rope, answer, log.length, example.budget),
      tally: [Number(rounds >= ROUNDS_WANTED - 1), Number(rounds >= ROUNDS_WANTED)],
      picture: () => pictureOf(rope, example, answer, log.length),
    };
  },
  merit([nearly, reached]) {
    const fifths = 1 + Number(nearly >= LARGE_GAMES / 2) + GAMES_WANTED.filter((bar) => reached >= bar).length;
    const message = `Every result is right. Of ${LARGE_GAMES} large games, you finish depth ${ROUNDS_WANTED - 1} in ${nearly} and depth ${ROUNDS_WANTED} in ${reached}. Full marks are for depth ${ROUNDS_WANTED} in ${GAMES_WANTED.at(-1)}.`;
    return { share: fifths / 5, message };
  },
};
