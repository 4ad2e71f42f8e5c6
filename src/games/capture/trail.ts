/**
 * Records the history of a game of Capture, as a linked list that grows at its head and that clones share. Two teams of
 * two figures play it in a maze, and a tick is one figure's move. Each tick only notes what happened, which is cheap.
 * The Bayes filter in beliefs.ts reads the notes when somebody asks where the hidden opponents may be. A seat is the
 * number of one of the four figures.
 */
import type { Seat } from "../../core/seats.ts";
import type { Tile } from "../../core/tiles.ts";
import type { Sonar } from "./sensing.ts";

/** A team's chances by tile, for each opponent: `belief[indexInTeam(seat)]`. */
export type TeamBelief = readonly Float64Array[];

/** A set of seats, one bit each. */
export type SeatSet = number;

/** What was true at the end of one tick. */
export interface TickRecord {
  /** The record of the tick before, or null where a game, or a position that a bot supposes, begins. */
  readonly before: TickRecord | null;
  readonly tick: number;
  /** The seat that moves next. */
  readonly seat: Seat;
  /** That seat's noisy distance to each opponent. */
  readonly sonar: Sonar;
  /** Each seat's tile at the end of the tick. */
  readonly tiles: readonly Tile[];
  /** What lies on each tile: a dot, a pellet or nothing. */
  readonly food: Uint8Array;
  /**
   * The seats whose tile anybody can tell: they ate, were in a catch, or stood where a dot would have landed when a
   * caught figure dropped its dots.
   */
  readonly exposed: SeatSet;
  /** What each team believed, once it has been worked out. */
  beliefs: (TeamBelief | undefined)[] | null;
}

/** Starts a history. A team whose beliefs are not filled in afterward knows where everybody is at this tick. */
export function firstRecord(
  tick: number,
  seat: Seat,
  tiles: readonly Tile[],
  food: Uint8Array,
  sonar: Sonar,
): TickRecord {
  return { before: null, tick, seat, sonar, tiles, food, exposed: 0, beliefs: null };
}
