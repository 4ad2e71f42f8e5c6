/** The public library's way to have a bot, built in or the user's own, play a whole game in one call. */
import { BOT_NAMES, type CreateBot } from "../bots/bot.ts";
import { withOwnStream } from "../bots/own-stream.ts";
import { type GameResult, playGame } from "../bots/play.ts";
import { findBot, findGame } from "../catalog.ts";
import { maxTicksFrom, setupFrom } from "./settings.ts";
import type { BotFor, GameId, PlaySettings } from "./types.ts";

type BotName = (typeof BOT_NAMES)[number];

/** One of the bots that come with a game, in the same form as your own. */
export function builtInBot<Id extends GameId>(id: Id, name: BotName): BotFor<Id> {
  return findBot(findGame(id).id, name) as unknown as BotFor<Id>;
}

/** Lets a bot play one game on this thread, with no time limit. A bot that fails throws a BotError. */
export function runBot<Id extends GameId>(
  id: Id,
  bot: BotName | BotFor<Id>,
  settings: PlaySettings<Id> = {},
): GameResult {
  const game = findGame(id);
  const given = typeof bot === "string" ? findBot(game.id, bot) : (bot as unknown as CreateBot);
  const isBuiltIn = BOT_NAMES.some((name) => findBot(game.id, name) === given);
  // A user's bot gets its own stream of random numbers, so that it draws the same ones here as in another process.
  const createBot = isBuiltIn ? given : withOwnStream(given);
  // In a game between teams, the built-in bot "greedy" plays the other team.
  return playGame(game, setupFrom(game, settings), createBot, maxTicksFrom(game, settings), findBot(game.id, "greedy"));
}
