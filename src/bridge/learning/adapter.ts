/**
 * What Python's reinforcement-learning environments need from each game: its actions as numbers, and its state as an
 * observation. An observation is made of planes (one grid of numbers for each kind of thing), of features (a flat list
 * of numbers), or of pixels. A seat is one player's place at the game. A belief is the probability of each place where
 * a hidden ghost may be.
 */
import type { Game, GameState } from "../../core/game.ts";
import type { GameEvent } from "../../core/recorder.ts";
import type { Seat } from "../../core/seats.ts";
import type { Size } from "../../core/tiles.ts";
import type { Sketch } from "../pictures/sketch.ts";
import type { ObservationBuffer } from "./observation-buffer.ts";

export interface EnvironmentAdapter<State extends GameState = GameState, Action = unknown> {
  /** A version of the game that plays alike, and is faster because it tracks no beliefs. */
  readonly withoutBeliefs?: Game;

  /** The width and height of the maze or grid, in tiles. */
  boardOf(state: State): Size;
  actionCount(start: State): number;
  /** The action that a number stands for now, legal or not. */
  actionAt(state: State, index: number): Action;
  /** Writes 1 into the mask for each legal action, and 0 for each other. */
  markLegal(state: State, seat: Seat, mask: Uint8Array): void;

  planes(encodingOptions: EncodingOptions<State>): Encoding<State>;
  features(encodingOptions: EncodingOptions<State>): Encoding<State>;
  /** Lists what to paint in a picture of the state. It shows no more than the seat may know. */
  sketch(state: State, seat: Seat, showsBeliefs: boolean): Sketch;
}

export interface EncodingOptions<State> {
  /** A new game on each maze that will be played. An observation has room for any of them. */
  readonly starts: readonly State[];
  readonly showsBeliefs: boolean;
  /** Whether the optional planes follow the standard ones. docs/environments.md lists both. */
  readonly hasExtraPlanes: boolean;
}

/** One kind of observation. It is kept up to date in place: most of a board stays as it is from step to step. */
export interface Encoding<State = GameState> {
  /** The name of each plane, or of each feature. */
  readonly names: readonly string[];
  readonly cellType: "uint8" | "float32";
  /** Whether there is room for a game on another maze, given that its board is not too large. */
  hasRoomFor?(start: State): boolean;
  /** Writes into a blank buffer all that never changes, or that only events change. */
  writeInitial?(state: State, buffer: ObservationBuffer): void;
  /** Updates what `writeInitial` wrote after an event, such as a dot eaten. */
  onEvent?(event: GameEvent, state: State, buffer: ObservationBuffer): void;
  /** Writes everything else after each step, as the seat may know it. */
  write(state: State, seat: Seat, buffer: ObservationBuffer): void;
}

/** The largest of some count over the mazes that will be played. */
export function maxOverStarts<State>(starts: readonly State[], countOf: (start: State) => number): number {
  return starts.reduce((largest, start) => Math.max(largest, countOf(start)), 0);
}

/** Names a group of features or planes: the prefix "open" makes "up" into "open up". */
export function prefixed(prefix: string, names: readonly string[]): string[] {
  return names.map((name) => `${prefix} ${name}`);
}
