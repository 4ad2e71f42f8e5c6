/** Ghost Buster's observations as filter-writers get them. */
import type { Believing } from "../../core/abilities.ts";
import type { GhostBusterObservation } from "./view.ts";

export const believing: Believing<GhostBusterObservation> = {
  beliefsIn: ({ belief }) => [belief],
  without: ({ belief: _, ...rest }) => rest,
};
