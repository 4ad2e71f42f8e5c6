/**
 * The link to the daily puzzle of the game Outwit, on the home page and the map of puzzles. It shows the streak, which
 * is the number of days in a row with a win. Wins are stored by the puzzle's date, and count for the streak only if
 * they were made on that day.
 */

import type { JSX } from "preact";
import { href } from "../router.ts";
import { puzzleWins } from "../storage/items/puzzles.ts";
import { today } from "../ui/text.ts";
import { countsForStreak, streakOn, utcOffsetNow } from "./streak.ts";

export function currentStreak(): number {
  return streakOn({ date: today(), utcOffset: utcOffsetNow() }, puzzleWins.value);
}

export function TodaysPuzzle(): JSX.Element {
  const daily = today();
  const streak = currentStreak();
  return (
    <a class="button primary todays-puzzle" href={href("play/outwit", { daily })}>
      {countsForStreak(puzzleWins.value[daily]) && "✓ "}Today’s puzzle{streak > 1 && `: ${streak} days in a row`}
    </a>
  );
}
