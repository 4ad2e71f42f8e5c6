/** The mistakes in the player's latest reviewed games, which show their progress. */
import * as v from "valibot";
import { stored } from "../stored.ts";

const ReviewedGameSchema = v.object({
  /** The id that the game was saved under. */
  id: v.string(),
  /** How often each kind of mistake was made. */
  mistakes: v.record(v.string(), v.number()),
  shareOfBestBits: v.optional(v.number()),
});

export type ReviewedGame = v.InferOutput<typeof ReviewedGameSchema>;

export const GAMES_IN_PROGRESS = 20;
const progress = stored("progress", 1, v.record(v.string(), v.array(ReviewedGameSchema)), {});

/** The latest reviewed games of one game, oldest first. */
export function latestGames(gameId: string): readonly ReviewedGame[] {
  return progress.value[gameId] ?? [];
}

/** Adds a reviewed game, unless it is there already: one that is rewound and ends again keeps its first figures. */
export function addToProgress(gameId: string, game: ReviewedGame): void {
  const games = progress.latest()[gameId] ?? [];
  if (games.some(({ id }) => id === game.id)) return;
  progress.value = { ...progress.value, [gameId]: [...games, game].slice(-GAMES_IN_PROGRESS) };
}
