/**
 * A game's past, as a list that grows at its head and that clones share. A tick only notes what happened, which is
 * cheap. The filter reads the notes when somebody asks for beliefs.
 */
import type { Seat } from "../../core/seats.ts";
import type { Tile } from "../../core/tiles.ts";
import type { Sonar } from "./sensing.ts";

/** A team's chances by tile, for each opponent: `belief[indexInTeam(seat)]`. */
export type TeamBelief = readonly Float64Array[];

/** A set of seats, one bit each. */
export type SeatSet = number;

export interface Moment {
  /** The moment before, or null where a game, or a supposed position, begins. */
  readonly before: Moment | null;
  readonly tick: number;
  /** The seat that moves next, and whose `sonar` this is. */
  readonly seat: Seat;
  readonly sonar: Sonar;
  /** Each seat's tile at the end of the tick. */
  readonly tiles: readonly Tile[];
  readonly food: Uint8Array;
  /** The seats whose tile anybody can tell: they ate, were in a catch, or left a gap among spilled dots. */
  readonly exposed: SeatSet;
  /** What each team believed, once it has been worked out. */
  beliefs: (TeamBelief | undefined)[] | null;
}

/** A team whose beliefs are not filled in knows where everybody is at this moment. */
export function firstMoment(tick: number, seat: Seat, tiles: readonly Tile[], food: Uint8Array, sonar: Sonar): Moment {
  return { before: null, tick, seat, sonar, tiles, food, exposed: 0, beliefs: null };
}
