import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Scene } from "../../core/stage.ts";
import type { Session } from "../session/Session.ts";
import { formatCount } from "../ui/text.ts";
import "./stats.css";

export function Stats({ session, best }: { session: Session; best?: number | null }): JSX.Element {
  const scene = useComputed(() => session.game.stage?.scene(session.state) as Scene);
  const level = useComputed(() => scene.value.level).value;
  const dotsLeft = useComputed(() => scene.value.dotsLeft).value;
  const lives = useComputed(() => scene.value.lives).value;
  const stat = (label: string, value: number | null): JSX.Element => (
    <div>
      <dt>{label}</dt>
      <dd data-stat={label}>{value === null ? "–" : formatCount(value)}</dd>
    </div>
  );
  return (
    <dl class="stats">
      {stat("Score", session.score.value)}
      {best !== undefined && stat("Best", best)}
      {level !== null && stat("Level", level)}
      {stat("Dots left", dotsLeft)}
      <div>
        <dt>Lives</dt>
        <dd class="stats-lives">
          <span data-stat="Lives">{lives}</span>
          <span aria-hidden="true">{"●".repeat(lives)}</span>
        </dd>
      </div>
    </dl>
  );
}
