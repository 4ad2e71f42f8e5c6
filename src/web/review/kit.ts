/**
 * The review screens, which show a player's mistakes after a game, are the same for every game. A `ReviewKit` is what
 * one game's page gives them: a coach that finds the mistakes, and a view that shows one of them (a "moment").
 */
import type { ComponentChildren, ComponentType } from "preact";
import type { Coach, RetryResult } from "../../coach/coach.ts";
import type { Highlight, Moment } from "../../coach/review.ts";
import type { Timeline } from "../../replay/timeline.ts";
import type { Session } from "../session/Session.ts";

export interface ReviewKit {
  readonly coach: Coach;
  /** The whole screen for one moment, with the game's own board. */
  readonly View: ComponentType<MomentViewProps>;
  /** Answers "Why did I die?", in a game that asks it. `timeline` is the recorded game. */
  reviewDeath?(timeline: Timeline, deathTick: number): Moment;
}

/** Which moves are on the board: those that were played, the coach's better ones, or the player's second try. */
export type ShownLine = "played" | "better" | "try";

export interface MomentViewProps {
  /** A running copy of the game, wound back to the start of the moment. Nothing that it does is saved or scored. */
  readonly session: Session;
  /** What is shown: a mistake (a `Moment`), or good play (a `Highlight`, which has only some of the same fields). */
  readonly moment: Highlight & Partial<Moment>;
  readonly line: ShownLine;
  /** How the second try went. It is null until the coach can say, and for the other lines. */
  readonly retryResult: RetryResult | null;
  /** The bar at the top of the screen. */
  readonly bar: ComponentChildren;
  /** The coach's heading and message about the moment, or about the try. */
  readonly explanation: ComponentChildren;
  /** The buttons that choose a line. */
  readonly actions: ComponentChildren;
}
