/**
 * The state and commands of the page of Outwit, a turn-based maze puzzle against ghosts: making a move, previewing one,
 * undoing and asking for hints.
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
export interface MovePreview {
  readonly move: Move;
  /** How each ghost would choose its step in answer. */
  readonly decisions: readonly Decision[];
  /** What the board would show after the turn. */
  readonly after: Scene;
  readonly isCaught: boolean;
}

/** Whether "Peek" is on, so that a move is shown before it is made. It stays as set from one puzzle to the next. */
export const isPeeking = signal(false);

/** One visit to a puzzle. Undo only goes back in the game's history, so it can be redone until another move is made. */
export class Controller {
  /** The running game, with its history. A tick is one turn of it. */
  readonly session: Session<OutwitState, Move>;
  readonly animator: Animator;
  /** The move whose result is being shown while "Peek" is on. */
  readonly previewedMove = signal<Move | null>(null);
  /** How much of a hint has been asked for: 0 for none, 1 for the idea, and 2 for the move too. */
  readonly hintLevel = signal(0);

  readonly preview = computed((): MovePreview | null => {
    const move = this.previewedMove.value;
    if (!move || !this.isLegal(move)) return null;
    const state = outwit.clone(this.session.state);
    const { decisions } = collectReports((recorder) => outwit.step(state, move, recorder));
    return { move, decisions, after: outwit.stage.scene(state), isCaught: state.status === "lost" };
  });

  constructor(session: Session<OutwitState, Move>) {
    this.session = session;
    this.animator = new Animator(session as Session);
    session.listen(() => {
      this.previewedMove.value = null;
      this.hintLevel.value = 0;
    });
  }

  get movesPlayed(): Move[] {
    const { timeline, state } = this.session;
    return Array.from({ length: state.tick }, (_, tick) => timeline.inputAfter(tick) ?? "stop");
  }

  /** Whether no move came from a bot or from somebody else's replay. Only such a win earns stars. */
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
    if (isPeeking.value && this.previewedMove.value !== move) {
      this.previewedMove.value = move;
      return;
    }
    if (!session.isPlaying.value) session.playOnFromHere();
    session.act(move);
  }

  togglePeeking(): void {
    isPeeking.value = !isPeeking.value;
    this.previewedMove.value = null;
  }

  undo(): void {
    this.session.seek(this.session.state.tick - 1);
  }

  hint(): void {
    this.previewedMove.value = null;
    this.hintLevel.value = Math.min(2, this.hintLevel.value + 1);
  }
}
