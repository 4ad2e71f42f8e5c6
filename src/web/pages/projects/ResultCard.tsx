/**
 * The collapsible card that shows how a student's code did on one question of a programming project: the score, the
 * explanation, replays of the games that it played, and a picture of its work. The check may have run in the browser or
 * on the command line.
 */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { QuestionMark } from "../../../course/projects/check.ts";
import type { TitledGame } from "../../../course/projects/pictures.ts";
import type { StackFrame } from "../../../guests/fault.ts";
import { watchReplay } from "../../session/watch-replay.ts";
import { Icon } from "../../ui/Icon.tsx";
import { MarkMessage } from "./MarkMessage.tsx";
import { PictureView } from "./PictureView.tsx";

/** A `QuestionMark` is one question's full result. A file from the command line may give only a title and a picture. */
type CardResult = Partial<QuestionMark> & Pick<QuestionMark, "title">;

/** Remembers which cards the user has opened or closed, so that they are the same after a visit to another page. */
const isOpenByResult = new WeakMap<CardResult, boolean>();

interface ResultCardProps {
  readonly result: CardResult;
  readonly startsOpen: boolean;
  /** The buttons that stand under the message. */
  readonly actions?: ComponentChildren;
  /** Content for the foot of the card. */
  readonly children?: ComponentChildren;
  /** Opens a line of the traceback in the editor. */
  onOpenLine?(frame: StackFrame): void;
  /** This is called just before the page is left to watch a game. */
  onWatch?(): void;
}

export function ResultCard(props: ResultCardProps): JSX.Element {
  const { result, startsOpen, actions, children } = props;
  const { title, score, outOf, message = "", picture, games = [], printed, passed = score === outOf } = result;
  const [userWantsOpen, setUserWantsOpen] = useState(isOpenByResult.get(result));
  const isOpen = userWantsOpen ?? startsOpen;
  if (userWantsOpen !== undefined) isOpenByResult.set(result, userWantsOpen);

  function toggle(event: Event): void {
    event.preventDefault();
    setUserWantsOpen(!isOpen);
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
            <MarkMessage message={message} picture={picture} onOpen={props.onOpenLine} />
            {/* A card that is in use stays open, whatever its next mark is. */}
            <div onClickCapture={() => setUserWantsOpen(true)}>{actions}</div>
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
