/**
 * A bot and its forward model start out with one random stream. A model in another process looks ahead in another
 * order, so a user's bot takes the stream for itself. It then draws the same numbers wherever it plays.
 */
import { Random } from "../core/random.ts";
import { type BotContext, type CreateBot, STREAM } from "./bot.ts";

/** Draws the number that seeds a bot's own language for one game. */
export function randomSeedOf(random: () => number): number {
  return Math.floor(random() * 2 ** 31);
}

/** The number that `randomSeedOf` would draw next, without advancing the stream. */
export function firstDrawOf(stream: Random): number {
  const copy = stream.clone();
  return randomSeedOf(() => copy.next());
}

/** Returns the bot's stream, and leaves the forward model with a new one. */
export function takeStream(context: BotContext): Random {
  const shared = context[STREAM] as Random;
  const own = shared.clone();
  shared.state = Random.seeded(firstDrawOf(own), "model").state;
  return own;
}

/**
 * Gives its own stream to a user's bot that plays in the referee's process. `onStart` is told the seed for the bot's
 * language.
 */
export function withOwnStream(createBot: CreateBot, onStart?: (randomSeed: number) => void): CreateBot {
  return (context) => {
    const stream = takeStream(context);
    onStart?.(firstDrawOf(stream));
    return createBot(Object.assign(context, { random: () => stream.next() }));
  };
}
