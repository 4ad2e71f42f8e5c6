/**
 * Ranks bots and their games by one rule: wins come first, and scores only break ties between equal wins. A score alone
 * will not do, because in most games some loss scores more than some win.
 */
import type { Game } from "../core/game.ts";
import { countedScore, defaultMaxTicks, type GameResult } from "./play.ts";

/** What one game, or the mean of several, is ranked by. */
export interface RankingMerit {
  /** The share of the games that were won, from 0 to 1. A draw counts as half. */
  readonly winShare: number;
  /** A `rankedScore`, or the mean of several. */
  readonly score: number;
}

const WIN_SHARES: Partial<Record<GameResult["ended"], number>> = { won: 1, drawn: 0.5 };

/** Positive if `a` ranks above `b`, so that a sort puts the worst first. */
export function compareMerits(a: RankingMerit, b: RankingMerit): number {
  return a.winShare - b.winShare || a.score - b.score;
}

export function meritOf(game: Game, options: object, result: GameResult, maxTicks?: number): RankingMerit {
  const winShare = WIN_SHARES[result.ended] ?? 0;
  return { winShare, score: rankedScore(game, options, result, maxTicks) };
}

/** A game's score, corrected so that giving up early never pays. `maxTicks` is where the game would be cut short. */
export function rankedScore(
  game: Game,
  options: object,
  result: GameResult,
  maxTicks: number = defaultMaxTicks(game, options),
): number {
  if (result.ended === "won") return result.score;
  // In a race the score is minus the ticks taken, so a game that is not won counts as the slowest possible.
  if (game.isRace) return -maxTicks;
  // Where the score runs down as the game goes on, every game that is not won pays the cost of losing.
  if (game.rewardsQuickLoss) return result.score - (game.costOfLosing?.(result, options) ?? 0);
  // Elsewhere, only a game that ended in the bot's error pays that cost.
  return countedScore(game, options, result);
}
