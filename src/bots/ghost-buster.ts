/** Ghost Buster's built-in bots. */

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
      const tile = indexOfLargest(chances);
      return { type: chances[tile] > 0.5 || credit <= busts ? "bust" : "sense", ...cells[tile] };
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

/** Does as the advisor says. Its values are bits of expected information for readings, and chances for busts. */
export const expert: GhostBusterBot = ({ options }) => {
  const board = boardFor(options);
  const advisor = advisorFor(options);
  return {
    act({ belief, score: credit, busts }) {
      const chances = new Float64Array(belief.flat());
      const { move, tile, gains } = advisor({ belief: chances, credit, busts });
      const worths = move === "sense" ? gains : chances;
      const values = board.cells.map((cell, index) => [writeAction({ type: move, ...cell }), worths[index]]);
      return { action: { type: move, ...board.cells[tile] }, values: Object.fromEntries(values) };
    },
  };
};
