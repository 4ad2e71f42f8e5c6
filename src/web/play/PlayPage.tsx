/**
 * The page that Dot Muncher, Four Ghosts, Arcade and Classroom share. It opens the game that the address asks for, and
 * joins `PlayView` to the review of the game.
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
  const open = useSession(config, route);
  const controller = useMemo(() => open && new PlayController(config, open, route.params), [open?.key]);
  if (!open || !controller) return null;
  const loadKit = async () => (await import("../review/chase-kit.tsx")).chaseKit(config);
  return (
    <WithReview key={open.key} session={open.session} loadKit={loadKit} onNewGame={open.newGame}>
      <PlayView controller={controller} />
    </WithReview>
  );
}
