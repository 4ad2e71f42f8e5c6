/**
 * Lets shared code read Ghost Buster's belief, the chance that the hidden ghost is on each cell. It can also strip the
 * belief from an observation, for a bot that is to work it out by itself.
 */
import type { Believing } from "../../core/abilities.ts";
import type { GhostBusterState } from "./state.ts";
import { type GhostBusterObservation, observe } from "./view.ts";

/**
 * Both `ofSeat` and `read` give a list with a grid of chances for each ghost, and this game has one ghost. `ofSeat`
 * takes it from a state, for a player, and `read` from an observation, which is what a bot is shown.
 */
export const beliefs: Believing<GhostBusterState, GhostBusterObservation> = {
  ofSeat: (state) => [observe(state).belief],
  inObservation: {
    read: ({ belief }) => [belief],
    remove: ({ belief: _, ...rest }) => rest,
  },
};
