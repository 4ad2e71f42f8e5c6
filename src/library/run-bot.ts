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
  const createBot = isBuiltIn ? given : withOwnStream(given);
  return playGame(game, setupFrom(game, settings), createBot, maxTicksFrom(game, settings), findBot(game.id, "greedy"));
}
