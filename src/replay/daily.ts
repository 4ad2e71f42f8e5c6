/**
 * The app's daily challenge gives everyone the same game on the same date, with no server, by deriving its seed here.
 */
import { InputError } from "../core/errors.ts";

/**
 * The seed of a day's challenge, for a date written as 2026-12-25. It is the date's own digits, so no two days share
 * one and anyone can play a past day again with `--seed 20261225`.
 */
export function dailySeed(date: string): number {
  const midnight = new Date(`${date}T00:00Z`);
  if (!/^\d{4}-\d\d-\d\d$/.test(date) || !midnight.toJSON()?.startsWith(date)) {
    throw new InputError("bad-date", `"${date}" is not a date; write one as year-month-day, such as 2026-12-25.`);
  }
  return Number(date.replaceAll("-", ""));
}
