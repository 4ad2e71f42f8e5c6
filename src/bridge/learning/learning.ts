/** What Python's environments need to know of a game: its actions as numbers, and its state as arrays and pictures. */
import type { Game, GameState } from "../../core/game.ts";
import type { GameEvent } from "../../core/recorder.ts";
import type { Seat } from "../../core/seats.ts";
import type { Size } from "../../core/tiles.ts";
import type { Sketch } from "../pictures/sketch.ts";
import type { Sheet } from "./sheet.ts";

export interface Learning<State extends GameState = GameState, Action = unknown> {
  /** The same game, quicker for keeping no beliefs. */
  readonly withoutBeliefs?: Game;

  boardOf(state: State): Size;
  actionCount(start: State): number;
  /** The action that a number stands for now, legal or not. */
  actionAt(state: State, index: number): Action;
  /** Writes a 1 or a 0 for each action. */
  markLegal(state: State, seat: Seat, mask: Uint8Array): void;

  planes(wanted: Wanted<State>): Encoding<State>;
  features(wanted: Wanted<State>): Encoding<State>;
  /** It shows no more than the seat may know. */
  sketch(state: State, seat: Seat, showsBeliefs: boolean): Sketch;
}

export interface Wanted<State> {
  /** A new game on each maze that will be played. An observation has room for any of them. */
  readonly starts: readonly State[];
  readonly showsBeliefs: boolean;
  /** Whether the planes that were released are followed by the later ones. */
  readonly hasExtraPlanes: boolean;
}

/** One kind of observation. It is kept up to date in place: most of a board stays as it is from step to step. */
export interface Encoding<State = GameState> {
  /** The name of each plane, or of each feature. */
  readonly names: readonly string[];
  readonly cells: "uint8" | "float32";
  /** Whether there is room for a game on another maze, given that its board is not too large. */
  hasRoomFor?(start: State): boolean;
  /** Writes, on a blank sheet, all that stays as it is or that only events change. */
  begin?(state: State, sheet: Sheet): void;
  hear?(event: GameEvent, state: State, sheet: Sheet): void;
  /** Writes the rest, as the seat may know it. */
  write(state: State, seat: Seat, sheet: Sheet): void;
}

/** The largest of some count over the mazes that will be played. */
export function most<State>(starts: readonly State[], countOf: (start: State) => number): number {
  return starts.reduce((largest, start) => Math.max(largest, countOf(start)), 0);
}

/** Names such as "ruby color red", for a group of features or planes. */
export function prefixed(prefix: string, names: readonly string[]): string[] {
  return names.map((name) => `${prefix} ${name}`);
}
