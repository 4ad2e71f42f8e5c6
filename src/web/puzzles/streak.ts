/**
 * Counts the player's streak: the number of days in a row on which they won that day's puzzle. It allows for a player
 * who travels between time zones.
 */

import type { Win } from "../storage/items/puzzles.ts";

const DAY_MS = 86_400_000;
const DATE = /^\d{4}-\d\d-\d\d$/;
/** A clock that jumps ahead by more than this has traveled, and has not just gone onto summer time. */
const SUMMER_TIME_MINUTES = 60;

/** A date where the player is, with the minutes by which their clock is ahead of UTC, if that is known. */
export interface LocalDay {
  readonly date: string;
  readonly utcOffset?: number;
}

export function utcOffsetNow(): number {
  return -new Date().getTimezoneOffset();
}

/** A win does not count if it is `offDay`, which means that it was made on another day than the puzzle's own. */
export function countsForStreak(win: Win | undefined): boolean {
  return win !== undefined && !win.offDay;
}

/**
 * How many days long the streak is. Today's puzzle does not break it while it is still open. `wins` has each daily
 * puzzle under its date, and the other puzzles under their names.
 */
export function streakOn(today: LocalDay, wins: Readonly<Record<string, Win>>): number {
  const dates = Object.keys(wins).filter((key) => DATE.test(key) && countsForStreak(wins[key]));
  // After a flight west, the latest win may be dated tomorrow.
  const latestFirst = dates
    .filter((date) => daysBetween(today.date, date) <= 1)
    .sort()
    .reverse();
  let later = today;
  let days = 0;
  for (const date of latestFirst) {
    const day = { date, utcOffset: wins[date].utcOffset };
    if (daysBetween(date, later.date) > (flewEast(day, later) ? 2 : 1)) break;
    days++;
    later = day;
  }
  return days;
}

function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}

/** Whether the player flew east between two days. That can swallow a whole day, so one missing day is then forgiven. */
function flewEast({ utcOffset: before }: LocalDay, { utcOffset: after }: LocalDay): boolean {
  return before !== undefined && after !== undefined && after - before > SUMMER_TIME_MINUTES;
}
