import type { Bot, BotContext } from "./bot.ts";

/** Chooses uniformly among the legal actions, in any game. */
export function random<Action>(context: Pick<BotContext, "random">): Bot<Action> {
  const pick = (legal: readonly Action[]): Action => legal[Math.floor(context.random() * legal.length)];
  return { pick, act: ({ legal }) => pick(legal) };
}
