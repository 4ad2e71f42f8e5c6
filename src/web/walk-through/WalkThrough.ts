/**
 * The logic of a walk-through, the tutorial that Hunt and Ghost Buster show during play. A step ends when the player
 * does the deed that it asks for, such as taking a turn.
 */

import { computed } from "@preact/signals";
import type { Stored } from "../storage/stored.ts";

export interface WalkThroughStep<Deed extends string> {
  readonly text: string;
  /** What the step asks the player to do. Any one of these ends it; without any, it has a "Next" button. */
  readonly until?: readonly Deed[];
}

/** A newcomer's place among a few steps that are taught in a real game. The game names its deeds and reports them. */
export class WalkThrough<Deed extends string = string> {
  readonly steps: readonly WalkThroughStep<Deed>[];
  /** The index of the step on show, or null once the walk-through has been finished or skipped. */
  readonly index = computed(() => {
    const reached = this.reached.value;
    return reached === null ? null : Math.min(reached, this.steps.length - 1);
  });

  private readonly reached: Stored<number | null>;

  constructor(steps: readonly WalkThroughStep<Deed>[], reached: Stored<number | null>) {
    this.steps = steps;
    this.reached = reached;
  }

  report(deed: Deed): void {
    const index = this.index.value;
    if (index !== null && this.steps[index].until?.includes(deed)) this.next();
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
