/**
 * Keeps a comparison of bots in `ghostlight run` going when one of them cannot be loaded. It wraps that bot's host, the
 * object that gets its games played, and records each game as a forfeit. A match is the game and settings that all the
 * seeds share.
 */
import { BotError } from "../../bots/bot-error.ts";
import { findGame } from "../../catalog.ts";
import { InputError } from "../../core/errors.ts";
import type { BotHost, InputListener, Match, SeedRange } from "./match.ts";
import { matchPlayer } from "./play-match.ts";
import { ResultTable } from "./results.ts";

/**
 * Hosts one of several bots that are compared. If it cannot be loaded it forfeits its games, and the others play on.
 */
export class ForfeitingHost implements BotHost {
  private readonly match: Match;
  private readonly host: BotHost;
  private fault: BotError | null = null;

  constructor(match: Match, host: BotHost) {
    this.match = match;
    this.host = host;
  }

  async play(seeds: SeedRange, onInput?: InputListener): Promise<ResultTable> {
    try {
      if (!this.fault) return await this.host.play(seeds, onInput);
    } catch (error) {
      if (!(error instanceof InputError && error.code === "bad-bot")) throw error;
      this.fault = new BotError("cannot-load", error.message);
    }
    const defaultOptions = {};
    const playSeed = matchPlayer(findGame(this.match.gameId), this.match, defaultOptions);
    const results = ResultTable.blank(seeds.first, seeds.count);
    // This stands in for the function that creates the bot, so that each game ends at once in the bot's error.
    const fail = (): never => {
      throw this.fault;
    };
    for (let index = 0; index < seeds.count; index++) results.write(await playSeed(seeds.first + index, fail));
    return results;
  }

  close(): void {
    this.host.close();
  }
}
