/**
 * Tracks one unseen ghost of the game Hunt by its place alone. Compared with exact.ts, it shows what is gained by
 * knowing how ghosts steer. A cell is the index of a tile in the field, the list of tiles that a ghost can be on.
 * tracker.ts explains the methods.
 */
import { DIRECTIONS, type Direction, directionsIn, hasExit } from "../../../core/directions.ts";
import type { Tile } from "../../../core/tiles.ts";
import { PlaceFilter } from "../../../inference/place-filter.ts";
import type { Cell, Field } from "../field.ts";
import { hidingPlaces } from "../motion.ts";
import type { Forecaster } from "./tracker.ts";

/**
 * A filter that takes the ghost to walk at random, the way back included. Hunt's ghosts do not, so this is a baseline.
 */
export class RandomWalkTracker implements Forecaster {
  private readonly field: Field;
  private filter: PlaceFilter;

  constructor(field: Field) {
    this.field = field;
    this.filter = filterAfterPlacing(field, field.maze.player);
  }

  get belief(): Float64Array {
    return this.filter.belief;
  }

  ruleOut(cell: Cell): void {
    this.filter.ruleOut(cell);
  }

  /** The ghost met the player, so it is placed anew at random. */
  touched(player: Tile): void {
    this.filter = filterAfterPlacing(this.field, player);
  }

  predict(): void {
    // `next` has four entries for each cell: the cell to which a step in each direction leads.
    const { tiles, next } = this.field;
    if (tiles.length === 1) return;
    // The filter holds a cell's chance before the move as a product, `mass` times `weight`. The chances after the move
    // go into `states`, and their sums by cell into `places`. Here a cell has one state, so the two are equal.
    this.filter.predict(({ mass, weight }, { states, places }) => {
      states.fill(0);
      for (let cell = 0; cell < tiles.length; cell++) {
        for (const way of DIRECTIONS) {
          const chance = this.chanceOfWay(cell, way);
          if (chance > 0) states[next[cell * 4 + way]] += mass[cell] * weight[cell] * chance;
        }
      }
      places.set(states);
    });
  }

  update(likelihoods: Float64Array): void {
    this.filter.update(likelihoods);
  }

  chanceOfLeaving(cell: Cell, way: Direction): number {
    return this.belief[cell] * this.chanceOfWay(cell, way);
  }

  private chanceOfWay(cell: Cell, way: Direction): number {
    const exits = this.field.maze.exits[this.field.tiles[cell]];
    return hasExit(exits, way) ? 1 / directionsIn(exits).length : 0;
  }
}

/** A filter for a ghost that has just been placed at random, on any of the tiles where it may hide from the player. */
function filterAfterPlacing(field: Field, player: Tile): PlaceFilter {
  const places = hidingPlaces(field, player);
  const prior = new Float64Array(field.tiles.length);
  for (const tile of places) prior[field.cells[tile]] = 1 / places.length;
  return new PlaceFilter(prior);
}
