/**
 * Lets the built-in Capture bots notice that a runner (one of a team's two figures) is going round in circles, by
 * counting its visits to each tile.
 */
import type { Tile } from "../../core/tiles.ts";
import type { MazeTables } from "./maze-tables.ts";
import type { OwnRunner } from "./situation.ts";

/** Where a runner has been since it last picked up a dot, brought dots home or was caught. */
export class VisitCounts {
  readonly byTile = new Map<Tile, number>();
  /** How often the runner has stepped onto a tile that it had already visited. Many repeats mean that it is stuck. */
  repeats = 0;
  private last: OwnRunner | null = null;

  note(tables: MazeTables, runner: OwnRunner): void {
    const { tile, carrying } = runner;
    if (this.last) {
      // A runner that is caught jumps back to its start.
      const hasJumped = tables.stepsTo(tile)[this.last.tile] > 1;
      if (hasJumped || carrying !== this.last.carrying) this.clear();
    }
    if (this.byTile.has(tile)) this.repeats++;
    this.byTile.set(tile, (this.byTile.get(tile) ?? 0) + 1);
    this.last = runner;
  }

  clear(): void {
    this.byTile.clear();
    this.repeats = 0;
  }
}
