/**
 * In the workshop, the page on which users write code, a user can write the rule by which a ghost aims. This file adds
 * random mistakes to the bot that plays against that rule.
 */

import type { CreateBot } from "../../../../bots/bot.ts";

const RANDOM_MOVE_CHANCE = 1 / 20;

/**
 * Makes a bot move at random now and then. The game in which rules are tried, Four Ghosts, leaves nothing to chance, so
 * every seed would otherwise play out alike.
 */
export function withRandomMoves(createBot: CreateBot): CreateBot {
  return (context) => {
    const bot = createBot(context);
    return {
      act(observation, model) {
        const { legal } = observation;
        if (context.random() >= RANDOM_MOVE_CHANCE) return bot.act(observation, model);
        return legal[Math.floor(context.random() * legal.length)];
      },
    };
  };
}
