/**
 * The screen of a game's review that opens one moment, which is a mistake or a piece of good play. A line is one way to
 * play that moment: as it was "played", the coach's "better" way, or the player's second "try". It runs in a session (a
 * running game) of its own.
 */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { RetryResult } from "../../coach/coach.ts";
import { playBetterLine } from "../../coach/lines.ts";
import type { Moment } from "../../coach/review.ts";
import { describeTime } from "../../coach/wording.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { useMomentOnScreen } from "../session/on-screen.ts";
import { Session } from "../session/Session.ts";
import { useRunning } from "../session/useSession.ts";
import { settings } from "../storage/items/settings.ts";
import type { ReviewKit } from "./kit.ts";
import type { MomentChoice } from "./Overview.tsx";

const WATCHING_SPEED = 0.5;

interface MomentScreenProps {
  /** The record of the game that is being reviewed. */
  readonly timeline: Timeline;
  /** This game's own parts of the review: the coach, which judges a try, and the view with the board. */
  readonly kit: ReviewKit;
  /** The moment, and the line to show first. */
  readonly choice: MomentChoice;
  /** The bar at the top of the screen. */
  readonly bar: ComponentChildren;
}

/** One moment on the board: as it was played, as it could have been, or for the player to try again. */
export function MomentScreen({ timeline, kit, choice: firstChoice, bar }: MomentScreenProps): JSX.Element {
  // Every press of a button makes a new choice, so pressing the same one again starts its line over.
  const [choice, setChoice] = useState(firstChoice);
  const { moment, line } = choice;
  const session = useMemo(() => sessionFor(timeline, choice), [choice]);
  const [judged, setJudged] = useState<{ session: Session; retryResult: RetryResult }>();
  const retryResult = judged?.session === session ? judged.retryResult : null;
  useRunning(session);
  // This makes a copied link lead to the line and the tick that are on screen.
  useMomentOnScreen(() => ({ timeline: session.timeline, tick: session.timeline.state.tick }));

  useLayoutEffect(() => {
    if (line !== "try") return;
    const stop = session.listen((report) => {
      // There is a report for each tick that is played, and none for a jump to another tick.
      const outcome = report && kit.coach.judge(moment as Moment, session.timeline);
      if (!outcome) return;
      stop();
      session.pause();
      setJudged({ session, retryResult: outcome });
    });
    return stop;
  }, [session]);

  // If the button that had the focus has just been removed, the explanation takes the focus.
  const explanationBox = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) explanationBox.current?.focus({ preventScroll: true });
  }, [session, retryResult]);

  // Only a mistake has a `better` line. For the kind "no-way-out", a death with no escape, that is just the played one.
  const isMistake = moment.better !== undefined;
  const button = (label: string, wanted: MomentChoice["line"]): JSX.Element => (
    <button
      type="button"
      aria-pressed={line === wanted && wanted !== "try"}
      onClick={() => setChoice({ moment, line: wanted })}
    >
      {label}
    </button>
  );
  const actions = (
    <div class="review-actions">
      {button(isMistake ? "What you did" : "Watch again", "played")}
      {isMistake && moment.kind !== "no-way-out" && button("Show me", "better")}
      {isMistake && button(retryResult ? "Try again" : "Try it", "try")}
    </div>
  );
  const message = line === "try" ? "Find a better move. Your game is not changed." : moment.message;
  const explanation = (
    <div ref={explanationBox} class="review-words" tabIndex={-1} aria-live="polite">
      {retryResult ? (
        <h2 class={retryResult.isBetter ? "better" : "no-better"}>
          {retryResult.isBetter ? "✓ Better!" : "Not better yet"}
        </h2>
      ) : (
        <h2>
          {line === "try" ? "Try it" : moment.title} <small>{describeTime(session.game, moment.tick)}</small>
        </h2>
      )}
      <p>{retryResult?.message ?? message}</p>
    </div>
  );
  return <kit.View {...{ session, moment, line, retryResult, bar, explanation, actions }} />;
}

/** Starts a line at the moment's first tick, `from`. `branchAt` copies the game's record up to a tick. */
function sessionFor(timeline: Timeline, { moment, line }: MomentChoice): Session {
  if (line === "try") {
    const pace = (): number => (timeline.game.pace === "real-time" ? settings.value.pace : 1);
    return new Session(timeline.branchAt(moment.from), { pace });
  }
  // The played line stops one tick before a catch, which would put the player and the ghosts back at their starts.
  const playedUntil = moment.deathTick === undefined ? moment.until : moment.deathTick - 1;
  const copy = line === "better" ? playBetterLine(timeline, moment as Moment) : timeline.branchAt(playedUntil);
  copy.seek(moment.from);
  return new Session(copy, { mode: "watch-only", pace: () => WATCHING_SPEED });
}
