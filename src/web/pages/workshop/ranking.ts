/** The chart's games and entrants, ranked by the tournament's rule. */
import type { GameResult } from "../../../bots/play.ts";
import { compareMerits, type Merit, meritOf } from "../../../bots/ranking.ts";
import { findGame } from "../../../catalog.ts";
import { checkSetup } from "../../../core/setup.ts";
import { sum } from "../../../inference/distribution.ts";

/** A game whose `score` is the one that it is ranked by. */
export type RankedGame = Omit<GameResult, "score"> & Merit;

/** Gives each game the score that it is ranked by, and sorts them worst first. */
export function rankGames(gameId: string, results: readonly GameResult[]): RankedGame[] {
  const game = findGame(gameId);
  const { options } = checkSetup(game, {});
  return results.map((result) => ({ ...result, ...meritOf(game, options, result) })).sort(compareMerits);
}

/** Each entrant's place, from 1. Equals share a place. */
export function placesOf(entrants: readonly (readonly RankedGame[])[]): number[] {
  const merits = entrants.map((games) => ({
    winShare: sum(games.map(({ winShare }) => winShare)) / games.length,
    score: sum(games.map(({ score }) => score)) / games.length,
  }));
  return merits.map((own) => 1 + merits.filter((other) => compareMerits(other, own) > 0).length);
}
