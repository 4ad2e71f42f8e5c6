/**
 * Gives a user's bot a stream of random numbers of its own, so that it draws the same numbers wherever it runs. At
 * first a bot shares one stream with its forward model, the copy of the game in which it tries moves. But when the bot
 * runs in another process than its model, their draws come in another order, which would change the bot's numbers too.
 */
import { Random } from "../core/random.ts";
import { type BotContext, type CreateBot, STREAM } from "./bot.ts";

/**
 * Draws the seed for the random generator of the bot's programming language, such as Python's `random`, for one game.
 */
export function randomSeedOf(random: () => number): number {
  return Math.floor(random() * 2 ** 31);
}

/** The number that `randomSeedOf` would draw next, without advancing the stream. */
export function firstDrawOf(stream: Random): number {
  const copy = stream.clone();
  return randomSeedOf(() => copy.next());
}

/**
 * Returns the bot's stream, and leaves the forward model with a new one. `context` is what a bot is given at the start
 * of a game, and it holds the shared stream under the key `STREAM`.
 */
export function takeStream(context: BotContext): Random {
  const shared = context[STREAM] as Random;
  const own = shared.clone();
  // One seed gives a separate stream for each purpose, and "model" names the purpose.
  shared.state = Random.seeded(firstDrawOf(own), "model").state;
  return own;
}

/**
 * Gives its own stream to a user's bot that runs in the same process as the game. `onStart` is told the seed for the
 * generator of the bot's programming language.
 */
export function withOwnStream(createBot: CreateBot, onStart?: (randomSeed: number) => void): CreateBot {
  return (context) => {
    const stream = takeStream(context);
    onStart?.(firstDrawOf(stream));
    // Each game has a context of its own, and copying it would slow down short games.
    return createBot(Object.assign(context, { random: () => stream.next() }));
  };
}
