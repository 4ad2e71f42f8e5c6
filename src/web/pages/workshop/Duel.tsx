/**
 * The workshop's "Play against it". It opens the app's usual view of a game, but the user's own code, which is called a
 * rule, gives some of the ghosts their targets.
 */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CLASSIC_HABITS } from "../../play/classic-cast.ts";
import { PlayController } from "../../play/PlayController.ts";
import { PlayView } from "../../play/PlayView.tsx";
import { useRunning } from "../../session/useSession.ts";
import type { WorkshopProgram } from "../../storage/items/workshop-drafts.ts";
import { playAgainstRule } from "./remote-rule.ts";
import type { PlaySetup, RunFault } from "./sandbox/protocol.ts";
import { setupsToCompare } from "./setups.ts";

/** The user plays the game Four Ghosts against their own rule, on the whole screen. A session is one game in play. */
export function Duel({
  program,
  onEnd,
}: {
  program: WorkshopProgram;
  onEnd(fault: RunFault | null): void;
}): JSX.Element {
  const [controller, setController] = useState<PlayController | null>(null);
  // This counts the presses of "New game".
  const [round, setRound] = useState(0);
  useRunning(controller?.session);

  useEffect(() => {
    const stop = new AbortController();
    // The first setup is the one with the user's code. The others are rivals to compare it with.
    const [own] = setupsToCompare(program);
    const rule = own.playSetup.rule as NonNullable<PlaySetup["rule"]>;
    playAgainstRule(rule, stop.signal, (session) => {
      const config = {
        game: session.game,
        // `pitch` introduces the game, and `cast` says how each ghost behaves. Minds is the panel that explains them.
        pitch: "Eat every dot, if your own rule lets you. Minds shows what it is aiming at.",
        cast: CLASSIC_HABITS.map(
          ([name, habit], index) => [name, rule.ghostIndexes.includes(index) ? "follows your rule." : habit] as const,
        ),
        // The page cannot run these ghosts by itself, so it searches for no escape and keeps no replay.
        hasOutsideRules: true,
      };
      const gameInPlay = { session, key: round, isRematch: round > 0, newGame: () => setRound(round + 1) };
      setController(new PlayController(config, gameInPlay, new URLSearchParams()));
    }).then((fault) => {
      if (!stop.signal.aborted) onEnd(fault);
    });
    return () => stop.abort();
  }, [round]);

  if (!controller) {
    return (
      <p role="status" class="screen play workshop-starting">
        Starting your rule…
      </p>
    );
  }
  return <PlayView key={controller} controller={controller} onLeave={() => onEnd(null)} />;
}
