/**
 * The part of a game's review that is particular to the "chases", the games with visible ghosts. It shows one mistake
 * (a "moment") on the board: either as a playback of the played or the better moves, or for the player to try again.
 *
 * The `session` runs a copy of the game. A choice is one ghost's decision at a fork. The `line` says which moves are
 * shown: "played", "better" or "try". A moment runs between the ticks (steps) `from` and `until`. Its `way` is the
 * tiles of the better route, and its `places` are the food that it is about.
 */
import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { reviewDeath } from "../../coach/chase/deaths.ts";
import { chaseCoach } from "../../coach/chase/index.ts";
import { describeDuration } from "../../coach/wording.ts";
import { readHeading } from "../../core/directions.ts";
import type { Decision } from "../../core/recorder.ts";
import type { Overlay } from "../board/Animator.ts";
import { Board } from "../board/Board.tsx";
import { GhostBadge } from "../board/GhostBadge.tsx";
import { useAnimator } from "../board/useAnimator.ts";
import { DirectionPad } from "../input/DirectionPad.tsx";
import { listenForGamepads } from "../input/gamepad.ts";
import { listenForSwipes } from "../input/swipe.ts";
import { useKeys } from "../input/useKeys.ts";
import { ChoiceTable } from "../minds/ChoiceTable.tsx";
import { MindsLegend } from "../minds/MindsLegend.tsx";
import { useMinds } from "../minds/MindsPanel.tsx";
import { describeChoice, ghostName } from "../minds/wording.ts";
import type { PlayConfig } from "../play/config.ts";
import { TimeControls } from "../session/TimeControls.tsx";
import { BottomSheet } from "../ui/BottomSheet.tsx";
import type { MomentViewProps, ReviewKit } from "./kit.ts";
import { drawRings, drawWay } from "./way.ts";

const GOAL_BY_MISTAKE: Readonly<Record<string, string>> = {
  "wasted-pellet": "Stay alive, and keep the ringed pellet until a ghost is near.",
  "stranded-dots": "Stay alive, and eat the ringed dots.",
};

/** `standStill` is the move that stays in place, in a game that has one. */
export function chaseKit({ standStill }: PlayConfig): ReviewKit {
  function View(props: MomentViewProps): JSX.Element {
    const { width, height } = props.session.timeline.setup.maze ?? { width: 1, height: 1 };
    const isTry = props.line === "try";
    return (
      <div
        class={isTry ? "screen play" : "screen play with-notes with-time without-pad"}
        style={{ "--aspect": width / height }}
      >
        {props.bar}
        {isTry ? <SecondTry key={props.session} {...props} standStill={standStill} /> : <Playback {...props} />}
      </div>
    );
  }
  return { coach: chaseCoach, View, reviewDeath };
}

/** Plays the moment back with Minds (the overlay that shows the ghosts' plans), and draws the whole better route. */
function Playback({ session, moment, line, explanation, actions }: MomentViewProps): JSX.Element {
  const { way, places = [], deathTick = 0 } = moment;
  const animator = useAnimator(session);
  const chosenGhost = useSignal<number | null>(null);
  const mindsOverlay = useSignal<Overlay | undefined>(undefined);
  const minds = useMinds({ session, chosen: chosenGhost, overlay: mindsOverlay });
  const overlay = useComputed(
    (): Overlay => ({
      closeUpOn: mindsOverlay.value?.closeUpOn,
      underActors(ctx, scene) {
        mindsOverlay.peek()?.underActors(ctx, scene);
        if (way) drawWay(ctx, way);
        drawRings(ctx, places);
      },
      overActors: (ctx, scene) => mindsOverlay.peek()?.overActors(ctx, scene),
    }),
  );
  const [openChoice, setOpenChoice] = useState<Decision | null>(null);
  function open(choice: Decision | null): void {
    setOpenChoice(choice);
    chosenGhost.value = choice?.ghost ?? null;
    if (choice) session.seek(choice.tick);
  }
  useLayoutEffect(() => {
    open(null);
    session.resume();
  }, [session]);

  // The ghosts made these choices in the game that was played, and may choose otherwise on the better line.
  const choices = line === "played" ? (moment.choices ?? []) : [];
  const name = (ghost: number): string => ghostName(animator.scene, ghost);
  return (
    <main>
      <Board animator={animator} overlay={overlay} />
      <BottomSheet label="The moment" class="play-side" actions={actions}>
        <div class="minds">
          {explanation}
          {way && (
            <p class="review-way-legend">
              The green line is the better way, from its dot.{places.length > 0 && " A ring marks the food."}
            </p>
          )}
          <TimeControls session={session} ghost={chosenGhost.value} />
          {choices.length > 0 && <h3>The choices that closed the trap</h3>}
          <ul class="trap">
            {choices.map((choice) => (
              <li key={choice}>
                <button type="button" aria-pressed={choice === openChoice} onClick={() => open(choice)}>
                  <GhostBadge costume={animator.scene.ghosts[choice.ghost].costume} />
                  {name(choice.ghost)}, {describeDuration(session.game, deathTick - choice.tick)} before.{" "}
                  {describeChoice(choice)}
                </button>
                {choice === openChoice && <ChoiceTable name={name(choice.ghost)} decision={choice} />}
              </li>
            ))}
          </ul>
          <MindsLegend key={minds} minds={minds} />
        </div>
      </BottomSheet>
    </main>
  );
}

/** The player's second try at a moment. The clock waits for the first press, so that they can take in the position. */
function SecondTry({
  session,
  moment,
  retryResult,
  explanation,
  actions,
  standStill,
}: MomentViewProps & Pick<PlayConfig, "standStill">): JSX.Element {
  const animator = useAnimator(session);
  const overlay = useSignal<Overlay | undefined>({
    underActors: (ctx) => drawRings(ctx, moment.places ?? []),
    overActors() {},
  });
  const swipeArea = useRef<HTMLElement>(null);
  const isOver = useRef(false);
  isOver.current = retryResult !== null;

  function steer(move: string | undefined | null): void {
    const { game, timeline } = session;
    if (!move || isOver.current) return;
    if (game.pace === "real-time" && !session.running.peek()) session.resume();
    if (game.pace === "real-time" || game.legalActions(timeline.state).includes(move)) session.act(move);
  }
  // Until the try is over, the arrows and the space bar ("confirm") go to the game, even if a button has the focus.
  const isUnderWay = (): boolean => !isOver.current;
  useKeys({ steer, ...(!retryResult && { confirm: () => steer(standStill) }) }, isUnderWay);
  useEffect(() => listenForSwipes(swipeArea.current as HTMLElement, session.game.pace, steer), []);
  useEffect(() => listenForGamepads((control) => steer(readHeading(control))), []);

  const goal =
    GOAL_BY_MISTAKE[moment.kind] ?? `Stay alive for ${describeDuration(session.game, moment.until - moment.from)}.`;
  return (
    <main ref={swipeArea}>
      <p class="review-goal" role="status">
        <b class="accent">Try it.</b> {goal} {session.game.pace === "real-time" && "The clock starts when you steer."}
      </p>
      <Board animator={animator} overlay={overlay}>
        {retryResult && (
          <div class="play-card panel">
            {explanation}
            {actions}
          </div>
        )}
      </Board>
      <DirectionPad onPress={steer}>
        {standStill && (
          <button type="button" onClick={() => steer(standStill)}>
            Stay
          </button>
        )}
      </DirectionPad>
    </main>
  );
}
