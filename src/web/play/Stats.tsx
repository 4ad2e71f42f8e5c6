import { useComputed } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import type { Scene } from "../../core/stage.ts";
import type { Session } from "../session/Session.ts";
import { Live } from "../ui/Live.tsx";
import { formatCount } from "../ui/text.ts";
import "./stats.css";

/** Each figure follows the game by itself, so eating a dot renders no component. */
export function Stats({ session, best }: { session: Session; best?: number | null }): JSX.Element {
  const scene = (): Scene => session.scene.value as Scene;
  const hasLevels = session.scene.peek()?.level !== null;
  const stat = (label: string, read: () => number | null): JSX.Element => (
    <div>
      <dt>{label}</dt>
      <dd data-stat={label}>
        <Figure read={read} />
      </dd>
    </div>
  );
  return (
    <dl key={session} class="stats">
      {stat("Score", () => session.score.value)}
      {best !== undefined && <Fragment key={best}>{stat("Best", () => best)}</Fragment>}
      {hasLevels && stat("Level", () => scene().level)}
      {stat("Dots left", () => scene().dotsLeft)}
      <div>
        <dt>Lives</dt>
        <dd class="stats-lives">
          <span data-stat="Lives">
            <Figure read={() => scene().lives} />
          </span>
          <span aria-hidden="true">
            <Live text={() => "●".repeat(scene().lives)} />
          </span>
        </dd>
      </div>
    </dl>
  );
}

function Figure({ read }: { read(): number | null }): JSX.Element {
  const figure = useComputed(read);
  return <Live text={() => (figure.value === null ? "–" : formatCount(figure.value))} />;
}
