/**
 * The page of Dot Muncher, a real-time maze chase with dots and pellets. It only gives the shared play page its text
 * and its strategy guide.
 */

import type { JSX } from "preact";
import { dotMuncher } from "../../../games/dot-muncher/index.ts";
import type { PlayConfig } from "../../play/config.ts";
import { PlayPage } from "../../play/PlayPage.tsx";
import type { PageProps } from "../../router.ts";

/** The start card shows `pitch`, the game in brief, and `cast`, which names each ghost and its habit. */
const CONFIG: PlayConfig = {
  game: dotMuncher,
  pitch: "Eat every dot. A pellet turns the ghosts blue, and then it is your turn to chase.",
  cast: [
    ["Red", "comes straight for you."],
    ["Pink", "aims four tiles ahead, to cut you off."],
    ["Teal", "hunts for a second and a half, then sulks for as long."],
    ["Orange", "has no plan at all."],
  ],
  guide: () => import("./Guide.tsx"),
};

export default function DotMuncherPage({ route }: PageProps): JSX.Element {
  return <PlayPage config={CONFIG} route={route} />;
}
