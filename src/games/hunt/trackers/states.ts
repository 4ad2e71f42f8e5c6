/**
 * Packs the hidden state of a ghost in the game Hunt into one number, for the filters that track it: its cell, then two
 * bits of personality (its rule of steering), then two of heading. A cell is the index of a tile in the field, the list
 * of tiles that a ghost can be on.
 */
import type { Direction } from "../../../core/directions.ts";
import type { Tile } from "../../../core/tiles.ts";
import { sum } from "../../../inference/distribution.ts";
import type { Cell, Field } from "../field.ts";
import { type HiddenGhost, hidingPlaces, PERSONALITIES } from "../motion.ts";

export const STATES_PER_CELL = 16;

/** The uniform prior over the personalities. */
export const ANY_PERSONALITY: readonly number[] = PERSONALITIES.map(() => 1 / PERSONALITIES.length);

export function stateOf(cell: Cell, personality: number, heading: Direction): number {
  return (cell << 4) | (personality << 2) | heading;
}

export function cellOfState(state: number): Cell {
  return state >> 4;
}

export function personalityOfState(state: number): number {
  return (state >> 2) & 3;
}

export function ghostOfState({ tiles }: Field, state: number): HiddenGhost {
  return { tile: tiles[cellOfState(state)], personality: personalityOfState(state), heading: (state & 3) as Direction };
}

/** Where a ghost that has just been placed may be, and the chances of the states in each of those cells. */
export function placement(
  field: Field,
  player: Tile,
  personalities: readonly number[],
): { cells: Int32Array; shares: Float64Array } {
  const cells = hidingPlaces(field, player).map((tile) => field.cells[tile]);
  const inEachCell = new Float64Array(STATES_PER_CELL).map((_, state) => personalities[personalityOfState(state)]);
  const total = sum(inEachCell) * cells.length;
  return { cells, shares: inEachCell.map((weight) => weight / total) };
}

/** The chance of each state for a ghost that has just been placed, given a weight for each personality. */
export function placedAnew(field: Field, player: Tile, personalities: readonly number[]): Float64Array {
  const { cells, shares } = placement(field, player, personalities);
  const chances = new Float64Array(field.tiles.length * STATES_PER_CELL);
  for (const cell of cells) chances.set(shares, cell * STATES_PER_CELL);
  return chances;
}
