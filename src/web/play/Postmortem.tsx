import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Game } from "../../core/game.ts";
import { TICKS_PER_SECOND } from "../../core/limits.ts";
import type { Decision } from "../../core/recorder.ts";
import { explainDeath, type Postmortem as Findings } from "../../replay/escape.ts";
import type { Overlay } from "../board/Animator.ts";
import { Board } from "../board/Board.tsx";
import { GhostBadge } from "../board/GhostBadge.tsx";
import { useAnimator } from "../board/useAnimator.ts";
import { ChoiceTable } from "../minds/ChoiceTable.tsx";
import { Legend } from "../minds/Legend.tsx";
import { useMinds } from "../minds/MindsPanel.tsx";
import { describeChoice, ghostName } from "../minds/wording.ts";
import { useMomentOnScreen } from "../session/on-screen.ts";
import { Session } from "../session/Session.ts";
import { TimeControls } from "../session/TimeControls.tsx";
import { useRunning } from "../session/useSession.ts";
import { BottomSheet } from "../ui/BottomSheet.tsx";
import { tickWord } from "../ui/text.ts";

const REPLAY_SPEED = 0.5;

interface PostmortemProps {
  readonly session: Session;
  readonly deathTick: number;
  /** With a tick, the player wants to play on from there. */
  onClose(tick?: number): void;
}

/** "Why did I die?" It plays copies of the game, so looking costs the player nothing. */
export function Postmortem({ session, deathTick, onClose }: PostmortemProps): JSX.Element {
  const { timeline, game } = session;
  const findings = useMemo(() => explainDeath(timeline, deathTick), []);
  const { escape: wayOut, trap, catcher, from } = findings;
  // It stops just short of the catch, which would send everyone home.
  const lastSeconds = useMemo(() => new Session(timeline.branchAt(deathTick - 1), { mode: "watch-only" }), []);
  const getaway = useMemo(
    () =>
      wayOut && new Session(timeline.branchWith(wayOut.tick, wayOut.inputs, findings.until), { mode: "watch-only" }),
    [],
  );
  const [shown, setShown] = useState<Session>(lastSeconds);
  const [opened, setOpened] = useState<Decision | null>(null);
  const animator = useAnimator(shown);
  const chosen = useSignal<number | null>(null);
  const overlay = useSignal<Overlay | undefined>(undefined);
  const minds = useMinds({ session: shown, chosen, overlay });
  useRunning(shown);
  useMomentOnScreen(() => ({ timeline: shown.timeline, tick: shown.timeline.state.tick }));

  function watch(copy: Session, tick: number, choice: Decision | null = null): void {
    setShown(copy);
    setOpened(choice);
    chosen.value = choice?.ghost ?? null;
    copy.seek(tick);
    copy.chooseSpeed(REPLAY_SPEED);
    if (!choice) copy.resume();
  }
  useLayoutEffect(() => watch(lastSeconds, from), []);

  const name = (ghost: number): string => ghostName(animator.scene, ghost);
  const actions = (
    <div class="trap-actions">
      <button type="button" class="primary" onClick={() => onClose()}>
        Back to the game
      </button>
      <button type="button" onClick={() => watch(lastSeconds, from)}>
        Watch again
      </button>
      {getaway && (
        <button type="button" onClick={() => watch(getaway, from)}>
          Show the escape
        </button>
      )}
      <button type="button" onClick={() => onClose(from)}>
        Try it again
      </button>
    </div>
  );
  return (
    <>
      <Board animator={animator} overlay={overlay} />
      <BottomSheet label="Why did I die?" class="play-side" actions={actions}>
        <div class="minds">
          <h2>{catcher === null ? "Caught" : `${name(catcher)} caught you`}</h2>
          <p role="status">{verdict(game, findings)}</p>
          {trap.length > 0 && <h3>The choices that closed the trap</h3>}
          <ul class="trap">
            {trap.map((choice) => (
              <li key={`${choice.tick} ${choice.ghost}`}>
                <button
                  type="button"
                  aria-pressed={choice === opened}
                  onClick={() => watch(lastSeconds, choice.tick, choice)}
                >
                  <GhostBadge costume={animator.scene.ghosts[choice.ghost].costume} />
                  {name(choice.ghost)}, {span(game, deathTick - choice.tick)} before. {describeChoice(choice)}
                </button>
                {choice === opened && <ChoiceTable name={name(choice.ghost)} decision={choice} />}
              </li>
            ))}
          </ul>
          <Legend key={minds} minds={minds} />
          <TimeControls session={shown} ghost={chosen.value} />
        </div>
      </BottomSheet>
    </>
  );
}

function span({ pace }: Game, ticks: number): string {
  if (pace === "real-time") return `${(ticks / TICKS_PER_SECOND).toFixed(2)}\u00a0s`;
  return `${ticks} ${ticks === 1 ? "turn" : "turns"}`;
}

function verdict(game: Game, { escape: wayOut, certain, deathTick, until, searchedFrom }: Findings): string {
  if (!wayOut) {
    return certain
      ? `There was no way out in the last ${span(game, deathTick - searchedFrom)}: every other move was caught too.`
      : "The search found no way out, but gave up before it had tried every move.";
  }
  const when = `${span(game, deathTick - wayOut.tick)} before the catch, after ${tickWord(game)} ${wayOut.tick}`;
  const move = `"${game.writeAction(wayOut.inputs[0].action)}" would have kept you alive for at least ${span(game, until - deathTick)} more`;
  return certain
    ? `Your last chance was ${when}: ${move}.`
    : `You had a chance ${when}: ${move}. There may be a later one.`;
}
