/** Sight and sonar: the two ways in which a team learns where its opponents are. */

import type { Random } from "../../core/random.ts";
import type { Seat } from "../../core/seats.ts";
import { columnOf, manhattan, rowOf, type Size, type Tile } from "../../core/tiles.ts";
import { rivalTeamOf } from "../../maze/teams.ts";

export const SIGHT = 5;
/** The most by which a reading is off. Every error up to it is equally likely. */
export const SONAR_NOISE = 6;

/** A reading of each opponent: `sonar[indexInTeam(seat)]`. */
export type Sonar = readonly [number, number];

export function apart(size: Size, a: Tile, b: Tile): number {
  return manhattan(columnOf(size, a) - columnOf(size, b), rowOf(size, a) - rowOf(size, b));
}

/** Whether a team sees a tile, given the tile of each seat. */
export function inSight(size: Size, tiles: readonly Tile[], team: number, tile: Tile): boolean {
  return apart(size, tiles[team], tile) <= SIGHT || apart(size, tiles[team + 2], tile) <= SIGHT;
}

export function readSonar(size: Size, tiles: readonly Tile[], seat: Seat, random: Random): Sonar {
  const rival = rivalTeamOf(seat);
  return [
    noisy(apart(size, tiles[seat], tiles[rival]), random),
    noisy(apart(size, tiles[seat], tiles[rival + 2]), random),
  ];
}

function noisy(distance: number, random: Random): number {
  return distance + random.below(2 * SONAR_NOISE + 1) - SONAR_NOISE;
}

export function fitsReading(distance: number, reading: number): boolean {
  return Math.abs(reading - distance) <= SONAR_NOISE;
}
