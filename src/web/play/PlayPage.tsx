/**
 * The page that the games Dot Muncher, Four Ghosts, Arcade and Classroom share. It opens the game that the address asks
 * for, and shows it in `PlayView`. The user can switch from there to the review, which points out their mistakes.
 */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { WithReview } from "../review/WithReview.tsx";
import type { PageProps } from "../router.ts";
import { useSession } from "../session/useSession.ts";
import type { PlayConfig } from "./config.ts";
import { PlayController } from "./PlayController.ts";
import { PlayView } from "./PlayView.tsx";

/** The page of any game whose ghosts are visible. */
export function PlayPage({ config, route }: PageProps & { config: PlayConfig }): JSX.Element | null {
  // The game once it has loaded, or else null. `session` is the running game, and `key` changes with each new one.
  const opened = useSession(config, route);
  const controller = useMemo(() => opened && new PlayController(config, opened, route.params), [opened?.key]);
  if (!opened || !controller) return null;
  // The kit is the review's code for this kind of game. It is downloaded only when it is needed.
  const loadKit = async () => (await import("../review/chase-kit.tsx")).chaseKit(config);
  return (
    <WithReview key={opened.key} session={opened.session} loadKit={loadKit} onNewGame={opened.newGame}>
      <PlayView controller={controller} />
    </WithReview>
  );
}
