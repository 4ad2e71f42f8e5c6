/**
 * Tracks one unseen ghost of the game Hunt with an exact Bayes filter, which infers both where the ghost is and which
 * personality (rule of steering) it has. The game itself uses this tracker, and tracker.ts defines its interface.
 *
 * A cell is the index of a tile in the field, the list of tiles that a ghost can be on. A state is a cell, a
 * personality and a heading, packed into one number. A pose is a tile and a heading.
 */
import { DIRECTIONS, type Direction } from "../../../core/directions.ts";
import type { Random } from "../../../core/random.ts";
import type { Tile } from "../../../core/tiles.ts";
import { sampleIndex } from "../../../inference/distribution.ts";
import { PlaceFilter } from "../../../inference/place-filter.ts";
import type { Cell, Field } from "../field.ts";
import { chanceOfWay, type HiddenGhost, PERSONALITIES, type Pose } from "../motion.ts";
import { ANY_PERSONALITY, ghostOfState, placement, STATES_PER_CELL, stateOf } from "./states.ts";
import type { Forecaster } from "./tracker.ts";
import { ghostTransition } from "./transition.ts";

/** The forward filter over every cell, personality and heading. */
export class ExactTracker implements Forecaster {
  private readonly field: Field;
  private filter: PlaceFilter;

  private constructor(field: Field, filter: PlaceFilter) {
    this.field = field;
    this.filter = filter;
  }

  /** `personalities` has the prior weight of each personality. */
  static atStart(field: Field, personalities = ANY_PERSONALITY): ExactTracker {
    return new ExactTracker(field, filterAfterPlacing(field, field.maze.player, personalities));
  }

  get belief(): Float64Array {
    return this.filter.belief;
  }

  ruleOut(cell: Cell): void {
    this.filter.ruleOut(cell);
  }

  /** The ghost was on the player's tile, so the game has placed it anew, at random and away from the player. */
  touched(player: Tile): void {
    // That the ghost got to the player says something about its personality, which it keeps when it is placed anew.
    this.filter = filterAfterPlacing(this.field, player, this.personalitiesIn([this.field.cells[player]]));
  }

  predict(player: Pose): void {
    if (this.field.tiles.length > 1) this.filter.predict(ghostTransition(this.field.maze, player));
  }

  update(likelihoods: Float64Array): void {
    this.filter.update(likelihoods);
  }

  /** The chance of each personality. */
  personalities(): number[] {
    return this.personalitiesIn(this.field.tiles.keys());
  }

  /** The chance that the ghost is in a cell and leaves it in the direction `way`. */
  chanceOfLeaving(cell: Cell, way: Direction, player: Pose): number {
    let chance = 0;
    for (let state = cell * STATES_PER_CELL; state < (cell + 1) * STATES_PER_CELL; state++) {
      const there = this.filter.chanceOf(state);
      if (there > 0) chance += there * chanceOfWay(this.field.maze, ghostOfState(this.field, state), player, way);
    }
    return chance;
  }

  /** Draws a ghost from the filter's belief. */
  sample(random: Random): HiddenGhost {
    const cell = sampleIndex(this.belief, random);
    const first = cell * STATES_PER_CELL;
    const chances = Array.from({ length: STATES_PER_CELL }, (_, state) => this.filter.chanceOf(first + state));
    return ghostOfState(this.field, first + sampleIndex(chances, random));
  }

  clone(): ExactTracker {
    return new ExactTracker(this.field, this.filter.clone());
  }

  private personalitiesIn(cells: Iterable<Cell>): number[] {
    const chances = PERSONALITIES.map(() => 0);
    for (const cell of cells) {
      for (let personality = 0; personality < chances.length; personality++) {
        for (const heading of DIRECTIONS) {
          chances[personality] += this.filter.chanceOf(stateOf(cell, personality, heading));
        }
      }
    }
    return chances;
  }
}

function filterAfterPlacing(field: Field, player: Tile, personalities: readonly number[]): PlaceFilter {
  // The ghost may be in any of the `cells`. `shares` has the chances of a cell's states, which are alike in them all.
  const { cells, shares } = placement(field, player, personalities);
  return PlaceFilter.alikeIn(cells, field.tiles.length, shares);
}
