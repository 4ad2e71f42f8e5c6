import type { Random } from "../../core/random.ts";
import { indexOfLargest } from "../../inference/distribution.ts";
import {
  describeOptions,
  EXPECTIMAX,
  MINIMAX,
  type Option,
  pruningTable,
  solvedTree,
  TREE_RULE,
  unsolvedTree,
  valuesOf,
  valuesTable,
  visitsOf,
} from "../lessons/questions/game-tree.ts";
import { times } from "../projects/grids.ts";
import { type Draw, drawChances, drawSome } from "./draw.ts";

const MOVES = ["left", "up", "right"] as const;
const LEAVES = times(30, (index) => index + 1);
const THINKING_GHOST = "The ghost always picks the reply that is worst for you.";

/** No two leaves are equal, so no answer depends on how ties are broken. */
function drawOptions(random: Random, replies: number): Option[] {
  const leaves = drawSome(random, LEAVES, MOVES.length * replies);
  return MOVES.map((move) => ({ move, leaves: leaves.splice(0, replies) }));
}

const minimaxValue: Draw = (random) => {
  const options = drawOptions(random, 3);
  const value = Math.max(...valuesOf(options, MINIMAX));
  const mostTempting = indexOfLargest(options.map(({ leaves }) => Math.max(...leaves)));
  if (options[mostTempting].leaves.includes(value)) return null;
  return {
    given: [`${TREE_RULE} ${THINKING_GHOST}`, describeOptions(options)],
    figure: unsolvedTree(options, MINIMAX),
    ask: "What is the minimax value of the position?",
    expected: { kind: "whole", value },
    working: [valuesTable(options, MINIMAX)],
    solved: solvedTree(options, MINIMAX),
  };
};

const leavesEvaluated: Draw = (random) => {
  const options = drawOptions(random, 3);
  const { length } = visitsOf(options, true);
  if (length === 9) return null;
  return {
    given: [
      `${TREE_RULE} ${THINKING_GHOST}`,
      describeOptions(options),
      "Alpha-beta takes the moves and the replies in that order, and prunes all that it can.",
    ],
    figure: unsolvedTree(options, MINIMAX),
    ask: "How many leaves does it evaluate?",
    expected: { kind: "whole", value: length },
    working: [pruningTable(options)],
    solved: solvedTree(options, MINIMAX, true),
  };
};

const expectimaxValue: Draw = (random) => {
  const options = drawOptions(random, 2).map((option) => ({ ...option, chances: drawChances(random, 2, 10) }));
  const values = valuesOf(options, EXPECTIMAX);
  const value = Math.max(...values);
  // Values are whole tenths, so this margin keeps rounding error from deciding which questions are set.
  const isClose = (other: number): boolean => Math.abs(value - other) < 0.05;
  const unweighted = options.map(({ move, leaves }) => ({ move, leaves }));
  if (values.filter(isClose).length > 1 || isClose(Math.max(...valuesOf(unweighted, EXPECTIMAX)))) return null;
  return {
    given: [`${TREE_RULE} The ghost picks its reply by chance.`, describeOptions(options)],
    figure: unsolvedTree(options, EXPECTIMAX),
    ask: "What is the expectimax value of the position?",
    expected: { kind: "number", value },
    working: [valuesTable(options, EXPECTIMAX)],
    solved: solvedTree(options, EXPECTIMAX),
  };
};

export const GAME_TREES: readonly Draw[] = [minimaxValue, leavesEvaluated, expectimaxValue];
