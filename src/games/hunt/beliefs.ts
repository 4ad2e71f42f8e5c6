/**
 * Lets shared code read the beliefs of the game Hunt: for each unseen ghost that is not yet busted (caught), its chance
 * of being on each tile. It can also strip them from an observation, for a bot that is to work them out by itself.
 */
import type { BeliefGrids, Believing } from "../../core/abilities.ts";
import type { HuntState } from "./state.ts";
import { type HuntObservation, observe } from "./view.ts";

function read({ ghosts }: HuntObservation): BeliefGrids {
  return ghosts.map(({ busted, belief }) => (busted ? null : belief));
}

export const beliefs: Believing<HuntState, HuntObservation> = {
  // A seat is a player's place in a game, and Hunt has only one.
  ofSeat: (state) => read(observe(state)),
  inObservation: {
    read,
    // `chances` has each action's chance of meeting a ghost. It is worked out from the beliefs, so it goes too.
    remove: ({ chances: _, ghosts, ...rest }) => ({
      ...rest,
      ghosts: ghosts.map(({ name, busted, touched, reading }) => ({ name, busted, touched, reading })),
    }),
  },
};
