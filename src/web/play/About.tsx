/**
 * The play page's side panel of ghosts, keys and best games. It gives way to Minds, the inspector of the ghosts'
 * thinking, when that is on.
 */

import type { JSX } from "preact";
import { GhostBadge } from "../board/GhostBadge.tsx";
import { keyFor } from "../input/key-names.ts";
import { BestGames } from "../session/BestGames.tsx";
import { Icon } from "../ui/Icon.tsx";
import type { PlayConfig } from "./config.ts";

interface AboutPanelProps {
  readonly config: PlayConfig;
  onMinds(): void;
  onGuide(): void;
}

/** The panel beside the board on a wide screen. The cast is the game's ghosts, and a costume picks a ghost's look. */
export function AboutPanel({ config, onMinds, onGuide }: AboutPanelProps): JSX.Element {
  return (
    <div class="play-about">
      <h2>The cast</h2>
      <ul class="play-cast">
        {config.cast.map(([name, habit], costume) => (
          <li key={name}>
            <GhostBadge costume={costume} size={36} />
            <span>
              <b style={{ color: `var(--ghost-${costume})` }}>{name}</b> {habit}
            </span>
          </li>
        ))}
      </ul>
      <div class="row">
        <button type="button" onClick={onMinds}>
          <Icon name="eye" /> Watch them think <kbd>{keyFor("minds")}</kbd>
        </button>
        {config.guide && (
          <button type="button" onClick={onGuide}>
            Guide
          </button>
        )}
      </div>
      <p class="dim">
        <kbd>{keyFor("pause")}</kbd> pause · <kbd>{keyFor("step-back")}</kbd> <kbd>{keyFor("step")}</kbd> step ·{" "}
        <kbd>{keyFor("next-choice")}</kbd> next choice
      </p>
      {/* A game has outside rules if a user's own code steers its ghosts. */}
      {!config.hasOutsideRules && (
        <>
          <h2>Best games</h2>
          <BestGames gameId={config.game.id} />
        </>
      )}
    </div>
  );
}
