/**
 * Describes who plays a game, whose turn it is and how each team stands, so that shared code can treat one-player games
 * and team games such as Capture alike.
 */
import type { Status } from "./status.ts";

/** A place at a game, counted from 0. A person or a bot sits in each. */
export type Seat = number;

/** Who plays a game. Seats take turns: a tick takes at most one action, that of the seat that is due. */
export interface Seats<State> {
  readonly count: number;
  /** Seat s plays for team s % teams. A team wins or loses as one, and one bot plays all its seats. */
  readonly teams: number;
  /** The seat whose turn it is. */
  due(state: State): Seat;
  /** The state's own status and score are seat 0's. */
  statusFor(state: State, seat: Seat): Status;
  scoreFor(state: State, seat: Seat): number;
}

interface Scored {
  readonly status: Status;
  readonly score: number;
}

const ONE_SEAT: Seats<Scored> = {
  count: 1,
  teams: 1,
  due: () => 0,
  statusFor: ({ status }) => status,
  scoreFor: ({ score }) => score,
};

export function seatsOf<State extends Scored>(game: { readonly seats?: Seats<State> }): Seats<State> {
  return game.seats ?? ONE_SEAT;
}

/** Builds the `Seats` of a game of two teams, whose state has one score: the first team's lead. */
export function twoTeams<State extends Scored>(count: number, due: (state: State) => Seat): Seats<State> {
  const opposite = { playing: "playing", won: "lost", lost: "won", drawn: "drawn" } as const;
  return {
    count,
    teams: 2,
    due,
    statusFor: ({ status }, seat) => (seat % 2 === 0 ? status : opposite[status]),
    // Not -score, which would make a level game's 0 into -0.
    scoreFor: ({ score }, seat) => (seat % 2 === 0 ? score : 0 - score),
  };
}
