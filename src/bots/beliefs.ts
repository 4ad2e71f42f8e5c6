/**
 * Scores a user's bot that works out for itself where the hidden ghosts are. A belief is a grid of one ghost's chance
 * of being on each tile. This wraps the bot, can keep the game's exact beliefs from it, and measures how far the bot's
 * own beliefs are from them.
 */
import * as v from "valibot";
import type { Game, Observation } from "../core/game.ts";
import { sum } from "../inference/distribution.ts";
import type { NotedBeliefs } from "../replay/notes.ts";
import type { CreateBot } from "./bot.ts";
import { BotError } from "./bot-error.ts";

const ANSWER_WITH_BELIEFS = v.looseObject({ beliefs: v.nonNullish(v.unknown()), stats: v.optional(v.any()) });

/**
 * Adds `beliefError` to the stats of each answer that has beliefs. If the game's observations carry no beliefs, the bot
 * is returned as it is.
 */
export function withBeliefsScored(game: Game, createBot: CreateBot, hidesBeliefs: boolean): CreateBot {
  const observedBeliefs = game.beliefs?.inObservation;
  if (!observedBeliefs) return createBot;
  const shown = (seen: Observation): Observation => (hidesBeliefs ? observedBeliefs.remove(seen) : seen);
  return (context) => {
    const bot = createBot(context);
    if (typeof bot?.act !== "function") return bot;
    return {
      act(seen, model) {
        // The beliefs are copied first, because the bot may change the observation that it is given.
        const exact = observedBeliefs.read(seen).map((rows) => rows?.map((row) => [...row]) ?? null);
        const answer = bot.act(shown(seen), model);
        return answer instanceof Promise
          ? answer.then((awaited) => withBeliefError(awaited, exact))
          : withBeliefError(answer, exact);
      },
      end: typeof bot.end === "function" ? (seen) => bot.end?.(shown(seen)) : undefined,
    };
  };
}

function withBeliefError(answer: unknown, exact: NotedBeliefs): unknown {
  if (!v.is(ANSWER_WITH_BELIEFS, answer)) return answer;
  const grids = gridsIn(answer.beliefs);
  const own = exact.map((rows, ghost) => rows && normalized(grids[ghost], rows, ghost));
  const errors = exact.flatMap((rows, ghost) =>
    rows ? totalVariation(rows.flat(), (own[ghost] as number[][]).flat()) : [],
  );
  return { ...answer, beliefs: own, stats: { ...answer.stats, beliefError: sum(errors) / errors.length } };
}

/** With one ghost, a bot may give its grid alone in place of a list. */
function gridsIn(beliefs: unknown): readonly unknown[] {
  if (!Array.isArray(beliefs)) return [];
  return typeof beliefs[0]?.[0] === "number" ? [beliefs] : beliefs;
}

function normalized(grid: unknown, exactGrid: readonly (readonly number[])[], ghost: number): number[][] {
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) &&
    row.length === exactGrid[0].length &&
    row.every((weight) => Number.isFinite(weight) && weight >= 0);
  const total = Array.isArray(grid) && grid.length === exactGrid.length && grid.every(isRow) ? sum(grid.flat()) : 0;
  if (total > 0) return (grid as number[][]).map((row) => row.map((weight) => weight / total));
  const wanted = `${exactGrid.length} rows of ${exactGrid[0].length} numbers from 0 up, not all 0`;
  throw new BotError(
    "protocol",
    `The bot's beliefs must be a grid for each ghost, and that of ghost ${ghost} is not ${wanted}.`,
  );
}

/** The share of the probability that is in the wrong place, from 0 to 1. */
function totalVariation(a: readonly number[], b: readonly number[]): number {
  return sum(a.map((chance, tile) => Math.abs(chance - b[tile]))) / 2;
}
