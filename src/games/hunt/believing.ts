/** Hunt's observations as filter-writers get them. */
import type { Believing } from "../../core/abilities.ts";
import type { HuntObservation } from "./view.ts";

export const believing: Believing<HuntObservation> = {
  beliefsIn: ({ ghosts }) => ghosts.map(({ busted, belief }) => (busted ? null : belief)),
  without: ({ chances: _, ghosts, ...rest }) => ({
    ...rest,
    ghosts: ghosts.map(({ name, busted, touched, reading }) => ({ name, busted, touched, reading })),
  }),
};
