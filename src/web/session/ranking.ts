/**
 * Tracks whether the game on a page can still set a best score. Help such as a hint, a rewind or a slower speed
 * "unranks" it.
 */

import { computed, signal } from "@preact/signals";

/** Whether a game counts for a best score. Looking back costs nothing, until the player plays on from there. */
export class Ranking {
  /** Why the game does not count, as in "it was rewound", or null while it still does. */
  readonly unranked = signal<string | null>(null);
  /** The reason as a sentence for the player. */
  readonly sentence = computed(() => this.unranked.value && `This game sets no best score: ${this.unranked.value}.`);
  readonly isNewBest = signal(false);

  constructor(unranked: string | null = null) {
    this.unranked.value = unranked;
  }

  /** Stops the game from counting. If it has stopped already, the earlier reason is kept. */
  unrank(reason: string): void {
    this.unranked.value ??= reason;
  }
}
