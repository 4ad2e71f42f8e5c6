/** The bot file that `ghostlight bench` loads to measure how fast games run with a user's JavaScript bot. */
import type { Bot, BotContext } from "../../bots/bot.ts";

/**
 * Plays as the built-in bot `random` does. It is loaded like a user's file, so the benchmark includes the cost of
 * timing each move and of handing the game's state to the bot.
 */
export default function createBot({ random }: BotContext): Bot {
  return { act: ({ legal }) => legal[Math.floor(random() * legal.length)] };
}
