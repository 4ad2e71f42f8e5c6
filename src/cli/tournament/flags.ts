/**
 * The parsed flags of `ghostlight tournament`, which ../commands/tournament.ts declares and explains. A shard is one
 * share of the games, for a tournament that is split between several runs.
 */
import type { GameFlags } from "../game-flags.ts";
import type { Hosting } from "../guests/hosting-flags.ts";

export interface Shard {
  /** Shards are numbered from 1. */
  readonly number: number;
  readonly of: number;
}

export interface TournamentFlags extends Omit<GameFlags, "maze">, Hosting {
  readonly game: string;
  readonly out: string;
  readonly private?: string;
  readonly maze?: readonly string[];
  readonly games?: number;
  readonly staff?: readonly string[];
  readonly swiss?: number;
  readonly final?: number;
  readonly realNames?: boolean;
  readonly jobs: number;
  readonly shard?: Shard;
  readonly memory: number;
  readonly maxTicks?: number;
  readonly retry?: boolean;
  readonly json?: boolean;
}
