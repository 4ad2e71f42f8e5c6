/**
 * Shows the score and other counts above the board, in the games with visible ghosts. `follow` gives a signal of a
 * value in the running game, and `Live` is text that updates itself from signals.
 */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Scene } from "../../core/stage.ts";
import { follow } from "../session/follow.ts";
import type { Session } from "../session/Session.ts";
import { Live } from "../ui/Live.tsx";
import { formatCount } from "../ui/text.ts";
import "./stats.css";

/** The score, level, dots and lives. Each figure updates its own text, so eating a dot renders no component. */
export function Stats({ session, best }: { session: Session; best?: number | null }): JSX.Element {
  const scene = (): Scene => session.scene.peek() as Scene;
  const level = useMemo(() => follow(session, () => scene().level), [session]).value;
  const lives = useMemo(() => follow(session, () => scene().lives), [session]);
  const dotsLeft = useMemo(() => follow(session, () => scene().dotsLeft), [session]);
  const stat = (label: string, figure: JSX.Element | string): JSX.Element => (
    <div>
      <dt>{label}</dt>
      <dd data-stat={label}>{figure}</dd>
    </div>
  );
  return (
    <dl key={session} class="stats">
      {stat("Score", <Live text={() => formatCount(session.score.value)} />)}
      {best !== undefined && stat("Best", best === null ? "–" : formatCount(best))}
      {level !== null && stat("Level", formatCount(level))}
      {stat("Dots left", <Live text={() => formatCount(dotsLeft.value)} />)}
      <div>
        <dt>Lives</dt>
        <dd class="stats-lives">
          <span data-stat="Lives">
            <Live text={() => formatCount(lives.value)} />
          </span>
          <span aria-hidden="true">
            <Live text={() => "●".repeat(lives.value)} />
          </span>
        </dd>
      </div>
    </dl>
  );
}
