/**
 * Defines the tug of war, an abstract game for two on which the Games programming project tests iterative deepening and
 * Monte Carlo tree search. The player and one ghost pull a rope in turn. Many sequences of moves lead to the same
 * position, so a graph of a few hundred positions stands for a tree of millions. The student's code cannot tell, as
 * each successor is a new object.
 */
import type { Status } from "../../../core/game.ts";
import { lookupTable, storedArgument } from "../calls.ts";

export const MOVE_NAMES = ["a", "b", "c", "d"];

export interface GraphPosition {
  /** Whose turn it is: 0 for the player, and 1 for the ghost. */
  readonly agent: number;
  readonly status: Status;
  /** What the position's `evaluate` returns to the student. It is absent in a game that must be played to its end. */
  readonly estimate?: number;
  /** For each move, the index of the position that it leads to. */
  readonly next: readonly number[];
}

/** All the positions of one game. The first is the start. */
export type GameGraph = readonly GraphPosition[];

/**
 * Prepares a game to be sent to the student's code. `store` holds all the positions, `storedArgument` refers to one of
 * them, and a `lookupTable` becomes a function that looks up its result. `start` is the argument to pass. Calls of
 * `successor` are logged, and so can be counted, in the positions that `isLogged` accepts.
 */
export function graphForStudent(
  graph: GameGraph,
  isLogged: (position: GraphPosition) => boolean,
): { readonly start: object; readonly store: Record<string, unknown> } {
  const positions = graph.map((position) => {
    const { agent, status, estimate, next } = position;
    const successors = next.map((index, move) => [MOVE_NAMES[move], storedArgument("positions", index)] as const);
    // A table with a label logs its calls. They are only counted, so any label will do.
    const logLabel = isLogged(position) ? 0 : undefined;
    const successor = lookupTable(successors, logLabel);
    // `evaluate` takes no argument, so its one key is empty.
    const evaluate = estimate === undefined ? undefined : lookupTable([["", estimate]]);
    return { agent, status, legal: MOVE_NAMES.slice(0, next.length), successor, ...(evaluate && { evaluate }) };
  });
  return { start: storedArgument("positions", 0), store: { positions } };
}
