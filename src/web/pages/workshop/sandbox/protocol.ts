/** What the page and the worker say to each other. */
import type { GameResult } from "../../../../bots/play.ts";
import type { Place } from "../../../../core/errors.ts";
import type { AimTable } from "../ghost-rule.ts";

/** For one move, as on the command line. */
export const TIME_LIMIT_SECONDS = 3;
export const TOO_SLOW = `Your code ran for ${TIME_LIMIT_SECONDS} seconds without answering, so it was stopped. Look for an endless loop.`;
/** The global function that each round of a loop calls. */
export const LOOP_GUARD = "__checkTheClock";

/** Who plays what. */
export interface Lineup {
  readonly game: string;
  /** The user's code, or the name of a built-in bot. */
  readonly player: { readonly code: string } | { readonly builtIn: string; readonly slips?: boolean };
  /** The user's targeting rule, and the places in the cast of Four Ghosts that it takes. */
  readonly rule: { readonly code: string; readonly places: readonly number[] } | null;
}

export interface Job extends Lineup {
  readonly seeds: readonly number[];
  /** Whether to report every move and printed line, so that the page can show the game. */
  readonly watched: boolean;
}

export interface Move {
  readonly tick: number;
  readonly action: string;
  readonly values: Readonly<Record<string, number>> | null;
}

export interface Fault {
  readonly message: string;
  /** In the user's code. */
  readonly place?: Place;
  /** Missing if no game had begun. */
  readonly seed?: number;
  readonly tick?: number;
}

export type Report =
  /** The worker is alive, and about to play this game. */
  | { readonly type: "pulse"; readonly seed?: number }
  /** The player is being asked after this tick, so the game has got at least this far. */
  | { readonly type: "asking"; readonly tick: number }
  | { readonly type: "move"; readonly move: Move }
  | { readonly type: "print"; readonly tick: number; readonly text: string }
  | { readonly type: "aims"; readonly aims: AimTable }
  | { readonly type: "result"; readonly result: GameResult }
  | { readonly type: "end"; readonly fault: Fault | null };

export function hasUserCode({ player, rule }: Lineup): boolean {
  return "code" in player || rule !== null;
}
