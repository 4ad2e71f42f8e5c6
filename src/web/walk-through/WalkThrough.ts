/**
 * The logic of a walk-through, the tutorial that the games Hunt and Ghost Buster show during play. A step ends when the
 * player does what it asks for, such as taking a turn.
 */

import { computed } from "@preact/signals";
import type { Stored } from "../storage/stored.ts";

export interface WalkThroughStep<PlayerAction extends string> {
  readonly text: string;
  /** What the step asks the player to do. Any one of these ends it; without any, it has a "Next" button. */
  readonly until?: readonly PlayerAction[];
}

/** A newcomer's progress through the steps. The game names the player's actions, and calls `report` for each one. */
export class WalkThrough<PlayerAction extends string = string> {
  readonly steps: readonly WalkThroughStep<PlayerAction>[];
  /** The index of the step on show, or null once the walk-through has been finished or skipped. */
  readonly index = computed(() => {
    const reached = this.reached.value;
    return reached === null ? null : Math.min(reached, this.steps.length - 1);
  });

  /** The index of the step that the player has reached, which is kept in the browser's storage. */
  private readonly reached: Stored<number | null>;

  constructor(steps: readonly WalkThroughStep<PlayerAction>[], reached: Stored<number | null>) {
    this.steps = steps;
    this.reached = reached;
  }

  report(action: PlayerAction): void {
    const index = this.index.value;
    if (index !== null && this.steps[index].until?.includes(action)) this.next();
  }

  next(): void {
    const index = this.index.value;
    if (index !== null && index < this.steps.length - 1) this.reached.value = index + 1;
    else this.finish();
  }

  finish(): void {
    this.reached.value = null;
  }

  restart(): void {
    this.reached.value = 0;
  }

  /** Starts over, as the later steps speak of things that are not on a new board. Call it as a new game begins. */
  restartIfUnfinished(): void {
    if (this.index.value) this.restart();
  }
}
