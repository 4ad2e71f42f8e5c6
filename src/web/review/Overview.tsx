/**
 * Shows what the coach found in a game. Each mistake is a moment, which the player can open on a line: as it was
 * played, as it could have been, or to try again.
 */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Episode, Review, Turn } from "../../coach/review.ts";
import { percent, timeOf } from "../../coach/wording.ts";
import type { Game } from "../../core/game.ts";
import { GraphView } from "./GraphView.tsx";
import type { Line, MomentViewProps } from "./kit.ts";

/** A moment to open, and the line to open it on. */
export interface Choice {
  readonly moment: MomentViewProps["moment"];
  readonly line: Line;
}

interface OverviewProps {
  readonly game: Game;
  readonly review: Review;
  /** The choice that the player has just come back from. Its button takes the focus, which scrolls to it. */
  readonly cameFrom: Choice | null;
  onChoose(choice: Choice): void;
}

/** The first screen of a review: the summary, the graph, the moments and one thing that went well. */
export function Overview({ game, review, cameFrom, onChoose }: OverviewProps): JSX.Element {
  const { summary, detail, graph, moments, praise, turns } = review;
  const first = useRef<HTMLElement | null>(null);
  const focusFirst = (element: HTMLElement | null): void => {
    first.current = element;
  };
  useLayoutEffect(() => first.current?.focus(), []);

  const button = (label: string, moment: Episode, line: Line, className?: string): JSX.Element => (
    <button
      ref={cameFrom?.moment === moment && cameFrom.line === line ? focusFirst : undefined}
      type="button"
      class={className}
      aria-description={`${timeOf(game, moment.tick)}, ${moment.title}`}
      onClick={() => onChoose({ moment, line })}
    >
      {label}
    </button>
  );
  const heading = (mark: string, { title, tick }: Episode): JSX.Element => (
    <h3>
      <span class="review-mark" aria-hidden="true">
        {mark}
      </span>
      {title} <small>{timeOf(game, tick)}</small>
    </h3>
  );
  return (
    <main aria-label="Review">
      <div class="review-opening">
        <h2 ref={cameFrom ? undefined : focusFirst} tabIndex={-1}>
          {summary}
        </h2>
        <p class="dim">{detail}</p>
        <GraphView game={game} graph={graph} marks={moments.map(({ tick }) => tick)} />
        {graph.unit === "bits" && turns.length > 0 && <TurnTable turns={turns} />}
      </div>
      <ol class="review-moments">
        {moments.map((moment, index) => (
          <li key={moment} class="panel">
            {heading(`${index + 1}`, moment)}
            <p>{moment.brief ?? moment.message}</p>
            <div class="review-actions">
              {button("Show me", moment, "better", "primary")}
              {button("Try it", moment, "try")}
            </div>
          </li>
        ))}
        {praise && (
          <li class="panel review-praise">
            {heading("✓", praise)}
            <p>{praise.message}</p>
            <div class="review-actions">{button("Watch it", praise, "played")}</div>
          </li>
        )}
      </ol>
    </main>
  );
}

function TurnTable({ turns }: { turns: readonly Turn[] }): JSX.Element {
  const figure = (bits?: number, chance?: number): string =>
    chance === undefined ? (bits?.toFixed(2) ?? "") : percent(chance);
  return (
    <details>
      <summary>Every turn, in figures</summary>
      <table class="review-turns">
        <caption class="dim">A reading is measured in bits, and a bust by its chance.</caption>
        <thead>
          <tr>
            {["Turn", "Yours", "Best", "It gave"].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {turns.map((turn) => (
            <tr key={turn.tick}>
              <th scope="row">
                {turn.tick}. {turn.action.replace("sense", "read").replace(/(\d+) (\d+)/, "($1,\u00a0$2)")}
              </th>
              <td>{figure(turn.expectedBits, turn.chance)}</td>
              <td>{figure(turn.bestBits, turn.bestChance)}</td>
              <td>{figure(turn.gainedBits)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
