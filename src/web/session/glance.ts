import { computed, type ReadonlySignal } from "@preact/signals";
import type { GameState } from "../../core/game.ts";
import type { Session } from "./Session.ts";

/** Each part of the page takes its turn on another tick, so that no one frame pays for them all. */
const TURNS = { timeline: 0, gauges: 3, aims: 6, choices: 9 };
const EVERY_TICKS = 12;

/**
 * Something worked out from a session's state, for the page rather than the canvas. It is exact while time stands
 * still. In real-time play it is renewed five times a second, which is as fast as anyone reads.
 */
export function glance<Value>(
  session: Session,
  part: keyof typeof TURNS,
  read: (state: GameState) => Value,
): ReadonlySignal<Value> {
  const moment = computed(() =>
    session.running.value && session.game.pace === "real-time"
      ? `about ${Math.floor((session.state.tick + TURNS[part]) / EVERY_TICKS)}`
      : session.version.value,
  );
  return computed(() => {
    moment.value;
    return read(session.timeline.state);
  });
}
