/**
 * The folding card for one question of a programming project, whether it was checked in the browser or on the command
 * line.
 */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Mark } from "../../../course/projects/check.ts";
import type { TitledGame } from "../../../course/projects/pictures.ts";
import type { Frame } from "../../../guests/fault.ts";
import { watchReplay } from "../../session/watch-replay.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Message } from "./Message.tsx";
import { PictureView } from "./PictureView.tsx";

/** A mark, or an entry in a file of pictures, which may have no more than a title and a picture. */
type Result = Partial<Mark> & Pick<Mark, "title">;

/** A card that the user has opened or closed is found that way after a look at another page. */
const isOpenByResult = new WeakMap<Result, boolean>();

interface ResultCardProps {
  readonly result: Result;
  readonly startsOpen: boolean;
  /** The buttons that stand under the message. */
  readonly actions?: ComponentChildren;
  /** What comes last. */
  readonly children?: ComponentChildren;
  onOpenLine?(frame: Frame): void;
  /** Is called just before the page is left for a game. */
  onWatch?(): void;
}

/** What came of one question: its score, the checker's words, its games and its picture. */
export function ResultCard(props: ResultCardProps): JSX.Element {
  const { result, startsOpen, actions, children } = props;
  const { title, score, outOf, message = "", picture, games = [], printed, passed = score === outOf } = result;
  const [choice, setChoice] = useState(isOpenByResult.get(result));
  const isOpen = choice ?? startsOpen;
  if (choice !== undefined) isOpenByResult.set(result, choice);

  function toggle(event: Event): void {
    event.preventDefault();
    setChoice(!isOpen);
  }

  function watch({ replay }: TitledGame): void {
    props.onWatch?.();
    void watchReplay(replay, { back: location.hash.slice("#/".length) });
  }

  return (
    <div class="panel result" data-question={result.id}>
      <details open={isOpen}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
        <summary onClick={toggle}>
          {score !== undefined && (
            <span class={passed ? "project-right" : "project-wrong"}>{passed ? "✓ " : "✗ "}</span>
          )}
          {title}
          {score !== undefined && `: ${score} of ${outOf}`}
        </summary>
        {isOpen && (
          <>
            <Message message={message} picture={picture} onOpen={props.onOpenLine} />
            {/* A card that is in use stays open, whatever its next mark is. */}
            <div onClickCapture={() => setChoice(true)}>{actions}</div>
            {games.map((game) => (
              <button key={game.title} type="button" class="result-game" onClick={() => watch(game)}>
                <Icon name="play" />
                <span>
                  <span class="accent">Watch</span> {game.title}
                </span>
              </button>
            ))}
            {picture && <PictureView picture={picture} />}
            {printed && <pre class="dim result-printed">{`It printed:\n${printed}`}</pre>}
            {children}
          </>
        )}
      </details>
      {!isOpen && games.length > 0 && (
        <button type="button" class="quiet accent" aria-label={`Watch ${title}`} onClick={() => watch(games[0])}>
          Watch
        </button>
      )}
    </div>
  );
}
