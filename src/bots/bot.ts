import type { Observation } from "../core/game.ts";
import type { MazeSummary } from "../maze/summary.ts";
import type { ForwardModel } from "./forward-model.ts";

/** An action, with the value that the bot put on each one it weighed. The inspector shows them. */
export interface Verdict<Action> {
  readonly action: Action;
  /** By the action's text form. Higher is better. */
  readonly values: Readonly<Record<string, number>>;
}

export interface Bot<Action = unknown, Seen extends Observation<Action> = Observation<Action>> {
  /** Only a game with visible ghosts passes a model. */
  act(observation: Seen, model: ForwardModel<Action, Seen>): Action | Verdict<Action>;
  /**
   * A bot that goes by the legal actions alone is asked through this instead, which spares building an observation.
   * The list is the game's own and must be left as it is.
   */
  pick?(legal: readonly Action[]): Action;
}

/** What a bot is told once, before its game. */
export interface BotContext<Options = object> {
  /** The game's id. */
  readonly game: string;
  /** The maze as `maze show --json` prints it, or null in a game that has none. */
  readonly maze: MazeSummary | null;
  readonly options: Options;
  /** The bot's own seeded stream: a number from 0 up to 1 on each call. */
  random(): number;
}

export type CreateBot<Action = unknown, Seen extends Observation<Action> = Observation<Action>, Options = object> = (
  context: BotContext<Options>,
) => Bot<Action, Seen>;

/** The bots that every game comes with. */
export const BOT_NAMES = ["random", "greedy", "expert"] as const;
