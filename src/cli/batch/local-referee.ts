/**
 * The general way for `ghostlight run` to play games, with the rules in this process and users' bots in others. It
 * serves Python bots, bots that are started by a shell command, sandboxed bots, and any game against an opponent that
 * is not built in.
 */
import type { CreateBot } from "../../bots/bot.ts";
import { findGame } from "../../catalog.ts";
import { InputError } from "../../core/errors.ts";
import { type BotHost, type BotSource, type InputListener, type Match, opponentIn, type SeedRange } from "./match.ts";
import { matchPlayer } from "./play-match.ts";
import { type ManagedBot, playerFor } from "./player.ts";
import { ResultTable } from "./results.ts";

/** Referees games in this process, and sends each observation to the bot or opponent that plays in another. */
export class LocalReferee implements BotHost {
  /** What all the games share: the game, its maze, its options and its limits. */
  private readonly match: Match;
  private readonly isUserBot: boolean;
  private readonly bot: ManagedBot;
  private readonly opponent: ManagedBot;
  private closed = false;

  constructor(match: Match, bot: BotSource) {
    this.match = match;
    this.isUserBot = bot.kind !== "built-in";
    this.bot = playerFor(match, bot);
    this.opponent = playerFor(match, opponentIn(match));
  }

  /**
   * Plays `count` games, from the seed `first` on. `training` tells the bot that they are practice, and `onInput` is
   * told of every action that is taken.
   */
  async play({ first, count, training }: SeedRange, onInput?: InputListener): Promise<ResultTable> {
    const playSeed = matchPlayer(findGame(this.match.gameId), this.match, {
      onInput,
      training,
      isUserBot: this.isUserBot,
    });
    const results = ResultTable.blank(first, count);
    let finished = 0;
    while (finished < count && !this.closed) {
      const bots = await this.startBothPlayers();
      if (!bots) break;
      const result = await playSeed(first + finished, ...bots);
      if (this.closed) break;
      results.write(result);
      finished++;
      await Promise.all([this.bot.afterGame(result.error), this.opponent.afterGame(result.opponentError)]);
    }
    return results.first(finished);
  }

  close(): void {
    this.closed = true;
    this.bot.close();
    this.opponent.close();
  }

  /** Returns the bot and its opponent, or null if this referee was closed while they started. */
  private async startBothPlayers(): Promise<[CreateBot, CreateBot] | null> {
    const opponent = this.opponent.beforeGame().catch((error: unknown) => {
      // The error's code is changed, because a bot must not forfeit for its opponent's fault.
      throw error instanceof InputError ? new InputError("bad-opponent", `${error.message} (the opponent)`) : error;
    });
    try {
      return await Promise.all([this.bot.beforeGame(), opponent]);
    } catch (error) {
      if (this.closed) return null;
      throw error;
    }
  }
}
