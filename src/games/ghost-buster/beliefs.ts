/** Ghost Buster's belief, which comes with every observation. */
import type { Believing } from "../../core/abilities.ts";
import type { GhostBusterState } from "./state.ts";
import { type GhostBusterObservation, observe } from "./view.ts";

export const beliefs: Believing<GhostBusterState, GhostBusterObservation> = {
  ofSeat: (state) => [observe(state).belief],
  inObservation: {
    read: ({ belief }) => [belief],
    remove: ({ belief: _, ...rest }) => rest,
  },
};
