import { effect, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { EventType } from "../../core/recorder.ts";
import { IconButton } from "../ui/Icon.tsx";
import { Live } from "../ui/Live.tsx";
import { tickWord } from "../ui/text.ts";
import type { Session } from "./Session.ts";
import "./session.css";

const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** Marks closer together than this share of the bar are drawn as one. */
const MARK_SLOTS = 200;

const MARKS: Partial<Record<EventType, { readonly sign: string; readonly label: string }>> = {
  pellet: { sign: "●", label: "pellet" },
  "ghost-caught": { sign: "◆", label: "catch" },
  "life-lost": { sign: "✕", label: "life lost" },
  "level-cleared": { sign: "▲", label: "level" },
  miss: { sign: "○", label: "miss" },
};

interface TimeControlsProps {
  readonly session: Session;
  /** "Next choice" waits for this ghost, or for any if null. */
  readonly ghost?: number | null;
  /** Replaces what "Play on from here" does. */
  onPlayOn?(): void;
}

/** Pause, step, speed and the timeline, for any game. */
export function TimeControls({ session, ghost = null, onPlayOn }: TimeControlsProps): JSX.Element {
  const unit = tickWord(session.game);
  const running = session.running.value;
  const canRun = session.canRun();
  const speed = session.speed.value;
  return (
    <section key={session} class="time-controls" aria-label="Time controls">
      <TimelineBar session={session} unit={unit} />
      <div class="time-buttons">
        <IconButton
          icon="step-back"
          label={`Back one ${unit}`}
          disabled={session.fresh.value}
          onClick={() => session.seek(session.state.tick - 1)}
        />
        <IconButton
          icon={running ? "pause" : "play"}
          label={running ? "Stop the clock" : "Run the clock"}
          disabled={!canRun}
          onClick={() => (running ? session.pause() : session.resume())}
        />
        <IconButton icon="step" label={`Forward one ${unit}`} disabled={!canRun} onClick={() => session.stepTick()} />
        {session.game.stage && (
          <IconButton icon="fork" label="Next choice" disabled={!canRun} onClick={() => session.stepToChoice(ghost)} />
        )}
        <select
          aria-label="Speed"
          value={speed}
          onChange={(event) => {
            session.speed.value = Number(event.currentTarget.value);
          }}
        >
          {[...new Set([...SPEEDS, speed])].sort().map((choice) => (
            <option key={choice} value={choice}>
              {choice}×
            </option>
          ))}
        </select>
        {session.playable && (session.reviewing.value || (session.pilot.value && canRun)) && (
          <button type="button" onClick={onPlayOn ?? (() => session.playOnFromHere())}>
            Play on from here
          </button>
        )}
      </div>
    </section>
  );
}

function TimelineBar({ session, unit }: { session: Session; unit: string }): JSX.Element {
  const slider = useRef<HTMLInputElement>(null);
  const position = (): string => `${unit} ${session.state.tick} of ${session.timeline.length}`;
  // Moving a slider is among the dearest things in a frame, so in play it is done by hand and only now and then.
  useLayoutEffect(
    () =>
      effect(() => {
        session.glance.value;
        const { tick } = session.timeline.state;
        Object.assign(slider.current as HTMLInputElement, { max: session.timeline.length, value: tick });
      }),
    [],
  );
  return (
    <div class="timeline">
      <Marks session={session} />
      <input
        ref={slider}
        type="range"
        aria-label="Timeline"
        disabled={session.fresh.value}
        onInput={(event) => session.seek(event.currentTarget.valueAsNumber)}
      />
      <div class="timeline-foot">
        <Legend session={session} />
        <span class="timeline-tick">
          <Live text={position} />
        </span>
      </div>
    </div>
  );
}

function Marks({ session }: { session: Session }): JSX.Element {
  // As text, so that the marks are redrawn only when one of them moves to another slot.
  const slots = useComputed(() => {
    session.glance.value;
    const { marks, length } = session.timeline;
    const slot = (tick: number): number => Math.round((MARK_SLOTS * tick) / length);
    return [...new Set(marks.map(({ tick, type }) => `${slot(tick)} ${type}`))].join();
  });
  return (
    <div class="timeline-marks" aria-hidden="true">
      {slots.value.split(",").map((mark) => {
        const [slot, type] = mark.split(" ") as [string, EventType];
        return (
          <span key={mark} class={type} style={{ left: `${(100 * Number(slot)) / MARK_SLOTS}%` }}>
            {MARKS[type]?.sign}
          </span>
        );
      })}
    </div>
  );
}

function Legend({ session }: { session: Session }): JSX.Element {
  const types = useComputed(() => {
    session.glance.value;
    return [...new Set(session.timeline.marks.map(({ type }) => type))].join();
  }).value;
  return (
    <span class="timeline-legend">
      {Object.entries(MARKS)
        .filter(([type]) => types.includes(type))
        .map(([type, { sign, label }]) => (
          <span key={type}>
            <b class={type}>{sign}</b> {label}
          </span>
        ))}
    </span>
  );
}
