/**
 * The state and commands of the page of Outwit, the turn-based puzzle game: making a move, previewing one, undoing and
 * asking for hints.
 */

import { computed, signal } from "@preact/signals";
import type { Decision } from "../../../core/recorder.ts";
import type { Scene } from "../../../core/stage.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { outwit } from "../../../games/outwit/index.ts";
import type { OutwitState } from "../../../games/outwit/state.ts";
import { Animator } from "../../board/Animator.ts";
import { collectReports } from "../../session/listen.ts";
import type { Session } from "../../session/Session.ts";

/** A move that was played on a copy of the game, to show what would follow. */
export interface Trial {
  readonly move: Move;
  readonly decisions: readonly Decision[];
  readonly after: Scene;
  readonly isCaught: boolean;
}

/** Whether "Peek" is on, so that a move is shown before it is made. It stays as set from one puzzle to the next. */
export const isPeeking = signal(false);

/** One visit to a puzzle. To undo is to look back, so it can be redone until another move is made. */
export class Controller {
  readonly session: Session<OutwitState, Move>;
  readonly animator: Animator;
  /** The move that is being looked at. */
  readonly considered = signal<Move | null>(null);
  /** How much of a hint has been asked for: none, the idea, or the move too. */
  readonly hintDepth = signal(0);

  readonly trial = computed((): Trial | null => {
    const move = this.considered.value;
    if (!move || !this.isLegal(move)) return null;
    const state = outwit.clone(this.session.state);
    const { decisions } = collectReports((recorder) => outwit.step(state, move, recorder));
    return { move, decisions, after: outwit.stage.scene(state), isCaught: state.status === "lost" };
  });

  constructor(session: Session<OutwitState, Move>) {
    this.session = session;
    this.animator = new Animator(session as Session);
    session.listen(() => {
      this.considered.value = null;
      this.hintDepth.value = 0;
    });
  }

  get played(): Move[] {
    const { timeline, state } = this.session;
    return Array.from({ length: state.tick }, (_, tick) => timeline.inputAfter(tick) ?? "stop");
  }

  /** Whether the player made every move up to the cursor. Only such a win earns stars. */
  get isOwnWork(): boolean {
    return this.session.borrowedTicks === 0;
  }

  isLegal(move: Move): boolean {
    const { state } = this.session;
    return state.status === "playing" && outwit.legalActions(state).includes(move);
  }

  /** Makes a move. With Peek on, the first choice only shows the move, and the second makes it. */
  choose(move: Move): void {
    const { session } = this;
    if (!this.isLegal(move)) return;
    if (isPeeking.value && this.considered.value !== move) {
      this.considered.value = move;
      return;
    }
    if (!session.isPlaying.value) session.playOnFromHere();
    session.act(move);
  }

  togglePeeking(): void {
    isPeeking.value = !isPeeking.value;
    this.considered.value = null;
  }

  undo(): void {
    this.session.seek(this.session.state.tick - 1);
  }

  hint(): void {
    this.considered.value = null;
    this.hintDepth.value = Math.min(2, this.hintDepth.value + 1);
  }
}
