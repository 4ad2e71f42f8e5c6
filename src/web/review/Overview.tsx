/**
 * The first screen of a game's review, which shows what the coach (the automatic reviewer) found. Each mistake is a
 * "moment". The player can open it on one of three lines of play: as it was played, as it could have been, or to try it
 * again.
 */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Highlight, Review, TurnFigures } from "../../coach/review.ts";
import { describeTime } from "../../coach/wording.ts";
import type { Game } from "../../core/game.ts";
import { percent } from "../../inference/wording.ts";
import { GraphView } from "./GraphView.tsx";
import type { MomentViewProps, ShownLine } from "./kit.ts";

/** A moment to open, and the line to open it on. */
export interface MomentChoice {
  readonly moment: MomentViewProps["moment"];
  readonly line: ShownLine;
}

interface OverviewProps {
  readonly game: Game;
  readonly review: Review;
  /** The choice that the player has just come back from. Its button takes the focus, which scrolls to it. */
  readonly cameFrom: MomentChoice | null;
  onChoose(choice: MomentChoice): void;
}

/** Shows the summary, the graph, the moments and one thing that went well. */
export function Overview({ game, review, cameFrom, onChoose }: OverviewProps): JSX.Element {
  const { summary, detail, graph, moments, praise, turns } = review;
  const elementToFocus = useRef<HTMLElement | null>(null);
  const setElementToFocus = (element: HTMLElement | null): void => {
    elementToFocus.current = element;
  };
  useLayoutEffect(() => elementToFocus.current?.focus(), []);

  const button = (label: string, moment: Highlight, line: ShownLine, className?: string): JSX.Element => (
    <button
      ref={cameFrom?.moment === moment && cameFrom.line === line ? setElementToFocus : undefined}
      type="button"
      class={className}
      aria-description={`${describeTime(game, moment.tick)}, ${moment.title}`}
      onClick={() => onChoose({ moment, line })}
    >
      {label}
    </button>
  );
  const heading = (mark: string, { title, tick }: Highlight): JSX.Element => (
    <h3>
      <span class="review-mark" aria-hidden="true">
        {mark}
      </span>
      {title} <small>{describeTime(game, tick)}</small>
    </h3>
  );
  return (
    <main aria-label="Review">
      <div class="review-opening">
        <h2 ref={cameFrom ? undefined : setElementToFocus} tabIndex={-1}>
          {summary}
        </h2>
        <p class="dim">{detail}</p>
        <GraphView game={game} graph={graph} momentTicks={moments.map(({ tick }) => tick)} />
        {graph.unit === "bits" && turns.length > 0 && <TurnTable turns={turns} />}
      </div>
      <ol class="review-moments">
        {moments.map((moment, index) => (
          <li key={moment} class="panel">
            {heading(`${index + 1}`, moment)}
            {/* `brief` is a shorter form of a message that spells out a long route. */}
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

/** A turn that tries to catch the ghost (a bust) has a chance. A sensor reading has bits of information instead. */
function formatFigure(bits?: number, chance?: number): string {
  if (chance !== undefined) return percent(chance);
  return bits?.toFixed(2) ?? "";
}

/** Turns "sense 3 4" into "read (3, 4)". */
function describeAction(action: string): string {
  return action.replace("sense", "read").replace(/(\d+) (\d+)/, "($1,\u00a0$2)");
}

/** For each turn: what the player's action promised, what the best one promised, and the bits that a reading gave. */
function TurnTable({ turns }: { turns: readonly TurnFigures[] }): JSX.Element {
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
                {turn.tick}. {describeAction(turn.action)}
              </th>
              <td>{formatFigure(turn.expectedBits, turn.chance)}</td>
              <td>{formatFigure(turn.bestBits, turn.bestChance)}</td>
              <td>{formatFigure(turn.gainedBits)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
