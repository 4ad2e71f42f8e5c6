/** For a bot that runs its own filter: the game's beliefs are kept from it, and its own are scored against them. */
import type { Believing } from "../core/abilities.ts";
import type { Observation } from "../core/game.ts";
import { sum } from "../inference/distribution.ts";
import type { Beliefs } from "../replay/notes.ts";
import type { CreateBot } from "./bot.ts";
import { BotError } from "./bot-error.ts";

/** Adds `beliefError` to the stats of each answer that has beliefs. */
export function withBeliefsScored(believing: Believing<Observation>, createBot: CreateBot, hides: boolean): CreateBot {
  const shown = (seen: Observation): Observation => (hides ? believing.without(seen) : seen);
  return (context) => {
    const bot = createBot(context);
    if (typeof bot?.act !== "function") return bot;
    return {
      act(seen, model) {
        // Read first, as the bot may write on what it is given.
        const exact = believing.beliefsIn(seen).map((rows) => rows?.map((row) => [...row]) ?? null);
        const answer = bot.act(shown(seen), model);
        return answer instanceof Promise ? answer.then((late) => scored(late, exact)) : scored(answer, exact);
      },
      end: typeof bot.end === "function" ? (seen) => bot.end?.(shown(seen)) : undefined,
    };
  };
}

function scored(answer: unknown, exact: Beliefs): unknown {
  const { beliefs, stats } = Object(answer);
  if (beliefs === undefined || beliefs === null) return answer;
  const isOneGrid = typeof beliefs[0]?.[0] === "number";
  const own = exact.map((rows, ghost) => rows && normalized((isOneGrid ? [beliefs] : beliefs)[ghost], rows, ghost));
  const errors = exact.flatMap((rows, ghost) => (rows ? distance(rows.flat(), (own[ghost] as number[][]).flat()) : []));
  return { ...(answer as object), beliefs: own, stats: { ...stats, beliefError: sum(errors) / errors.length } };
}

function normalized(grid: unknown, like: readonly (readonly number[])[], ghost: number): number[][] {
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) &&
    row.length === like[0].length &&
    row.every((weight) => Number.isFinite(weight) && weight >= 0);
  const total = Array.isArray(grid) && grid.length === like.length && grid.every(isRow) ? sum(grid.flat()) : 0;
  if (total > 0) return (grid as number[][]).map((row) => row.map((weight) => weight / total));
  const wanted = `${like.length} rows of ${like[0].length} numbers from 0 up, not all 0`;
  throw new BotError(
    "protocol",
    `The bot's beliefs must be a grid for each ghost, and that of ghost ${ghost} is not ${wanted}.`,
  );
}

/** Total variation: the share of the chance that is in the wrong place, from 0 to 1. */
function distance(a: readonly number[], b: readonly number[]): number {
  return sum(a.map((chance, tile) => Math.abs(chance - b[tile]))) / 2;
}
