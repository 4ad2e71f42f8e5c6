/**
 * Defines the two ways in which a team in the game Capture learns where its opponents are: sight, which is exact but
 * short, and sonar, which gives a noisy distance at any range. A seat is the number of a figure: team 0 has seats 0 and
 * 2, and team 1 has seats 1 and 3.
 */

import type { Random } from "../../core/random.ts";
import type { Seat } from "../../core/seats.ts";
import { columnOf, manhattan, rowOf, type Size, type Tile } from "../../core/tiles.ts";
import { rivalTeamOf } from "../../maze/teams.ts";

/** How far a figure sees, in tiles of Manhattan distance. */
export const SIGHT = 5;
/** The most tiles by which a sonar reading is off. Every error up to it is equally likely. */
export const SONAR_NOISE = 6;

/** A reading of each opponent: `sonar[indexInTeam(seat)]`. */
export type Sonar = readonly [number, number];

export function tileDistance(size: Size, a: Tile, b: Tile): number {
  return manhattan(columnOf(size, a) - columnOf(size, b), rowOf(size, a) - rowOf(size, b));
}

/** Whether a team sees a tile, given the tile of each seat. */
export function inSight(size: Size, tiles: readonly Tile[], team: number, tile: Tile): boolean {
  return tileDistance(size, tiles[team], tile) <= SIGHT || tileDistance(size, tiles[team + 2], tile) <= SIGHT;
}

export function readSonar(size: Size, tiles: readonly Tile[], seat: Seat, random: Random): Sonar {
  const rival = rivalTeamOf(seat);
  return [
    noisy(tileDistance(size, tiles[seat], tiles[rival]), random),
    noisy(tileDistance(size, tiles[seat], tiles[rival + 2]), random),
  ];
}

function noisy(distance: number, random: Random): number {
  return distance + random.below(2 * SONAR_NOISE + 1) - SONAR_NOISE;
}

export function fitsReading(distance: number, reading: number): boolean {
  return Math.abs(reading - distance) <= SONAR_NOISE;
}
