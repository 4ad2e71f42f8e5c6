/** The bot file that `ghostlight bench` loads to measure how fast games run with a user's JavaScript bot. */
import type { Bot, BotContext } from "../../bots/bot.ts";

/**
 * Plays as the built-in bot `random` does. As a user's file, it is also timed, and is handed the game's state on every
 * move.
 */
export default function createBot({ random }: BotContext): Bot {
  return { act: ({ legal }) => legal[Math.floor(random() * legal.length)] };
}
