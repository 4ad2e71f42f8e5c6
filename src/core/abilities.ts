/**
 * The optional parts of the `Game` interface in game.ts: a forward model (a copy of the game in which bots try moves),
 * hidden state, beliefs about what is hidden, and what the game needs of a maze. A game declares each on its own. A
 * seat is one player's place in a game, and `Seen` is the type of what a player is shown.
 */
import type { Random } from "./random.ts";
import type { Seat } from "./seats.ts";

/** What a forward model needs to know of a game. */
export interface Modeling<State, Action, Seen> {
  /** A game that has no lives leaves this out, and its models report 1. */
  lives?(state: State): number;
  dotsLeft(state: State): number;
  /**
   * What the seat is shown, without the lists that are costly to build. Nothing needs hiding here, as a model holds
   * only guesses in place of the game's secrets.
   */
  snapshot(state: State, seat: Seat): Omit<Seen, "dots" | "pellets" | "legal">;
  /**
   * This is for a game whose agents move one at a time. Without it, a ghost is an agent only when it picks its way at
   * random.
   */
  readonly turns?: Turns<State, Action>;
}

/** Agent 0 is the player, and agent i + 1 is ghost i. */
export const PLAYER = 0;

/** Splits a tick (one step of the game) into one move for each agent. The game's `step` is made of these moves. */
export interface Turns<State, Action> {
  /** How many agents there are. */
  agents(state: State): number;
  /** An agent's moves. The list is never empty. Callers share it, so none may change it. */
  moves(state: State, agent: number): readonly Action[];
  /** How likely a ghost is to make each of its `moves`. */
  probabilities(state: State, agent: number): number[];
  /** Makes one of an agent's `moves`, in place. */
  move(state: State, agent: number, move: Action): void;
}

/** By seat, the tile on which to assume that a hidden player stands. An entry with no tile assumes nothing. */
export type Places = readonly ({ readonly x: number | null; readonly y: number | null } | null | undefined)[];

/** The ability of a game whose state holds more than a seat may know. */
export interface Hiding<State> {
  /**
   * A copy that the seat cannot tell from the state. All that it cannot see is drawn anew from what it believes, and
   * all later chance comes from `random`, so the copy gives nothing away. In a game of several seats, `places`
   * may say by seat where its rivals are taken to be.
   */
  redraw(state: State, seat: Seat, random: Random, places?: Places): State;
}

/** For each ghost or player, its chance of being on each tile as `[y][x]`, or null if it is out of the game. */
export type BeliefGrids = (number[][] | null)[];

/** The ability of a game that keeps exact beliefs about what it hides. */
export interface Believing<State, Seen> {
  /** The beliefs that follow from all that a seat has seen. */
  ofSeat(state: State, seat: Seat): BeliefGrids;
  /** This is set if every observation carries the beliefs, which a bot that runs its own filter does not want. */
  readonly inObservation?: ObservedBeliefs<Seen>;
}

export interface ObservedBeliefs<Seen> {
  read(seen: Seen): BeliefGrids;
  /** Returns the observation without the beliefs, and without all that is worked out from them. */
  remove(seen: Seen): Pick<Seen, keyof Seen & ("tick" | "status" | "score" | "legal")>;
}

/**
 * A requirement that a game may put on its maze:
 * - "dots": there are dots, and the player can reach them all;
 * - "pens": no ghost is walled in, and each door leads to a pen, which is a house for ghosts;
 * - "teams": the maze has fair halves for two teams, with each team's starts in its own half.
 */
export type MazeNeed = "dots" | "pens" | "teams";
