/** The interface between a game and a bot. */

import type { Observation } from "../core/game.ts";
import type { Random } from "../core/random.ts";
import type { MazeSummary } from "../maze/summary.ts";
import type { Notes } from "../replay/notes.ts";
import { BotError } from "./bot-error.ts";
import type { ForwardModel } from "./forward-model.ts";

/** An action, with the value that the bot put on each one it weighed. The inspector shows them. */
export interface Verdict<Action> extends Notes {
  readonly action: Action;
  /** The value of each action, by its text form. Higher is better. */
  readonly values: Readonly<Record<string, number>>;
}

/** The key of the stream behind a context's `random`. See own-stream.ts. */
export const STREAM = Symbol("stream");

export interface Bot<
  Action = unknown,
  Seen extends Observation<Action> = Observation<Action>,
  Model extends ForwardModel<Action, Seen> = ForwardModel<Action, Seen>,
> {
  /** A game that has no forward model passes none. */
  act(observation: Seen, model: Model): Action | Verdict<Action>;
  /** Is called with the last observation of a game. */
  end?(observation: Seen): unknown;
}

/** What a bot is told once, before its game. */
export interface BotContext<Options = object, ShownMaze = MazeSummary | null> {
  /** The game's id. */
  readonly game: string;
  /** The maze as `maze show --json` prints it, or null in a game that has none. */
  readonly maze: ShownMaze;
  readonly options: Options;
  /** The bot's own seeded stream: a number from 0 up to 1 on each call. */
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
