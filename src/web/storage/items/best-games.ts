/** Stores the high-score table of each game in the browser: the player's five best results, with their replays. */

import * as v from "valibot";
import { askToKeepStorage, stored } from "../stored.ts";

const BestGameSchema = v.object({
  score: v.number(),
  won: v.boolean(),
  date: v.string(),
  /** The text of its replay file. */
  replay: v.string(),
});

export type BestGame = v.InferOutput<typeof BestGameSchema>;

const MAX_BEST_GAMES = 5;
const FORMAT_VERSION = 1;
/** The tables, by the id of their game. */
const tables = stored("best-games", FORMAT_VERSION, v.record(v.string(), v.array(BestGameSchema)), {});

/** The best results in one game, such as "arcade", best first. */
export function bestGames(gameId: string): readonly BestGame[] {
  return tables.value[gameId] ?? [];
}

export function bestScore(gameId: string): number | null {
  return bestGames(gameId)[0]?.score ?? null;
}

/** False while the browser has refused to store the latest change. */
export function areBestGamesSaved(): boolean {
  return tables.isSaved;
}

/** Enters a game in the table if it scored well enough, and returns whether it is the new best. */
export function enterGame(gameId: string, game: BestGame): boolean {
  askToKeepStorage();
  // `latest` reads the storage again, in case another tab has changed it.
  const table = [...(tables.latest()[gameId] ?? []), game].sort((a, b) => b.score - a.score).slice(0, MAX_BEST_GAMES);
  if (table.includes(game)) tables.value = { ...tables.value, [gameId]: table };
  return table[0] === game;
}
