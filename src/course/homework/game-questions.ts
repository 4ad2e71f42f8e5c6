/**
 * Makes random homework questions on minimax, alpha-beta pruning and expectimax. Each tree has two levels: the player's
 * move and a ghost's reply. A maker returns null to reject its numbers. Links that were handed out depend on the order
 * of the random draws; see draw.ts.
 *
 * A question has the facts that are `given`, a `figure`, and the sentence to `ask`. Once the student has answered, the
 * `explanation` is shown, and `solved` replaces the figure.
 */
import type { Random } from "../../core/random.ts";
import { indexOfLargest } from "../../inference/distribution.ts";
import {
  describeOptions,
  EXPECTIMAX,
  leafVisitsOf,
  MINIMAX,
  type MoveOption,
  moveValuesOf,
  pruningTable,
  solvedTree,
  TREE_RULE,
  unsolvedTree,
  valuesTable,
} from "../lessons/questions/game-tree.ts";
import { times } from "../projects/grids.ts";
import { type QuestionMaker, randomChances, randomSample } from "./draw.ts";

const MOVES = ["left", "up", "right"] as const;
const LEAF_VALUES = times(30, (index) => index + 1);
const THINKING_GHOST = "The ghost always picks the reply that is worst for you.";

/**
 * Draws a tree as a list of options: each is a move of the player's, with a leaf value for each reply. No two leaves
 * are equal, so no answer depends on how ties are broken.
 */
function randomOptions(random: Random, replies: number): MoveOption[] {
  const leaves = randomSample(random, LEAF_VALUES, MOVES.length * replies);
  return MOVES.map((move) => ({ move, leaves: leaves.splice(0, replies) }));
}

const minimaxValue: QuestionMaker = (random) => {
  const options = randomOptions(random, 3);
  const value = Math.max(...moveValuesOf(options, MINIMAX));
  // The move with the highest leaf must not be the best, or a student could be right for the wrong reason.
  const mostTempting = indexOfLargest(options.map(({ leaves }) => Math.max(...leaves)));
  if (options[mostTempting].leaves.includes(value)) return null;
  return {
    given: [`${TREE_RULE} ${THINKING_GHOST}`, describeOptions(options)],
    figure: unsolvedTree(options, MINIMAX),
    ask: "What is the minimax value of the position?",
    expected: { kind: "whole", value },
    explanation: [valuesTable(options, MINIMAX)],
    solved: solvedTree(options, MINIMAX),
  };
};

const leavesEvaluated: QuestionMaker = (random) => {
  const options = randomOptions(random, 3);
  const prunes = true;
  const { length } = leafVisitsOf(options, prunes);
  const isNothingPruned = length === options.flatMap(({ leaves }) => leaves).length;
  if (isNothingPruned) return null;
  return {
    given: [
      `${TREE_RULE} ${THINKING_GHOST}`,
      describeOptions(options),
      "Alpha-beta takes the moves and the replies in that order, and prunes all that it can.",
    ],
    figure: unsolvedTree(options, MINIMAX),
    ask: "How many leaves does it evaluate?",
    expected: { kind: "whole", value: length },
    explanation: [pruningTable(options)],
    solved: solvedTree(options, MINIMAX, prunes),
  };
};

const expectimaxValue: QuestionMaker = (random) => {
  const replies = 2;
  const denominator = 10;
  const options = randomOptions(random, replies).map((option) => ({
    ...option,
    chances: randomChances(random, replies, denominator),
  }));
  const values = moveValuesOf(options, EXPECTIMAX);
  const value = Math.max(...values);
  // Values are whole tenths, so this margin keeps rounding error from deciding which questions are set.
  const isClose = (other: number): boolean => Math.abs(value - other) < 0.05;
  const unweighted = options.map(({ move, leaves }) => ({ move, leaves }));
  const isTie = values.filter(isClose).length > 1;
  const chancesMatter = !isClose(Math.max(...moveValuesOf(unweighted, EXPECTIMAX)));
  if (isTie || !chancesMatter) return null;
  return {
    given: [`${TREE_RULE} The ghost picks its reply by chance.`, describeOptions(options)],
    figure: unsolvedTree(options, EXPECTIMAX),
    ask: "What is the expectimax value of the position?",
    expected: { kind: "number", value },
    explanation: [valuesTable(options, EXPECTIMAX)],
    solved: solvedTree(options, EXPECTIMAX),
  };
};

export const GAME_TREE_QUESTIONS: readonly QuestionMaker[] = [minimaxValue, leavesEvaluated, expectimaxValue];
