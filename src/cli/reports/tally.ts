/** Sums up a bot's games into the wins, means and 95% confidence intervals that `ghostlight run` reports. */

import type { GameResult } from "../../bots/play.ts";
import { type Interval, RunningMean, shareInterval } from "../../bots/statistics.ts";
import type { BatchResult } from "../batch/results.ts";

export interface BotSummary {
  readonly bot: string;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  /** `draws` and `opponentErrors` are given only in a game of two teams. */
  readonly draws?: number;
  /** How many of the wins the opponent forfeited. */
  readonly opponentErrors?: number;
  /** How many games were stopped at the limit on ticks, which are a game's steps. */
  readonly cutShort: number;
  /** How many games ended because the bot failed. */
  readonly botErrors: number;
  readonly meanScore: number;
  readonly meanTicks: number;
  readonly winRateInterval: Interval | null;
  readonly meanScoreInterval: Interval | null;
  /** This bot's score less the first bot's, seed by seed. */
  readonly scoreDifference?: { readonly mean: number; readonly interval: Interval | null };
  /** A bot may report numbers of its own, called stats. This is the mean of each, over the games that had it. */
  readonly meanStats?: Readonly<Record<string, number>>;
}

/** Sums up one bot's games in constant memory. */
export class BotTally {
  private readonly scoreOf: (result: GameResult) => number;
  private readonly bot: string;
  private readonly endings = { won: 0, lost: 0, drawn: 0, "cut-short": 0, "bot-error": 0 };
  private readonly score = new RunningMean();
  private readonly difference = new RunningMean();
  private readonly stats = new Map<string, RunningMean>();
  private ticks = 0;
  private opponentErrors = 0;

  constructor(bot: string, scoreOf: (result: GameResult) => number) {
    this.scoreOf = scoreOf;
    this.bot = bot;
  }

  /** When bots are compared, `firstBotResult` is the first bot's game on the same seed. */
  add(result: BatchResult, firstBotResult?: GameResult): void {
    const score = this.scoreOf(result);
    this.endings[result.ended]++;
    if (result.opponentError) this.opponentErrors++;
    this.score.add(score);
    this.ticks += result.ticks;
    for (const name in result.stats) {
      if (!this.stats.has(name)) this.stats.set(name, new RunningMean());
      this.stats.get(name)?.add(result.stats[name]);
    }
    if (firstBotResult) this.difference.add(score - this.scoreOf(firstBotResult));
  }

  summary(hasOpponent = false): BotSummary {
    const { bot, endings, score, difference } = this;
    return {
      bot,
      games: score.count,
      wins: endings.won,
      losses: endings.lost,
      ...(hasOpponent && { draws: endings.drawn, opponentErrors: this.opponentErrors }),
      cutShort: endings["cut-short"],
      botErrors: endings["bot-error"],
      meanScore: score.mean,
      meanTicks: this.ticks / Math.max(score.count, 1),
      winRateInterval: shareInterval(endings.won, score.count),
      meanScoreInterval: score.interval(),
      scoreDifference: difference.count > 0 ? { mean: difference.mean, interval: difference.interval() } : undefined,
      meanStats:
        this.stats.size > 0 ? Object.fromEntries([...this.stats].map(([name, { mean }]) => [name, mean])) : undefined,
    };
  }
}
