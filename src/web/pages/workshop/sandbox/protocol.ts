/**
 * Defines the messages between the workshop's page and the worker that runs a user's code. That code is a bot, which
 * plays a game, or a rule, which gives ghosts their targets in the game Four Ghosts. A tick is one step of a game.
 */
import type { GameResult } from "../../../../bots/play.ts";
import type { Place } from "../../../../core/errors.ts";
import type { Notes } from "../../../../replay/notes.ts";
import type { Input } from "../../../../replay/timeline.ts";
import type { Target } from "../ghost-rule.ts";

/** The time limit for one move, which is the same as on the command line. */
export const TIME_LIMIT_SECONDS = 3;

/** Which game is played, who the player is, and whether a user's rule steers ghosts. */
export interface PlaySetup {
  readonly game: string;
  /** The user's code, the name of a built-in bot, or null for the user in person. */
  readonly player:
    | { readonly code: string; readonly isPython?: boolean }
    | { readonly builtIn: string; readonly makesRandomMoves?: boolean }
    | null;
  /** The user's rule, and which of the four ghosts it steers. */
  readonly rule: { readonly code: string; readonly ghostIndexes: readonly number[] } | null;
}

export interface WorkshopTask extends PlaySetup {
  readonly seeds: readonly number[];
  /** Whether to report every move and printed line, so that the page can show the game. */
  readonly watched: boolean;
}

/** When a person plays against their rule, the worker plays this many ticks ahead to have the rule's answers ready. */
export const PREPARED_TICKS = 60;

/** A person's game so far, for the worker to look ahead from. */
export interface LookAheadRequest {
  readonly inputs: readonly Input[];
  readonly tick: number;
}

export interface ReportedMove {
  readonly tick: number;
  readonly action: string;
  /** The reasons that the bot gave for the move. */
  readonly notes: Notes | null;
}

/** The worker is asked to play one seed, or to prepare the next ticks of a person's game. */
export type WorkshopQuestion = { readonly seed: number } | LookAheadRequest;

/** What went wrong with a task, as the page shows it. */
export interface RunFault {
  readonly message: string;
  /** The line of the user's code to blame. */
  readonly place?: Place;
  /** For code that ran too long, the lines of the loops that it was in, outermost first. */
  readonly loops?: readonly number[];
  /** The seed and the tick are missing if no game had begun. */
  readonly seed?: number;
  readonly tick?: number;
}

/** What the worker tells the page while it works. */
export type WorkshopEvent =
  /** The game has got at least this far. A watched game says so whenever the player is asked. */
  | { readonly type: "reached"; readonly tick: number }
  | { readonly type: "move"; readonly move: ReportedMove }
  | { readonly type: "print"; readonly text: string }
  /** A rule's answers, by the positions that it was asked about. With these the page never has to run the rule. */
  | { readonly type: "aims"; readonly aims: readonly (readonly [string, Target])[] }
  /** The rule has been asked all that the game states with these hashes need. They reach up to the tick `until`. */
  | { readonly type: "prepared"; readonly hashes: readonly string[]; readonly until: number }
  | { readonly type: "result"; readonly result: GameResult };

export function hasUserCode({ player, rule }: PlaySetup): boolean {
  return (player !== null && "code" in player) || rule !== null;
}
