/**
 * Lets the built-in Capture bots notice that a runner (one of a team's two figures) is going round in circles, by
 * counting its visits to each tile.
 */
import type { Tile } from "../../core/tiles.ts";
import type { Ground } from "./ground.ts";
import type { Friend } from "./situation.ts";

/** Where a runner has been since it last picked up a dot, banked or was caught. Repeats mean that it is stuck. */
export class Tracks {
  readonly visits = new Map<Tile, number>();
  repeats = 0;
  private last: Friend | null = null;

  note(ground: Ground, runner: Friend): void {
    const { tile, carrying } = runner;
    if (this.last && (carrying !== this.last.carrying || ground.stepsTo(tile)[this.last.tile] > 1)) this.clear();
    if (this.visits.has(tile)) this.repeats++;
    this.visits.set(tile, (this.visits.get(tile) ?? 0) + 1);
    this.last = runner;
  }

  clear(): void {
    this.visits.clear();
    this.repeats = 0;
  }
}
