/** The four directions of movement in a maze, as numbers (`Direction`), as names (`Heading`) and as sets (`Exits`). */

/** Inside the engine a direction is a small integer, so that it can index tables and name a bit. */
export type Direction = 0 | 1 | 2 | 3;
export const UP = 0;
export const DOWN = 1;
export const LEFT = 2;
export const RIGHT = 3;
export const DIRECTIONS: readonly Direction[] = [UP, DOWN, LEFT, RIGHT];

/** Outside the engine a direction goes by its name. */
export type Heading = "up" | "down" | "left" | "right";
export const HEADINGS: readonly Heading[] = ["up", "down", "left", "right"];

/** By direction, how one step changes x and y. The y axis points down. */
export const STEP_X: readonly number[] = [0, 0, -1, 1];
export const STEP_Y: readonly number[] = [-1, 1, 0, 0];

export function opposite(direction: Direction): Direction {
  // Opposite directions differ only in their lowest bit.
  return (direction ^ 1) as Direction;
}

const DIRECTION_BY_FIRST_LETTER = new Uint8Array(128);
for (const direction of DIRECTIONS) DIRECTION_BY_FIRST_LETTER[HEADINGS[direction].charCodeAt(0)] = direction;

/** This uses a table, because a processor cannot predict which of a chain of comparisons a random move will match. */
export function directionOf(heading: Heading): Direction {
  return DIRECTION_BY_FIRST_LETTER[heading.charCodeAt(0)] as Direction;
}

/** A heading in any letter case, or null for anything else. */
export function readHeading(value: unknown): Heading | null {
  const name = typeof value === "string" ? value.trim().toLowerCase() : "";
  return HEADINGS.find((heading) => heading === name) ?? null;
}

/** A set of directions, one bit each, such as the ways that lead out of a tile. */
export type Exits = number;

export function hasExit(exits: Exits, direction: Direction): boolean {
  return (exits & (1 << direction)) !== 0;
}

export function withoutExit(exits: Exits, direction: Direction): Exits {
  return exits & ~(1 << direction);
}

// There are only sixteen sets, so listing one never allocates.
const DIRECTION_LISTS = Array.from({ length: 16 }, (_, exits) => DIRECTIONS.filter((way) => hasExit(exits, way)));
const HEADING_LISTS = DIRECTION_LISTS.map((list) => list.map((direction) => HEADINGS[direction]));

export function directionsIn(exits: Exits): readonly Direction[] {
  return DIRECTION_LISTS[exits];
}

/** The list is shared: copy it before handing it to code that might change it. */
export function headingsIn(exits: Exits): readonly Heading[] {
  return HEADING_LISTS[exits];
}
