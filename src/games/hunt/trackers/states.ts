/** A ghost's hidden state as one number: its cell, then two bits of personality, then two of heading. */
import type { Direction } from "../../../core/directions.ts";
import type { Tile } from "../../../core/tiles.ts";
import { sum } from "../../../inference/distribution.ts";
import type { Cell, Field } from "../field.ts";
import { type Haunt, hidingPlaces, PERSONALITIES } from "../motion.ts";

export const STATES_PER_CELL = 16;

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

export function hauntOfState({ tiles }: Field, state: number): Haunt {
  return { tile: tiles[cellOfState(state)], personality: personalityOfState(state), heading: (state & 3) as Direction };
}

/** The chance of each state for a ghost that has just been placed, given a weight for each personality. */
export function placedAnew(field: Field, player: Tile, personalities: readonly number[]): Float64Array {
  const places = hidingPlaces(field, player);
  const inEachPlace = new Float64Array(STATES_PER_CELL).map((_, state) => personalities[personalityOfState(state)]);
  const total = sum(inEachPlace) * places.length;
  const shares = inEachPlace.map((weight) => weight / total);
  const chances = new Float64Array(field.tiles.length * STATES_PER_CELL);
  for (const tile of places) chances.set(shares, field.cells[tile] * STATES_PER_CELL);
  return chances;
}
