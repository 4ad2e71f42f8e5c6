/** The type through which a game's `page.tsx` gives the shared play page its words and options. */

import type { ComponentType } from "preact";
import type { GameState } from "../../core/game.ts";
import type { Scene } from "../../core/stage.ts";
import type { GamePlan } from "../session/open.ts";
import type { Session } from "../session/Session.ts";

/**
 * All that the play page is told about a game with visible ghosts. The `GamePlan` part holds the game's rules, and says
 * how to read its options and maze from the page's address.
 */
export interface PlayConfig extends GamePlan<GameState, unknown, object> {
  /** The game in a sentence or two. */
  readonly pitch: string;
  /** The name of each ghost and a sentence on how it hunts, in the order of their colors: red, pink, cyan, orange. */
  readonly cast: readonly (readonly [name: string, habit: string])[];
  /** Loads the game's instructions, which open in a dialog. */
  readonly guide?: () => Promise<{ default: ComponentType }>;
  /** The game's own choices, shown on the start card. */
  readonly Options?: ComponentType<{ session: Session }>;
  /** Set for a game that leaves nothing to chance, so that its random seed has no effect. */
  readonly ignoresSeed?: boolean;
  /**
   * Set where a user's own code steers the ghosts. The page cannot then keep a replay, or search for moves that would
   * save the player.
   */
  readonly hasOutsideRules?: boolean;
  /** The action that lets a turn pass, in a game that has one. */
  readonly standStill?: string;
  /** The position in words, read out after each turn. */
  narrate?(scene: Scene, score: number): string;
}
