/** Formats counts, dates and names for the screen, and keeps today's date up to date. */
import { signal } from "@preact/signals";
import type { Game } from "../../core/game.ts";

const COUNT_FORMAT = new Intl.NumberFormat("en-US");

export function formatCount(count: number): string {
  return COUNT_FORMAT.format(count);
}

/** The date where the user is, as 2026-12-25. */
export function dayOf(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const MINUTE_MS = 60_000;
const lastDaySeen = signal(dayOf(new Date()));

/** Today's date where the user is. A component that calls this is rendered again when the date changes. */
export function today(): string {
  // Reading the signal subscribes the caller to it.
  lastDaySeen.value;
  return dayOf(new Date());
}

/** Checks the date each minute, and whenever the user returns to the app, as timers stop while a device sleeps. */
export function watchTheDate(): void {
  const checkDate = (): void => {
    lastDaySeen.value = dayOf(new Date());
  };
  function checkEachMinute(): void {
    checkDate();
    setTimeout(checkEachMinute, MINUTE_MS - (Date.now() % MINUTE_MS));
  }
  checkEachMinute();
  addEventListener("focus", checkDate);
  document.addEventListener("visibilitychange", checkDate);
}

/** Turns a text into a name that is safe for a file, and to type in a shell. */
export function slugOf(text: string, maxCharacters = 60): string {
  return (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-").slice(0, maxCharacters);
}

/** The user's word for one step of a game. */
export function tickWord({ pace }: Pick<Game, "pace">): string {
  return pace === "real-time" ? "tick" : "turn";
}
