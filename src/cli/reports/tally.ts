/** The statistics that `run` reports for each bot. */

import type { GameResult } from "../../bots/play.ts";
import { type Interval, RunningMean, shareInterval } from "../../bots/statistics.ts";
import type { Result } from "../batch/results.ts";

export interface Summary {
  readonly bot: string;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  /** `draws` and `opponentErrors` are given only in a game of two teams. */
  readonly draws?: number;
  /** How many of the wins the opponent forfeited. */
  readonly opponentErrors?: number;
  readonly cutShort: number;
  readonly botErrors: number;
  readonly meanScore: number;
  readonly meanTicks: number;
  readonly winRateInterval: Interval | null;
  readonly meanScoreInterval: Interval | null;
  /** This bot's score less the first bot's, seed by seed. */
  readonly scoreDifference?: { readonly mean: number; readonly interval: Interval | null };
  /** The mean of each of the bot's stats, over the games that had it. */
  readonly meanStats?: Readonly<Record<string, number>>;
}

/** Sums up one bot's games in constant memory. */
export class Tally {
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

  /** `rival` is the first bot's game on the same seed. */
  add(result: Result, rival?: GameResult): void {
    const score = this.scoreOf(result);
    this.endings[result.ended]++;
    if (result.opponentError) this.opponentErrors++;
    this.score.add(score);
    this.ticks += result.ticks;
    for (const name in result.stats) {
      if (!this.stats.has(name)) this.stats.set(name, new RunningMean());
      this.stats.get(name)?.add(result.stats[name]);
    }
    if (rival) this.difference.add(score - this.scoreOf(rival));
  }

  summary(hasOpponent = false): Summary {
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
