/**
 * Gathers what Capture's expert bot knows at one move, for the code that chooses the move. Two teams have two runners
 * each, and a runner's seat is its number, from 0 to 3. Rivals are often out of sight, so each comes with a few tiles
 * on which it is likely to be.
 */
import type { Tile } from "../../core/tiles.ts";
import type { CaptureObservation, SeenRunner } from "../../games/capture/view.ts";
import { indexInTeam, otherTeam, RUNNERS, seatsOfTeam, teamOfSeat } from "../../maze/teams.ts";
import type { MazeTables } from "./maze-tables.ts";

export interface OwnRunner extends SeenRunner {
  readonly seat: number;
  readonly tile: Tile;
}

export interface Rival extends SeenRunner {
  readonly seat: number;
  /**
   * A few equally likely tiles that stand for the whole belief about where the rival is, with the nearest to `me`
   * first. There is only one if the rival's tile is known.
   */
  readonly likelyTiles: readonly Tile[];
}

export interface Situation {
  readonly tables: MazeTables;
  /** The game's observation for this move. */
  readonly seen: CaptureObservation;
  readonly team: number;
  /** The moves that this runner has left, counting the current one. */
  readonly movesLeft: number;
  /** The runner that is to move. */
  readonly me: OwnRunner;
  /** The other runner of the same team. */
  readonly mate: OwnRunner;
  readonly rivals: readonly Rival[];
}

const LIKELY_TILES_PER_RIVAL = 3;

/** `beliefs` has each opponent's chance by tile: `beliefs[indexInTeam(seat)]`. */
export function situationOf(tables: MazeTables, seen: CaptureObservation, beliefs: readonly Float64Array[]): Situation {
  const team = teamOfSeat(seen.seat);
  const ownRunner = (seat: number): OwnRunner => {
    const runner = seen.runners[seat];
    return { ...runner, seat, tile: tables.tileOf(runner) as Tile };
  };
  const me = ownRunner(seen.seat);
  // The teams move in turn, so a teammate sits two seats on.
  const mate = ownRunner((seen.seat + 2) % RUNNERS);
  const rivals = seatsOfTeam(otherTeam(team)).map((seat) => ({
    ...seen.runners[seat],
    seat,
    likelyTiles: likelyTilesIn(tables, beliefs[indexInTeam(seat)], me.tile),
  }));
  return { tables, seen, team, movesLeft: Math.ceil(seen.ticksLeft / RUNNERS), me, mate, rivals };
}

/**
 * Orders the tiles by their distance from `here`, cuts the belief into equal shares, and takes the middle tile of each.
 */
function likelyTilesIn(tables: MazeTables, belief: Float64Array, here: Tile): Tile[] {
  const steps = tables.stepsTo(here);
  const possible = tables.tiles.filter((tile) => belief[tile] > 0).sort((a, b) => steps[a] - steps[b]);
  if (possible.length === 1) return possible;
  const likelyTiles: Tile[] = [];
  let chanceSoFar = 0;
  for (const tile of possible) {
    chanceSoFar += belief[tile];
    while (likelyTiles.length + 0.5 < chanceSoFar * LIKELY_TILES_PER_RIVAL) likelyTiles.push(tile);
  }
  return likelyTiles;
}

/** The mean of a measure, such as a distance, over the tiles on which a rival is likely to be. */
export function meanOverTiles({ likelyTiles }: Rival, measure: (likelyTile: Tile) => number): number {
  let sum = 0;
  for (const likelyTile of likelyTiles) sum += measure(likelyTile);
  return sum / likelyTiles.length;
}
