/** What a game's page hands to the review, which knows no game. */
import type { ComponentChildren, ComponentType } from "preact";
import type { Coach, Judgment } from "../../coach/coach.ts";
import type { Episode, Moment } from "../../coach/review.ts";
import type { Timeline } from "../../replay/timeline.ts";
import type { Session } from "../session/Session.ts";

export interface ReviewKit {
  readonly coach: Coach;
  /** The whole screen for one moment, with the game's own board. */
  readonly View: ComponentType<MomentViewProps>;
  /** Answers "Why did I die?", in a game that asks it. */
  reviewDeath?(timeline: Timeline, deathTick: number): Moment;
}

/** The line that is on the board: the one that was played, the better one, or the player's second try. */
export type Line = "played" | "better" | "try";

export interface MomentViewProps {
  /** A copy of the game, with its cursor at the start of the moment. Nothing that it does is saved or scored. */
  readonly session: Session;
  /** The moment on show. Praise is only an Episode, so a Moment's own fields may be missing. */
  readonly moment: Episode & Partial<Moment>;
  readonly line: Line;
  /** How the try went. Null until that is settled, and for the other lines. */
  readonly judgment: Judgment | null;
  readonly bar: ComponentChildren;
  /** The coach's words: about the moment, or about the try. */
  readonly words: ComponentChildren;
  /** The buttons that choose a line. */
  readonly actions: ComponentChildren;
}
