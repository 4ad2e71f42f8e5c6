/** Formats counts, dates and names for the screen, and keeps today's date up to date. */
import { signal } from "@preact/signals";
import type { Game } from "../../core/game.ts";

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const COUNT = new Intl.NumberFormat("en-US");

export function formatCount(count: number): string {
  return COUNT.format(count);
}

/** The date where the user is, as 2026-12-25. */
export function dayOf(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const MINUTE_MS = 60_000;
const lastDaySeen = signal(dayOf(new Date()));

/** Today's date where the user is. A component that calls this is rendered again when the date changes. */
export function today(): string {
  lastDaySeen.value;
  return dayOf(new Date());
}

/** Looks at the date on each minute, and whenever the app is returned to, as timers stand still while a device sleeps. */
export function watchTheDate(): void {
  const look = (): void => {
    lastDaySeen.value = dayOf(new Date());
  };
  function lookEachMinute(): void {
    look();
    setTimeout(lookEachMinute, MINUTE_MS - (Date.now() % MINUTE_MS));
  }
  lookEachMinute();
  addEventListener("focus", look);
  document.addEventListener("visibilitychange", look);
}

/** Turns a text into a name that is safe for a file, and to type in a shell. */
export function slugOf(text: string, longest = 60): string {
  return (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-").slice(0, longest);
}

export function tickWord({ pace }: Pick<Game, "pace">): string {
  return pace === "real-time" ? "tick" : "turn";
}

/** Formats a bot's number. `Number.MAX_VALUE` stands for infinity. */
export function formatValue(value: number, digits: number): string {
  return Math.abs(value) >= Number.MAX_VALUE ? `${value < 0 ? "-" : ""}∞` : `${Number(value.toPrecision(digits))}`;
}
