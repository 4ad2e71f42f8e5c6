/**
 * The types and defaults that the parts of `ghostlight run` share. A batch is one run's games, one for each seed, and a
 * match is the game and settings that they have in common. A tick is one step of a game, and an input is an action with
 * its tick.
 */

import type { Maze } from "../../core/maze.ts";
import type { GuestSetup } from "../../guests/guest.ts";
import type { Notes } from "../../replay/notes.ts";
import type { Input } from "../../replay/timeline.ts";
import type { Hosting } from "../guests/hosting-flags.ts";
import type { ResultTable } from "./results.ts";

/** What all the games of a batch share, as data that can be sent to a thread. */
export interface Match {
  readonly gameId: string;
  /** The maze is null when the game's own is played. */
  readonly maze: Maze | null;
  readonly options: object;
  readonly maxTicks: number;
  /** The time limit for each of a bot's moves. */
  readonly moveSeconds: number;
  /** Actions by tick, which are taken in place of the bot's. */
  readonly script?: ReadonlyMap<number, unknown>;
  /** At most this many inputs of a game are reported. */
  readonly maxReportedInputs?: number;
  /** Whether users' bots have to do without the game's beliefs: the probabilities of where hidden figures are. */
  readonly hidesBeliefs?: boolean;
  /** The other team, in a game of two teams. */
  readonly opponent?: BotSource;
}

export function opponentIn({ opponent }: Match): BotSource {
  return opponent ?? { kind: "built-in", name: "greedy" };
}

/** The memory that a tournament's entry (a student's bot) may use, unless the teacher says otherwise. */
export const ENTRY_MEGABYTES = 1024;

/** Where a bot comes from. A "command" starts a program that plays. The `name` is as the user typed it. */
export type BotSource = { readonly kind: "built-in" | "command"; readonly name: string } | BotFile;

export interface BotFile {
  readonly kind: "file";
  readonly name: string;
  readonly code: GuestSetup["code"];
  /** This is set if the bot is to play in the sandbox, as a tournament's entry does. */
  readonly confinement?: Hosting;
}

/** A run of consecutive seeds. */
export interface SeedRange {
  readonly first: number;
  readonly count: number;
  /** Whether the bot is told that these games are for training. */
  readonly training?: boolean;
}

/** An action and its tick, with the notes (such as the values of its moves) that a user's bot gave for it. */
export interface NotedInput extends Input {
  readonly notes?: Notes;
}

export type InputListener = (move: NotedInput) => void;

/** Where a game stood when its bot was last asked. */
export interface GameProgress {
  readonly ticks: number;
  readonly score: number;
}

/** Plays one bot's games, one at a time, somewhere that the bot cannot take the batch down with it. */
export interface BotHost {
  /** `onInput` is called with every action as it is taken. */
  play(seeds: SeedRange, onInput?: InputListener): Promise<ResultTable>;
  /** Stops at once. A `play` that is under way returns the games that it has finished. */
  close(): void;
}

const MIN_LOAD_SECONDS = 10;

/** A tight limit on moves should not fail a bot for the work that its file does while it loads. */
export function loadSeconds({ moveSeconds }: Match): number {
  return Math.max(moveSeconds, MIN_LOAD_SECONDS);
}
