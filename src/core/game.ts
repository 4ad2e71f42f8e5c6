/**
 * The `Game` interface that every game implements, with the types of its setup, state and observations. Read this first
 * to understand the engine: a game is a function of its maze, options, seed and inputs.
 *
 * A tick is one step of a game. A seat is one player's place in it, and the seat that is due is the one whose turn it
 * is. A forward model is a copy of a game in which a bot tries moves.
 */
import type { GenericSchema } from "valibot";
import type { Believing, Hiding, MazeNeed, Modeling } from "./abilities.ts";
import type { Maze } from "./maze.ts";
import type { Random } from "./random.ts";
import type { Recorder } from "./recorder.ts";
import type { Seat, Seats } from "./seats.ts";
import type { Stage } from "./stage.ts";
import type { Status } from "./status.ts";

export type { Status };

/** Together with the inputs, a setup is all that a game depends on. */
export interface Setup<Options = object> {
  /** The maze is null only in a game that is not played in a maze. */
  readonly maze: Maze | null;
  readonly options: Options;
  readonly seed: number;
}

/** What every game's state has. The rest is the game's own. */
export interface GameState {
  /** Ticks played so far. In a turn-based game a tick is a turn. */
  tick: number;
  status: Status;
  score: number;
  /** The source of the game's own chance events. A forward model swaps it, so that a bot cannot see the real draws. */
  random: Random;
}

/** A game's state as plain JSON data. */
export interface Snapshot {
  readonly tick: number;
  readonly status: Status;
  readonly score: number;
}

/** All that a player may know, as plain JSON data that later ticks leave alone. */
export interface Observation<Action = unknown> extends Snapshot {
  readonly legal: readonly Action[];
}

/**
 * The contract between a game and everything that is written once for all games: replays, rewinding, bots, the
 * inspector and the command line.
 */
export interface Game<
  State extends GameState = GameState,
  Action = unknown,
  Options = object,
  Seen extends Observation<Action> = Observation<Action>,
> {
  readonly id: string;
  readonly title: string;
  /** The version goes up when the same setup and inputs would give another game. */
  readonly rulesVersion: number;
  /** The game under each earlier `rulesVersion`, which its old replays are played by. */
  readonly earlierRules?: readonly Game<State, Action, Options, Seen>[];
  readonly pace: "real-time" | "turn-based";
  /** Whether a tick can pass with no action. */
  readonly idles: boolean;
  /** The maze that it is played on unless another is given, or null if it takes none. */
  readonly ownMaze: Maze | null;
  /** Checks options from outside and fills in the defaults. Options are plain JSON data. */
  readonly options: GenericSchema<unknown, Options>;

  /** A game for one player leaves this out. */
  readonly seats?: Seats<State>;
  /** How to draw the game on the board that the app's maze games share. */
  readonly stage?: Stage<State>;
  /** How to give bots a forward model. */
  readonly model?: Modeling<State, Action, Seen>;
  /** What the game hides from its players. */
  readonly hidden?: Hiding<State>;
  /** What the players should believe about the things that the game hides. */
  readonly beliefs?: Believing<State, Seen>;
  /** What a maze must have to suit the game, such as dots. */
  readonly mazeNeeds?: readonly MazeNeed[];
  /** Whether a new game may have the same seed, because having played a seed gives nothing away. */
  readonly mayReuseSeed?: boolean;
  /** Whether the ghosts report each `Decision` for players to step through. */
  readonly showsChoices?: boolean;
  /** The points that are taken from the score of a bot that forfeits the game by an error, if there are any. */
  costOfLosing?(at: { readonly score: number; readonly ticks: number }, options: Options): number;
  /** The score runs down as the game goes on, so a ranking takes `costOfLosing` from every game that is not won. */
  readonly rewardsQuickLoss?: boolean;
  /** The tick at which the rules end the game, where its options set one. */
  lengthOf?(options: Options): number;
  /** The score is minus the ticks taken, so it means something only in a game that is won. */
  readonly isRace?: boolean;

  start(setup: Setup<Options>): State;
  /**
   * Plays one tick in place, after taking the action if there is one. Does nothing once the game has ended. An
   * action that the rules refuse throws an InputError and changes nothing.
   */
  step(state: State, action: Action | null, recorder?: Recorder): void;
  clone(state: State): State;

  /** Whether the seat that is due is asked for an action before the next tick. */
  awaitsAction(state: State): boolean;
  /** A seat's legal actions, by default those of the seat that is due. Any other seat has none. */
  legalActions(state: State, seat?: Seat): readonly Action[];
  /** An action from its text or JSON form, or null if the value is neither. */
  readAction(value: unknown): Action | null;
  /** An action's text form: short, and free of commas and colons. */
  writeAction(action: Action): string;

  /** All that a seat may know, by default the seat that is due. */
  observe(state: State, seat?: Seat): Seen;
  /** The whole truth, hidden ghosts included: a line of `ghostlight trace`. */
  snapshot(state: State): Snapshot;
  /** Whole numbers that identify the state. Replays store their hash, so they change only with `rulesVersion`. */
  fingerprint(state: State): number[];
}
