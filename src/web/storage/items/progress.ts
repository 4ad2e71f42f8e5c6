/**
 * Stores the mistakes that the automatic review found in the player's latest games, so that the app can show whether
 * the player is improving.
 */

import * as v from "valibot";
import { stored } from "../stored.ts";

const ReviewedGameSchema = v.object({
  /** The id that the game was saved under. */
  id: v.string(),
  /** How often each kind of mistake was made. */
  mistakes: v.record(v.string(), v.number()),
  /** The information expected from the player's sensor readings, as a share of that expected from the best ones. */
  shareOfBestBits: v.optional(v.number()),
});

export type ReviewedGame = v.InferOutput<typeof ReviewedGameSchema>;

/** How many reviewed games are kept for each game of the arcade. */
export const MAX_REVIEWED_GAMES = 20;
const FORMAT_VERSION = 1;
/** The reviewed games by game id, in the browser's storage. */
const progress = stored("progress", FORMAT_VERSION, v.record(v.string(), v.array(ReviewedGameSchema)), {});

/** The latest reviewed games with this game id, such as "hunt", oldest first. */
export function latestGames(gameId: string): readonly ReviewedGame[] {
  return progress.value[gameId] ?? [];
}

/** Adds a reviewed game, unless it is there already: one that is rewound and ends again keeps its first figures. */
export function addToProgress(gameId: string, game: ReviewedGame): void {
  const games = progress.latest()[gameId] ?? [];
  if (games.some(({ id }) => id === game.id)) return;
  progress.value = { ...progress.value, [gameId]: [...games, game].slice(-MAX_REVIEWED_GAMES) };
}
