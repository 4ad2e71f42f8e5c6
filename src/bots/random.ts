/** The built-in bot `random`, which is the baseline in every game and the default of `ghostlight run`. */
import type { Bot, BotContext } from "./bot.ts";

/** Chooses uniformly among the legal actions, in any game. */
export function random<Action>(context: Pick<BotContext, "random">): Bot<Action> {
  return { act: ({ legal }) => legal[Math.floor(context.random() * legal.length)] };
}
