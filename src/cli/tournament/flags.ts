import type { GameFlags } from "../game-flags.ts";

export interface Shard {
  /** From 1. */
  readonly number: number;
  readonly of: number;
}

export interface TournamentFlags extends Omit<GameFlags, "maze"> {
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
  readonly wrap?: string;
  readonly memory: number;
  readonly maxTicks?: number;
  readonly retry?: boolean;
  readonly json?: boolean;
}
