/** Hunt's beliefs, which come with every observation. */
import type { BeliefGrids, Believing } from "../../core/abilities.ts";
import type { HuntState } from "./state.ts";
import { type HuntObservation, observe } from "./view.ts";

function read({ ghosts }: HuntObservation): BeliefGrids {
  return ghosts.map(({ busted, belief }) => (busted ? null : belief));
}

export const beliefs: Believing<HuntState, HuntObservation> = {
  ofSeat: (state) => read(observe(state)),
  inObservation: {
    read,
    remove: ({ chances: _, ghosts, ...rest }) => ({
      ...rest,
      ghosts: ghosts.map(({ name, busted, touched, reading }) => ({ name, busted, touched, reading })),
    }),
  },
};
