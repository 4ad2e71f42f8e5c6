import "../browser-globals.ts";
import { expect, test } from "vitest";
import { streakOn } from "../../../src/web/puzzles/streak.ts";
import { noteWin, puzzleWins } from "../../../src/web/storage/items/puzzles.ts";

const LOS_ANGELES = -480;
const SYDNEY = 660;
const wonIn = (utcOffset) => ({ turns: 20, par: 20, utcOffset });
const OFF_DAY = { turns: 20, par: 20, offDay: true };
const on = (day, utcOffset = LOS_ANGELES) => ({ date: `2027-01-0${day}`, utcOffset });
const TWO_DAYS = {
  "first-steps": { turns: 6, par: 6 },
  "2027-01-01": wonIn(LOS_ANGELES),
  "2027-01-02": wonIn(LOS_ANGELES),
};

test("a streak lasts while today's puzzle is open, and ends when a day is missed", () => {
  expect([2, 3, 4].map((day) => streakOn(on(day), TWO_DAYS))).toEqual([2, 2, 0]);
});

test("a flight east may swallow one day, but not two, and summer time swallows none", () => {
  expect(streakOn(on(4, SYDNEY), TWO_DAYS)).toBe(2);
  expect(streakOn(on(4, SYDNEY), { ...TWO_DAYS, "2027-01-04": wonIn(SYDNEY) })).toBe(3);
  expect(streakOn(on(5, SYDNEY), TWO_DAYS)).toBe(0);
  expect(streakOn(on(4, LOS_ANGELES + 60), TWO_DAYS)).toBe(0);
});

test("a flight west, back into yesterday, loses nothing", () => {
  expect(streakOn(on(1), { "2027-01-01": wonIn(SYDNEY), "2027-01-02": wonIn(SYDNEY) })).toBe(2);
});

test("a puzzle that is won on another day neither adds to a streak nor mends one", () => {
  expect(streakOn(on(3), { ...TWO_DAYS, "2026-12-31": OFF_DAY, "2027-01-04": OFF_DAY })).toBe(2);
  expect(streakOn(on(4), { ...TWO_DAYS, "2027-01-03": OFF_DAY, "2027-01-04": wonIn(LOS_ANGELES) })).toBe(1);
});

test("a win on the day counts whatever other wins come before or after it, and the fewest turns are kept", () => {
  noteWin("2027-01-01", { turns: 22, par: 20, offDay: true });
  noteWin("2027-01-01", { turns: 25, par: 20, utcOffset: 0 });
  expect(puzzleWins.value["2027-01-01"]).toEqual({ turns: 22, par: 20, utcOffset: 0 });
  noteWin("2027-01-01", OFF_DAY);
  expect(puzzleWins.value["2027-01-01"]).toEqual({ turns: 20, par: 20, utcOffset: 0 });
});
