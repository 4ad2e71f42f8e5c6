/** What the expert knows at one move, in tiles. */
import type { Tile } from "../../core/tiles.ts";
import type { CaptureObservation, SeenRunner } from "../../games/capture/view.ts";
import { indexInTeam, otherTeam, RUNNERS, seatsOfTeam, teamOfSeat } from "../../maze/teams.ts";
import type { Ground } from "./ground.ts";

export interface Friend extends SeenRunner {
  readonly seat: number;
  readonly tile: Tile;
}

export interface Rival extends SeenRunner {
  readonly seat: number;
  /** Equally likely tiles that stand for the whole belief, nearest first. There is one if its tile is known. */
  readonly places: readonly Tile[];
}

export interface Situation {
  readonly ground: Ground;
  readonly seen: CaptureObservation;
  readonly team: number;
  /** The moves that this runner has left, counting the current one. */
  readonly movesLeft: number;
  readonly me: Friend;
  readonly mate: Friend;
  readonly rivals: readonly Rival[];
}

const PLACES = 3;

/** `beliefs` has each opponent's chance by tile: `beliefs[indexInTeam(seat)]`. */
export function situationOf(ground: Ground, seen: CaptureObservation, beliefs: readonly Float64Array[]): Situation {
  const team = teamOfSeat(seen.seat);
  const [me, mate] = [seen.seat, seen.seat ^ 2].map((seat) => {
    const runner = seen.runners[seat];
    return { ...runner, seat, tile: ground.tileOf(runner) as Tile };
  });
  const rivals = seatsOfTeam(otherTeam(team)).map((seat) => ({
    ...seen.runners[seat],
    seat,
    places: placesIn(ground, beliefs[indexInTeam(seat)], me.tile),
  }));
  return { ground, seen, team, movesLeft: Math.ceil(seen.ticksLeft / RUNNERS), me, mate, rivals };
}

/** Cuts a belief into equal shares by distance, and takes the middle tile of each. */
function placesIn(ground: Ground, belief: Float64Array, here: Tile): Tile[] {
  const steps = ground.stepsTo(here);
  const possible = ground.tiles.filter((tile) => belief[tile] > 0).sort((a, b) => steps[a] - steps[b]);
  if (possible.length === 1) return possible;
  const places: Tile[] = [];
  let passed = 0;
  for (const tile of possible) {
    passed += belief[tile];
    while (places.length + 0.5 < passed * PLACES) places.push(tile);
  }
  return places;
}

/** The mean over a rival's places. */
export function expected({ places }: Rival, measure: (place: Tile) => number): number {
  let sum = 0;
  for (const place of places) sum += measure(place);
  return sum / places.length;
}
