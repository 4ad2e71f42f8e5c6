/** The built-in bots `greedy` and `expert` of the puzzle game Outwit. catalog.ts finds them here by name. */

import type { Move } from "../games/chase/moves.ts";
import { solve } from "../games/outwit/solve.ts";
import { type OutwitObservation, stateSeenIn } from "../games/outwit/view.ts";
import type { CreateBot } from "./bot.ts";
import { greedy } from "./visible/greedy.ts";
import { mazeOf } from "./visible/terrain.ts";

export { greedy };

/** The most positions that one search may visit. It is small enough for the expert to search again on every turn. */
const MAX_POSITIONS = 60_000;

/**
 * Plays a shortest solution, whose length in turns is the par. `values` reports what the chosen move is worth, where
 * higher is better. If the bot finds no solution, it plays on as `greedy` does.
 */
export const expert: CreateBot<Move, OutwitObservation> = (context) => {
  const maze = mazeOf(context);
  const fallback = greedy(context);
  let hasGivenUp = false;
  return {
    act(observation, model) {
      const solution = hasGivenUp ? null : solve(stateSeenIn(maze, observation), MAX_POSITIONS);
      if (solution?.solvable) return { action: solution.moves[0], values: { [solution.moves[0]]: -solution.par } };
      hasGivenUp = true;
      return fallback.act(observation, model);
    },
  };
};
