/** The page of Four Ghosts, a maze chase with no pellets and no luck. It only gives the shared play page its text. */

import type { JSX } from "preact";
import { fourGhosts } from "../../../games/four-ghosts/index.ts";
import { CLASSIC_HABITS } from "../../play/classic-cast.ts";
import type { PlayConfig } from "../../play/config.ts";
import { PlayPage } from "../../play/PlayPage.tsx";
import type { PageProps } from "../../router.ts";

/** The start card shows `pitch`, the game in brief, and `cast`, which names each ghost and its habit. */
const CONFIG: PlayConfig = {
  game: fourGhosts,
  pitch: "No pellets and no luck. Learn how the four think, and eat every dot.",
  cast: CLASSIC_HABITS,
  ignoresSeed: true,
};

export default function FourGhostsPage({ route }: PageProps): JSX.Element {
  return <PlayPage config={CONFIG} route={route} />;
}
