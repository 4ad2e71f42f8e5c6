/**
 * The page of Ghost Buster, in which noisy sensors and Bayes' rule locate one hidden ghost. It opens the game that the
 * address asks for, and `Screen` shows it.
 */

import type { JSX } from "preact";
import type { GhostBusterAction } from "../../../games/ghost-buster/actions.ts";
import { ghostBuster } from "../../../games/ghost-buster/index.ts";
import type { GhostBusterOptions } from "../../../games/ghost-buster/options.ts";
import type { GhostBusterState } from "../../../games/ghost-buster/state.ts";
import { WithReview } from "../../review/WithReview.tsx";
import type { PageProps } from "../../router.ts";
import type { GamePlan } from "../../session/open.ts";
import { useSession } from "../../session/useSession.ts";
import { optionsIn, paramsFor } from "./address.ts";
import { Screen } from "./Screen.tsx";

/**
 * Tells `useSession` how to read a game's `options` from the address and write them back as `params`, and why some
 * games set no best score. A sandbox is a user's own set of rules.
 */
const PLAN: GamePlan<GhostBusterState, GhostBusterAction, GhostBusterOptions> = {
  game: ghostBuster,
  options: optionsIn,
  params: paramsFor,
  unranked({ sandbox, noise }) {
    if (sandbox) return "it is in the sandbox";
    return noise === "exact" ? "its sensors are exact" : null;
  },
  // Only a game that is won can set a best score.
  ranksWinsOnly: true,
};

export default function GhostBusterPage({ route }: PageProps): JSX.Element | null {
  // A session is the running game. It is a rematch if the player asked for it with "New game".
  const open = useSession(PLAN, route);
  if (!open) return null;
  // The kit is this game's part of the review of a finished game. It is loaded only when it is wanted.
  const loadKit = async () => (await import("./review-kit.tsx")).kit;
  return (
    <WithReview key={open.key} session={open.session} loadKit={loadKit} onNewGame={open.newGame}>
      <Screen session={open.session} isRematch={open.isRematch} onNewGame={open.newGame} />
    </WithReview>
  );
}
