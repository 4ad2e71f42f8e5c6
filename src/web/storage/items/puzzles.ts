/** Stores the player's wins in the puzzle game Outwit, which has a campaign of fixed puzzles and one for each day. */

import * as v from "valibot";
import { askToKeepStorage, stored } from "../stored.ts";

const WIN = v.object({
  /** How many turns the win took. */
  turns: v.number(),
  /** The fewest turns in which the puzzle can be won. */
  par: v.number(),
  /** Set for a daily puzzle that has been won only on other days than its own. Version 1 did not note it. */
  offDay: v.optional(v.literal(true)),
  /** For a daily puzzle won on its own day: how many minutes the player's clock was ahead of UTC. */
  utcOffset: v.optional(v.number()),
});
export type Win = v.InferOutput<typeof WIN>;

const FORMAT_VERSION = 2;

/** The best win of each campaign puzzle by its name, and of each daily puzzle by its date. */
export const puzzleWins = stored("puzzle-wins", FORMAT_VERSION, v.record(v.string(), WIN), {});

/** Keeps the fewest turns of all the wins of a puzzle. A daily puzzle that has once been won on its day stays so. */
export function noteWin(key: string, win: Win): void {
  askToKeepStorage();
  // `latest` reads the storage again, in case another tab has changed it.
  const wins = puzzleWins.latest();
  const earlier: Win | undefined = wins[key];
  const winForDate = earlier && !earlier.offDay ? earlier : win;
  const turns = Math.min(win.turns, earlier?.turns ?? Infinity);
  puzzleWins.value = { ...wins, [key]: { ...winForDate, turns } };
}
