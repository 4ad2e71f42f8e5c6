/**
 * The seek bar in a game's time controls, with marks for events such as pellets and lost lives. A session is the
 * running game, and its timeline is its history. A tick is one step of the game, and a session is fresh until the
 * first. `follow(…, "sampled")` gives a signal that is renewed a few times a second.
 */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GameState } from "../../core/game.ts";
import type { EventType } from "../../core/recorder.ts";
import type { TimelineMark } from "../../replay/timeline.ts";
import { Live } from "../ui/Live.tsx";
import { tickWord } from "../ui/text.ts";
import { follow } from "./follow.ts";
import type { Session } from "./Session.ts";

/** The bar has room for no more marks of a kind than this. Those closer together are drawn as one. */
const MARK_SLOTS = 128;

const MARK_STYLES: Partial<Record<EventType, { readonly sign: string; readonly label: string }>> = {
  pellet: { sign: "●", label: "pellet" },
  "ghost-caught": { sign: "◆", label: "catch" },
  "life-lost": { sign: "✕", label: "life lost" },
  "level-cleared": { sign: "▲", label: "level" },
  // In the team game Capture, to bank is to bring food home, and a catch is of one team's figure by the other's.
  bank: { sign: "▲", label: "bank" },
  catch: { sign: "✕", label: "catch" },
  // A miss is a failed try to catch a hidden ghost.
  miss: { sign: "○", label: "miss" },
};

/**
 * The slider over a game's ticks. It writes to the DOM directly, as rendering on each tick would be a frame's main
 * cost.
 */
export function TimelineBar({ session }: { session: Session }): JSX.Element {
  const { timeline, game } = session;
  const bar = useRef<HTMLDivElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  const describePosition = ({ tick }: GameState): string => `${tickWord(game)} ${tick} of ${timeline.length}`;
  const positionText = useMemo(() => follow(session, describePosition, "sampled"), []);
  useLayoutEffect(() => {
    const position = follow(session, ({ tick }) => ({ max: timeline.length, value: tick }), "sampled");
    return position.subscribe((fields) => Object.assign(slider.current as HTMLInputElement, fields));
  }, []);
  // The exact tick, for scripts that drive the page. As a getter, it costs a frame nothing.
  useLayoutEffect(() => {
    Object.defineProperty(bar.current, "tick", { get: () => timeline.state.tick });
  }, []);
  return (
    <div class="timeline" ref={bar}>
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
        <Live text={() => positionText.value} />
      </div>
    </div>
  );
}

/** Returns the timeline's marks, and renders the calling component again when one is added or cut. */
function useMarks(session: Session): readonly TimelineMark[] {
  const { marks } = session.timeline;
  const lastMark = useMemo(() => follow(session, () => marks.at(-1), "sampled"), []);
  // Reading a signal subscribes the component to it.
  lastMark.value;
  return marks;
}

/** The style sheet places each mark by its tick and the game's length, so they slide along with no rendering. */
function Marks({ session }: { session: Session }): JSX.Element {
  const { timeline } = session;
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const length = follow(session, () => timeline.length, "sampled");
    return length.subscribe((ticks) => row.current?.style.setProperty("--length", `${ticks}`));
  }, []);
  const marks = useMarks(session);
  const slotTicks = timeline.length / MARK_SLOTS;
  const bySlot = new Map(marks.map((mark) => [`${Math.round(mark.tick / slotTicks)} ${mark.type}`, mark]));
  return (
    <div ref={row} class="timeline-marks" aria-hidden="true">
      {[...bySlot.values()].map(({ tick, type }) => (
        <span key={`${tick} ${type}`} class={type} style={{ "--tick": tick }}>
          {MARK_STYLES[type]?.sign}
        </span>
      ))}
    </div>
  );
}

function Legend({ session }: { session: Session }): JSX.Element {
  const marks = useMarks(session);
  return (
    <span class="timeline-legend">
      {Object.entries(MARK_STYLES)
        .filter(([type]) => marks.some((mark) => mark.type === type))
        .map(([type, { sign, label }]) => (
          <span key={type}>
            <b class={type}>{sign}</b> {label}
          </span>
        ))}
    </span>
  );
}
