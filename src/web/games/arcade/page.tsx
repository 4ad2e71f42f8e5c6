/**
 * The page of Arcade, the maze chase with the full rules of the arcade machine. It gives the shared play page its text
 * and a choice of starting level.
 */

import type { JSX } from "preact";
import { arcade } from "../../../games/arcade/index.ts";
import { HARDEST_LEVEL } from "../../../games/arcade/levels.ts";
import { CLASSIC_HABITS } from "../../play/classic-cast.ts";
import type { PlayConfig } from "../../play/config.ts";
import { OptionSelect } from "../../play/OptionSelect.tsx";
import { PlayPage } from "../../play/PlayPage.tsx";
import type { PageProps } from "../../router.ts";

const LEVELS = Array.from({ length: HARDEST_LEVEL }, (_, index) => [index + 1, `Level ${index + 1}`] as const);

const levelOf = (options: object): number => (options as { level: number }).level;

/**
 * The start card shows `pitch`, the game in brief, and `cast`, which names each ghost and its habit. `options` reads
 * the level from the address, and `params` writes it there. `unranked` says why a game sets no best score.
 */
const CONFIG: PlayConfig = {
  game: arcade,
  options: (params) => ({ level: Number(params.get("level") ?? 1) }),
  params: (options) => ({ level: levelOf(options) > 1 ? levelOf(options) : null }),
  unranked: (options) => (levelOf(options) > 1 ? "it is practice" : null),
  pitch: "Waves, fruit and levels without end. Turn early to cut corners, and catch all four on one pellet.",
  cast: CLASSIC_HABITS,
  Options: ({ session }) => (
    <OptionSelect label="Begin at" name="level" value={levelOf(session.timeline.setup.options)} choices={LEVELS} />
  ),
};

export default function ArcadePage({ route }: PageProps): JSX.Element {
  return <PlayPage config={CONFIG} route={route} />;
}
