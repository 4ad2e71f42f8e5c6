import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { EventType } from "../../core/recorder.ts";
import { Live } from "../ui/Live.tsx";
import { tickWord } from "../ui/text.ts";
import { glance } from "./glance.ts";
import type { Session } from "./Session.ts";

/** Marks closer together than this share of the bar are drawn as one. */
const MARK_SLOTS = 100;

const MARKS: Partial<Record<EventType, { readonly sign: string; readonly label: string }>> = {
  pellet: { sign: "●", label: "pellet" },
  "ghost-caught": { sign: "◆", label: "catch" },
  "life-lost": { sign: "✕", label: "life lost" },
  "level-cleared": { sign: "▲", label: "level" },
  miss: { sign: "○", label: "miss" },
};

interface Place {
  readonly tick: number;
  readonly length: number;
}

export function TimelineBar({ session }: { session: Session }): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  const place = useMemo(
    () => glance(session, "timeline", ({ tick }) => ({ tick, length: session.timeline.length })),
    [],
  );
  // The slider moves by hand, as rendering the whole bar for it would be among the dearest things in a frame.
  useLayoutEffect(
    () =>
      place.subscribe(({ tick, length }) =>
        Object.assign(slider.current as HTMLInputElement, { max: length, value: tick }),
      ),
    [],
  );
  // The exact tick, for scripts that drive the page. As a getter, it costs a frame nothing.
  useLayoutEffect(() => {
    Object.defineProperty(bar.current, "tick", { get: () => session.timeline.state.tick });
  }, []);
  return (
    <div class="timeline" ref={bar}>
      <Marks session={session} place={place} />
      <input
        ref={slider}
        type="range"
        aria-label="Timeline"
        disabled={session.fresh.value}
        onInput={(event) => session.seek(event.currentTarget.valueAsNumber)}
      />
      <div class="timeline-foot">
        <Legend session={session} place={place} />
        <span>
          <Live text={() => `${tickWord(session.game)} ${place.value.tick} of ${place.value.length}`} />
        </span>
      </div>
    </div>
  );
}

interface MarksProps {
  readonly session: Session;
  readonly place: ReadonlySignal<Place>;
}

function Marks({ session, place }: MarksProps): JSX.Element {
  // As text, so that the marks are drawn again only when one of them moves to another slot.
  const slots = useComputed(() => {
    const { length } = place.value;
    const slot = (tick: number): number => Math.round((MARK_SLOTS * tick) / length);
    return [...new Set(session.timeline.marks.map(({ tick, type }) => `${slot(tick)} ${type}`))].join();
  });
  return (
    <div class="timeline-marks" aria-hidden="true">
      {slots.value.split(",").map((mark, index) => {
        const [slot, type] = mark.split(" ") as [string, EventType];
        return (
          <span key={index} class={type} style={{ left: `${(100 * Number(slot)) / MARK_SLOTS}%` }}>
            {MARKS[type]?.sign}
          </span>
        );
      })}
    </div>
  );
}

function Legend({ session, place }: MarksProps): JSX.Element {
  const types = useComputed(() => {
    place.value;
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
