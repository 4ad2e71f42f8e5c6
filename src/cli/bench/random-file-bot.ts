/** The bot file that `ghostlight bench` loads to measure how fast games run with a user's JavaScript bot. */
import type { Bot, BotContext } from "../../bots/bot.ts";

/** Plays as `random` does, but as a user's file: timed, and handed an observation and a model on every move. */
export default function createBot({ random }: BotContext): Bot {
  return { act: ({ legal }) => legal[Math.floor(random() * legal.length)] };
}
