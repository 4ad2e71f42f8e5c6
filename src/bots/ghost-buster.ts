/**
 * The built-in bots `greedy` and `expert` of Ghost Buster, in which a ghost hides on one cell of a grid. A player
 * spends credit to "sense" (read the sensors at a cell), and has a few busts, which are guesses at the ghost's cell.
 * The belief is the ghost's chance of being on each cell. The advisor works out the best next move from that, and
 * `busts` is the number of guesses left.
 */

import { type GhostBusterAction, writeAction } from "../games/ghost-buster/actions.ts";
import { boardFor } from "../games/ghost-buster/board.ts";
import type { GhostBusterOptions } from "../games/ghost-buster/options.ts";
import type { GhostBusterObservation } from "../games/ghost-buster/view.ts";
import { indexOfLargest } from "../inference/distribution.ts";
import type { CreateBot } from "./bot.ts";
import { type Advisor, createAdvisor } from "./ghost-buster-advisor.ts";

type GhostBusterBot = CreateBot<GhostBusterAction, GhostBusterObservation, GhostBusterOptions>;

/** Reads the likeliest cell until it is more likely than not, then busts it. */
export const greedy: GhostBusterBot = ({ options }) => {
  const { cells } = boardFor(options);
  return {
    act({ belief, score: credit, busts }) {
      const chances = belief.flat();
      const cellIndex = indexOfLargest(chances);
      // A bust that misses costs a credit too, so the last credits are kept for the busts.
      const shouldBust = chances[cellIndex] > 0.5 || credit <= busts;
      return { type: shouldBust ? "bust" : "sense", ...cells[cellIndex] };
    },
  };
};

// An advisor takes longer to make than a game to play, and the games of a batch all have the same options.
let cached: { readonly key: string; readonly advisor: Advisor } | null = null;

export function advisorFor(options: GhostBusterOptions): Advisor {
  const key = JSON.stringify(options);
  if (cached?.key !== key) cached = { key, advisor: createAdvisor(boardFor(options)) };
  return cached.advisor;
}

/**
 * Does as the advisor says. It also gives a value to the same move on every cell, for the app to show: the bits of
 * information that a reading is expected to gain, or the chance that a bust hits.
 */
export const expert: GhostBusterBot = ({ options }) => {
  const board = boardFor(options);
  const advisor = advisorFor(options);
  return {
    act({ belief, score: credit, busts }) {
      const chances = new Float64Array(belief.flat());
      const { move, tile: cellIndex, gains } = advisor({ belief: chances, credit, busts });
      const worths = move === "sense" ? gains : chances;
      const values = board.cells.map((cell, index) => [writeAction({ type: move, ...cell }), worths[index]]);
      return { action: { type: move, ...board.cells[cellIndex] }, values: Object.fromEntries(values) };
    },
  };
};
