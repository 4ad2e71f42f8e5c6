/**
 * The public library's types for each game, looked up by the game's id, so that the compiler knows the actions and
 * options of `createGame("classroom")`.
 */
import type { InferOutput } from "valibot";
import type { Bot, BotContext } from "../bots/bot.ts";
import type { BeliefModel, ForwardModel } from "../bots/forward-model.ts";
import type { CATALOG } from "../catalog.ts";
import type { Maze } from "../core/maze.ts";
import type { MazeSummary } from "../maze/summary.ts";

export type GameId = keyof typeof CATALOG;

type Games = { [Id in GameId]: (typeof CATALOG)[Id]["game"] };
/** What a bot is told of the maze. A game with no default maze (`ownMaze`) is played without one. */
type MazeOf<Id extends GameId> = Games[Id]["ownMaze"] extends Maze ? MazeSummary : MazeSummary | null;

/** All that a player may know. */
export type ObservationOf<Id extends GameId> = ReturnType<Games[Id]["observe"]>;
export type ActionOf<Id extends GameId> = ObservationOf<Id>["legal"][number];
export type OptionsOf<Id extends GameId> = InferOutput<Games[Id]["options"]>;
/**
 * The forward model: the copy of the game in which a bot tries moves. A `BeliefModel` also says where hidden opponents
 * are likely to be.
 */
export type ModelOf<Id extends GameId> = Games[Id] extends { beliefs: object; model: object }
  ? BeliefModel<ActionOf<Id>, ObservationOf<Id>>
  : ForwardModel<ActionOf<Id>, ObservationOf<Id>>;

/** The default export of a bot's file. It is called once for each game. */
export type BotFor<Id extends GameId> = (
  context: BotContext<OptionsOf<Id>, MazeOf<Id>>,
) => Bot<ActionOf<Id>, ObservationOf<Id>, ModelOf<Id>>;

/** Together with the actions, these settings decide the whole game. */
export interface GameSettings<Id extends GameId> {
  /** A whole number from 0. The default is 1. */
  readonly seed?: number;
  /** A maze, or the name of a built-in one. The default is the game's own. */
  readonly maze?: Maze | string;
  readonly options?: Partial<OptionsOf<Id>>;
}

/** The settings of a game that is played to its end. */
export interface PlaySettings<Id extends GameId> extends GameSettings<Id> {
  /**
   * The tick (step of the game) at which a game is cut short. The default is 108,000 in real-time games and 10,000 in
   * turn-based ones.
   */
  readonly maxTicks?: number;
}
