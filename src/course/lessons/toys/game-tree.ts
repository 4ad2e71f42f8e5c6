/**
 * The toy (interactive figure) of the lesson on minimax. It searches a random game tree one leaf at a time, by minimax,
 * alpha-beta or expectimax. The tree has two levels: the player's move and a ghost's reply.
 *
 * A `MoveOption` is one of the player's moves, and its `leaves` are the values after each reply. A `LeafVisit` is one
 * leaf that the search evaluates.
 */
import { Random } from "../../../core/random.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { shuffled, times } from "../../projects/grids.ts";
import { decimal } from "../content.ts";
import {
  alphaBefore,
  EXPECTIMAX,
  type LeafVisit,
  leafVisitsOf,
  MINIMAX,
  type MoveOption,
  moveValuesOf,
  partlySearchedTree,
  solvedTree,
} from "../questions/game-tree.ts";
import type { Toy } from "./toy.ts";

const SEARCHES = ["Minimax", "Alpha-beta", "Expectimax"] as const;
const MOVES = ["left", "up", "right"] as const;
const REPLIES_PER_MOVE = 3;
const MAX_LEAF_VALUE = 20;

export interface TreeSearch {
  /** Picks the values of the leaves, through the stream of random numbers named "world". */
  readonly seed: number;
  readonly search: (typeof SEARCHES)[number];
  /** Whether each side's best move is tried first. */
  readonly isOrdered: boolean;
  /** How many leaves have been evaluated. */
  readonly count: number;
}

function optionsOf({ seed, isOrdered }: TreeSearch): MoveOption[] {
  const numbers = shuffled(
    times(MAX_LEAF_VALUE, (index) => index + 1),
    Random.seeded(seed, "world"),
  );
  const options = MOVES.map((move) => ({ move, leaves: numbers.splice(0, REPLIES_PER_MOVE) }));
  if (!isOrdered) return options;
  for (const { leaves } of options) leaves.sort((a, b) => a - b);
  return options.sort((a, b) => b.leaves[0] - a.leaves[0]);
}

function describeVisit(
  options: readonly MoveOption[],
  { option, reply }: LeafVisit,
  next: LeafVisit | undefined,
): string {
  const seen = `After ${option.move}, a reply leads to ${option.leaves[reply]}.`;
  const isRestPruned = next?.option !== option && reply < REPLIES_PER_MOVE - 1;
  return isRestPruned
    ? `${seen} You are already sure of ${alphaBefore(options, option)}, so the rest is pruned.`
    : seen;
}

export function treeToy(state: TreeSearch): Toy {
  const { seed, search, isOrdered, count } = state;
  const options = optionsOf(state);
  const method = search === "Expectimax" ? EXPECTIMAX : MINIMAX;
  const prunes = search === "Alpha-beta";
  const visits = leafVisitsOf(options, prunes);
  const isDone = count >= visits.length;

  function status(): string {
    if (count === 0) return `${search} has evaluated no leaf yet.`;
    if (!isDone) return describeVisit(options, visits[count - 1], visits.at(count));
    const values = moveValuesOf(options, method);
    const best = indexOfLargest(values);
    const work = `${visits.length} of ${MOVES.length * REPLIES_PER_MOVE} leaves`;
    return `${search} goes ${options[best].move}, for a value of ${decimal(values[best])}. It evaluated ${work}.`;
  }

  const change = (changes: Partial<TreeSearch>) => (): Toy => treeToy({ ...state, ...changes });
  // A finished search stays finished when a switch is pressed, so that the results are easy to compare.
  const leafCount = MOVES.length * REPLIES_PER_MOVE;
  const countAfterSwitch = isDone ? leafCount : 0;
  return {
    figure: isDone ? solvedTree(options, method, prunes) : partlySearchedTree(options, method, visits.slice(0, count)),
    status: status(),
    explanation: [],
    buttons: [
      [
        { label: "Evaluate a leaf", press: change({ count: isDone ? 1 : count + 1 }) },
        { label: "Finish", press: change({ count: leafCount }) },
      ],
      SEARCHES.map((label) => ({
        label,
        pressed: label === search,
        press: change({ search: label, count: countAfterSwitch }),
      })),
      [
        {
          label: "Best moves first",
          pressed: isOrdered,
          press: change({ isOrdered: !isOrdered, count: countAfterSwitch }),
        },
        { label: "Another tree", press: change({ seed: seed + 1, count: 0 }) },
      ],
    ],
  };
}
