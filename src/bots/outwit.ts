/** Outwit's built-in bots. */

import type { Move } from "../games/chase/moves.ts";
import { solve } from "../games/outwit/solve.ts";
import { type OutwitObservation, stateSeenIn } from "../games/outwit/view.ts";
import type { CreateBot } from "./bot.ts";
import { greedy } from "./visible/greedy.ts";
import { mazeOf } from "./visible/terrain.ts";

export { greedy };

/** The limit is small enough for the expert to search again on every turn. */
const MAX_POSITIONS = 60_000;

/** Plays a line at par. Where it finds none, it plays on as `greedy` does. */
export const expert: CreateBot<Move, OutwitObservation> = (context) => {
  const maze = mazeOf(context);
  const fallback = greedy(context);
  let hasGivenUp = false;
  return {
    act(seen, model) {
      const solution = hasGivenUp ? null : solve(stateSeenIn(maze, seen), MAX_POSITIONS);
      if (solution?.solvable) return { action: solution.moves[0], values: { [solution.moves[0]]: -solution.par } };
      hasGivenUp = true;
      return fallback.act(seen, model);
    },
  };
};
