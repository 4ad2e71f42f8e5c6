/**
 * The interface between a game and a bot, which is a program that plays it. A bot is created once for each game, and
 * then asked to `act` on each observation.
 */

import type { Observation } from "../core/game.ts";
import type { Random } from "../core/random.ts";
import type { MazeSummary } from "../maze/summary.ts";
import type { Notes } from "../replay/notes.ts";
import { BotError } from "./bot-error.ts";
import type { ForwardModel } from "./forward-model.ts";

/** A bot's chosen action, with the value that it put on each action that it weighed. The app shows these values. */
export interface Verdict<Action> extends Notes {
  readonly action: Action;
  /** The value of each action, by its text form. Higher is better. */
  readonly values: Readonly<Record<string, number>>;
}

/** The key under which a `BotContext` holds the generator behind its `random`. See own-stream.ts. */
export const STREAM = Symbol("stream");

export interface Bot<
  Action = unknown,
  Seen extends Observation<Action> = Observation<Action>,
  Model extends ForwardModel<Action, Seen> = ForwardModel<Action, Seen>,
> {
  /**
   * Chooses an action. The model is a copy of the game in which to try moves; a game that has none passes undefined.
   */
  act(observation: Seen, model: Model): Action | Verdict<Action>;
  /** This is called with the last observation of a game. */
  end?(observation: Seen): unknown;
}

/** What a bot is told once, before its game. */
export interface BotContext<Options = object, ShownMaze = MazeSummary | null> {
  /** The game's id. */
  readonly game: string;
  /** The maze as `maze show --json` prints it, or null in a game that has none. */
  readonly maze: ShownMaze;
  readonly options: Options;
  /** Returns a number from 0 up to 1, from the bot's own seeded generator. */
  random(): number;
  /** True in the games of `--train`, which are left out of the results. */
  readonly training?: boolean;
  readonly [STREAM]?: Random;
}

export type CreateBot<Action = unknown, Seen extends Observation<Action> = Observation<Action>, Options = object> = (
  context: BotContext<Options>,
) => Bot<Action, Seen>;

/** Throws a BotError unless what a bot's function returned can play. */
export function checkBot<Made extends { act: unknown }>(bot: Made): Made {
  if (typeof bot?.act === "function") return bot;
  const hint = bot instanceof Promise ? ", not a promise of one" : "";
  throw new BotError("protocol", `The bot's function must return an object with an act method${hint}.`);
}

/** The bots that every game comes with. */
export const BOT_NAMES = ["random", "greedy", "expert"] as const;
