/**
 * The parsed flags of `ghostlight tournament`, which ../commands/tournament.ts declares and explains. A shard is one
 * share of the games, for a tournament that is split between several runs.
 */
import type { GameFlags } from "../game-flags.ts";
import type { Hosting } from "../guests/hosting-flags.ts";

export interface Shard {
  /** Shards are numbered from 1. */
  readonly number: number;
  /** How many shards there are in all. */
  readonly of: number;
}

/** `GameFlags` set up the game, and `Hosting` says where the bots' code runs, such as in the sandbox. */
export interface TournamentFlags extends Omit<GameFlags, "maze">, Hosting {
  readonly game: string;
  /** The folder for the public site of results. */
  readonly out: string;
  /** The folder for students' names and logs. */
  readonly private?: string;
  readonly maze?: readonly string[];
  /** How many games each pair of bots, or each lone bot, plays on each maze. */
  readonly games?: number;
  /** The teacher's own bots. If there are any, students' bots play only these. */
  readonly staff?: readonly string[];
  /** The number of Swiss rounds to play in place of a round robin. */
  readonly swiss?: number;
  /** How many of the best bots go on to a knockout. */
  readonly final?: number;
  /** Whether the site shows students' names in place of team names. */
  readonly realNames?: boolean;
  /** How many games are played at once. */
  readonly jobs: number;
  readonly shard?: Shard;
  /** The megabytes that each bot may use. */
  readonly memory: number;
  /** The tick (step of the game) at which a game is cut short. */
  readonly maxTicks?: number;
  /** Whether games that were forfeited in an earlier run are played again. */
  readonly retry?: boolean;
  readonly json?: boolean;
}
