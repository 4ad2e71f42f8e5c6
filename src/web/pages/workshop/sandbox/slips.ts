/** Adds random mistakes to the bot that the workshop plays against a user's ghost rule. */

import type { CreateBot } from "../../../../bots/bot.ts";

const SLIP_CHANCE = 1 / 20;

/** A bot that now and then moves at random. Four Ghosts leaves nothing to chance, so without slips every seed is alike. */
export function withSlips(createBot: CreateBot): CreateBot {
  return (context) => {
    const bot = createBot(context);
    return {
      act(observation, model) {
        const { legal } = observation;
        if (context.random() >= SLIP_CHANCE) return bot.act(observation, model);
        return legal[Math.floor(context.random() * legal.length)];
      },
    };
  };
}
