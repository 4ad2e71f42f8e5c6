/**
 * The screen of a game's review that opens one moment, which is a mistake or a piece of good play. A line is one way to
 * play that moment, and it runs on a copy of the game.
 */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Judgment } from "../../coach/coach.ts";
import { playBetter } from "../../coach/lines.ts";
import type { Moment } from "../../coach/review.ts";
import { timeOf } from "../../coach/wording.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { useMomentOnScreen } from "../session/on-screen.ts";
import { Session } from "../session/Session.ts";
import { useRunning } from "../session/useSession.ts";
import { settings } from "../storage/items/settings.ts";
import type { ReviewKit } from "./kit.ts";
import type { Choice } from "./Overview.tsx";

const WATCHING_SPEED = 0.5;

interface MomentScreenProps {
  readonly timeline: Timeline;
  readonly kit: ReviewKit;
  readonly choice: Choice;
  readonly bar: ComponentChildren;
}

/** One moment on the board: as it was played, as it could have been, or for the player to try again. */
export function MomentScreen({ timeline, kit, choice: firstChoice, bar }: MomentScreenProps): JSX.Element {
  // Every press of a button makes a new choice, so pressing the same one again starts its line over.
  const [choice, setChoice] = useState(firstChoice);
  const { moment, line } = choice;
  const session = useMemo(() => sessionFor(timeline, choice), [choice]);
  const [judged, setJudged] = useState<{ session: Session; judgment: Judgment }>();
  const judgment = judged?.session === session ? judged.judgment : null;
  useRunning(session);
  useMomentOnScreen(() => ({ timeline: session.timeline, tick: session.timeline.state.tick }));

  useLayoutEffect(() => {
    if (line !== "try") return;
    const stop = session.listen((report) => {
      const outcome = report && kit.coach.judge(moment as Moment, session.timeline);
      if (!outcome) return;
      stop();
      session.pause();
      setJudged({ session, judgment: outcome });
    });
    return stop;
  }, [session]);

  // The button that had the focus may just have gone.
  const wordsBox = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) wordsBox.current?.focus({ preventScroll: true });
  }, [session, judgment]);

  const isMistake = moment.better !== undefined;
  const button = (label: string, wanted: Choice["line"]): JSX.Element => (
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
      {isMistake && button(judgment ? "Try again" : "Try it", "try")}
    </div>
  );
  const words = (
    <div ref={wordsBox} class="review-words" tabIndex={-1} aria-live="polite">
      {judgment ? (
        <h2 class={judgment.isBetter ? "better" : "no-better"}>{judgment.isBetter ? "✓ Better!" : "Not better yet"}</h2>
      ) : (
        <h2>
          {line === "try" ? "Try it" : moment.title} <small>{timeOf(session.game, moment.tick)}</small>
        </h2>
      )}
      <p>{judgment?.message ?? (line === "try" ? "Find a better move. Your game is not changed." : moment.message)}</p>
    </div>
  );
  return <kit.View {...{ session, moment, line, judgment, bar, words, actions }} />;
}

function sessionFor(timeline: Timeline, { moment, line }: Choice): Session {
  if (line === "try") {
    const pace = (): number => (timeline.game.pace === "real-time" ? settings.value.pace : 1);
    return new Session(timeline.branchAt(moment.from), { pace });
  }
  // The played line stops just short of a catch, which would send everyone home.
  const playedUntil = moment.deathTick === undefined ? moment.until : moment.deathTick - 1;
  const copy = line === "better" ? playBetter(timeline, moment as Moment) : timeline.branchAt(playedUntil);
  copy.seek(moment.from);
  return new Session(copy, { mode: "watch-only", pace: () => WATCHING_SPEED });
}
