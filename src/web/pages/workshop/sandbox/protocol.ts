/** What the page and the worker say to each other. */
import type { GameResult } from "../../../../bots/play.ts";
import type { Place } from "../../../../core/errors.ts";
import type { Notes } from "../../../../replay/notes.ts";
import type { Input } from "../../../../replay/timeline.ts";
import type { Target } from "../ghost-rule.ts";

/** The time limit for one move, which is the same as on the command line. */
export const TIME_LIMIT_SECONDS = 3;

/** Who plays what. */
export interface Lineup {
  readonly game: string;
  /** The user's code, the name of a built-in bot, or null for the user in person. */
  readonly player:
    | { readonly code: string; readonly isPython?: boolean }
    | { readonly builtIn: string; readonly slips?: boolean }
    | null;
  /** The user's targeting rule, and the places in the cast of Four Ghosts that it takes. */
  readonly rule: { readonly code: string; readonly places: readonly number[] } | null;
}

export interface WorkshopTask extends Lineup {
  readonly seeds: readonly number[];
  /** Whether to report every move and printed line, so that the page can show the game. */
  readonly watched: boolean;
}

/** How far ahead of a person's game the worker asks the rule. */
export const PREPARED_TICKS = 60;

/** A person's game so far, for the worker to look ahead from. */
export interface LookAhead {
  readonly inputs: readonly Input[];
  readonly tick: number;
}

export interface Move {
  readonly tick: number;
  readonly action: string;
  readonly notes: Notes | null;
}

/** The worker is asked to play one seed, or to prepare the next ticks of a person's game. */
export type WorkshopQuestion = { readonly seed: number } | LookAhead;

/** What went wrong with a task, as the page shows it. */
export interface Problem {
  readonly message: string;
  /** The line of the user's code to blame. */
  readonly place?: Place;
  /** For code that ran too long, the lines of the loops that it was in, outermost first. */
  readonly loops?: readonly number[];
  /** The seed and the tick are missing if no game had begun. */
  readonly seed?: number;
  readonly tick?: number;
}

export type WorkshopEvent =
  /** The game has got at least this far. A watched game says so whenever the player is asked. */
  | { readonly type: "reached"; readonly tick: number }
  | { readonly type: "move"; readonly move: Move }
  | { readonly type: "print"; readonly text: string }
  /** A rule's answers by sighting. The page plays a game again from these, and so never runs the rule itself. */
  | { readonly type: "aims"; readonly aims: readonly (readonly [string, Target])[] }
  /** The rule has been asked all that the states with these hashes call for. */
  | { readonly type: "prepared"; readonly hashes: readonly string[]; readonly until: number }
  | { readonly type: "result"; readonly result: GameResult };

export function hasUserCode({ player, rule }: Lineup): boolean {
  return (player !== null && "code" in player) || rule !== null;
}
