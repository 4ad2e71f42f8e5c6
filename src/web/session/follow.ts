/**
 * Lets a component show a value from a running game (a session) without being rendered sixty times a second. A
 * session's `version` is a signal that goes up on every tick of the game.
 */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { GameState } from "../../core/game.ts";
import { hasTimeToSpare, onFrame } from "../frames.ts";
import type { Session } from "./Session.ts";

const SAMPLE_EVERY_MS = 200;
const MAX_WAIT_MS = 500;

/**
 * A signal of something worked out from a game's state. Unlike a `computed` of `session.state`, it does not wake the
 * page on every tick of real-time play, and it costs nothing while nobody looks. It is renewed in one of two ways:
 * - "on-change" suits what seldom changes, such as lives, and is always exact;
 * - "sampled" suits what changes all the time and is read by eye, such as a countdown, and is exact in a pause.
 */
export function follow<State extends GameState, Value>(
  session: Session<State, unknown, object>,
  read: (state: State) => Value,
  renewed: "on-change" | "sampled" = "on-change",
): ReadonlySignal<Value> {
  const readNow = (): Value => read(session.timeline.state);
  const isWatched = signal(false);
  let stop: (() => void) | undefined;
  const versionSeen = signal(0, {
    watched() {
      const renew = (): void => {
        versionSeen.value = session.version.peek();
      };
      stop = renewed === "sampled" ? onSample(session, renew) : onChange(session, readNow, renew);
      isWatched.value = true;
    },
    unwatched() {
      stop?.();
      isWatched.value = false;
    },
  });
  return computed(() => {
    // These signals are read only to subscribe to them. In real-time play, `versionSeen` alone says when to look again.
    versionSeen.value;
    const isRunningInRealTime = isWatched.value && session.running.value && session.game.pace === "real-time";
    if (!isRunningInRealTime) session.version.value;
    return readNow();
  });
}

function onChange(session: Session, read: () => unknown, renew: () => void): () => void {
  let last = read();
  return session.listen(() => {
    const value = read();
    if (value !== last) renew();
    last = value;
  });
}

/** Calls `renew` five times a second, as fast as anyone reads, or twice a second if no frame has time to spare. */
function onSample(session: Session, renew: () => void): () => void {
  let waitedMs = 0;
  // Chores are the last phase of an animation frame, after the drawing.
  return onFrame("chores", (elapsedMs) => {
    // The clock is held during an animation such as a death, when the rules have already moved on to the next life.
    if (session.isHeld) return;
    waitedMs += elapsedMs;
    if (waitedMs < SAMPLE_EVERY_MS || (waitedMs < MAX_WAIT_MS && !hasTimeToSpare())) return;
    waitedMs = 0;
    renew();
  });
}
