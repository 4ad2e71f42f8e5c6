/** The type through which a game's `page.tsx` gives the shared play page its words and options. */

import type { ComponentType } from "preact";
import type { GameState } from "../../core/game.ts";
import type { Scene } from "../../core/stage.ts";
import type { GamePlan } from "../session/open.ts";
import type { Session } from "../session/Session.ts";

/** All that the play page is told about a game with visible ghosts, beyond the Game contract. */
export interface PlayConfig extends GamePlan<GameState, unknown, object> {
  /** The game in a sentence or two. */
  readonly pitch: string;
  /** Each costume's name and habit. */
  readonly cast: readonly (readonly [name: string, habit: string])[];
  readonly guide?: () => Promise<{ default: ComponentType }>;
  /** The game's own choices, shown on the start card. */
  readonly Options?: ComponentType<{ session: Session }>;
  /** Set where nothing is left to chance. */
  readonly ignoresSeed?: boolean;
  /** Set where the page is only told what the ghosts do, so it cannot search for an escape or keep a replay. */
  readonly hasOutsideRules?: boolean;
  /** The action that lets a turn pass, in a game that has one. */
  readonly standStill?: string;
  /** The position in words, read out after each turn. */
  narrate?(scene: Scene, score: number): string;
}
