/**
 * The workshop's "Play against it". It opens the shared play view on a game in which the user's code gives ghosts their
 * targets.
 */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CLASSIC_HABITS } from "../../play/classic-cast.ts";
import { PlayController } from "../../play/PlayController.ts";
import { PlayView } from "../../play/PlayView.tsx";
import { useRunning } from "../../session/useSession.ts";
import type { Program } from "../../storage/items/workshop-drafts.ts";
import { entrantsFor } from "./lineups.ts";
import { playAgainstRule } from "./remote-rule.ts";
import type { Lineup, Problem } from "./sandbox/protocol.ts";

/** The user plays Four Ghosts against their own rule, on the whole screen. */
export function Duel({ program, onEnd }: { program: Program; onEnd(fault: Problem | null): void }): JSX.Element {
  const [controller, setController] = useState<PlayController | null>(null);
  const [round, setRound] = useState(0);
  useRunning(controller?.session);

  useEffect(() => {
    const stop = new AbortController();
    const rule = entrantsFor(program)[0].lineup.rule as NonNullable<Lineup["rule"]>;
    playAgainstRule(rule, stop.signal, (session) => {
      const config = {
        game: session.game,
        pitch: "Eat every dot, if your own rule lets you. Minds shows what it is aiming at.",
        cast: CLASSIC_HABITS.map(
          ([name, habit], place) => [name, rule.places.includes(place) ? "follows your rule." : habit] as const,
        ),
        hasOutsideRules: true,
      };
      const open = { session, key: round, isRematch: round > 0, newGame: () => setRound(round + 1) };
      setController(new PlayController(config, open, new URLSearchParams()));
    }).then((fault) => stop.signal.aborted || onEnd(fault));
    return () => stop.abort();
  }, [round]);

  if (!controller)
    return (
      <p role="status" class="screen play workshop-starting">
        Starting your rule…
      </p>
    );
  return <PlayView key={controller} controller={controller} onLeave={() => onEnd(null)} />;
}
