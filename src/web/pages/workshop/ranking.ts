/**
 * Ranks games and bots for the chart in the workshop, the page on which users write bots. It goes by the same rule as a
 * tournament: wins come first, and scores break ties. A `RankingMerit` is those two figures: the share of games that
 * were won, and the score.
 */
import type { GameResult } from "../../../bots/play.ts";
import { compareMerits, meritOf, type RankingMerit } from "../../../bots/ranking.ts";
import { findGame } from "../../../catalog.ts";
import { checkSetup } from "../../../core/setup.ts";
import { sum } from "../../../inference/distribution.ts";

/** A game's result, with its score corrected so that losing early never pays. */
export type RankedGame = Omit<GameResult, "score"> & RankingMerit;

/** Gives each game the score that it is ranked by, and sorts them worst first. */
export function rankGames(gameId: string, results: readonly GameResult[]): RankedGame[] {
  const game = findGame(gameId);
  const { options } = checkSetup(game, {});
  return results.map((result) => ({ ...result, ...meritOf(game, options, result) })).sort(compareMerits);
}

/** Each bot's place, from 1, given each one's games. Equals share a place. */
export function placesOf(gamesByBot: readonly (readonly RankedGame[])[]): number[] {
  const merits = gamesByBot.map((games) => ({
    winShare: sum(games.map(({ winShare }) => winShare)) / games.length,
    score: sum(games.map(({ score }) => score)) / games.length,
  }));
  return merits.map((own) => 1 + merits.filter((other) => compareMerits(other, own) > 0).length);
}
