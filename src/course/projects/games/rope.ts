/**
 * A tug of war between the player and one ghost, who pull in turn. Many lines of play lead to the same place, so a few
 * hundred positions stand for a tree of millions. The student cannot tell, as each successor is a new object.
 */
import type { Status } from "../../../core/game.ts";
import { stored, table } from "../calls.ts";

export const MOVES = ["a", "b", "c", "d"];

export interface RopePosition {
  /** 0 for the player, and 1 for the ghost. */
  readonly agent: number;
  readonly status: Status;
  /** What `evaluate` returns. A game that is only played to its end has none. */
  readonly estimate?: number;
  /** For each move, the index of the position that it leads to. */
  readonly next: readonly number[];
}

/** The first position is the start. */
export type Rope = readonly RopePosition[];

/** The student's first argument, and the `store` of its request. `isLogged` says whose moves are counted. */
export function ropeForStudent(
  rope: Rope,
  isLogged: (position: RopePosition) => boolean,
): { readonly start: object; readonly store: Record<string, unknown> } {
  const positions = rope.map((position) => {
    const { agent, status, estimate, next } = position;
    const successors = next.map((index, move) => [MOVES[move], stored("positions", index)] as const);
    const successor = table(successors, isLogged(position) ? 0 : undefined);
    const evaluate = estimate === undefined ? undefined : table([["", estimate]]);
    return { agent, status, legal: MOVES.slice(0, next.length), successor, ...(evaluate && { evaluate }) };
  });
  return { start: stored("positions", 0), store: { positions } };
}
