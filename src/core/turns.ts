/** Agent 0 is the player, and agent i + 1 is ghost i. */
export const PLAYER = 0;

/** A tick taken apart, in a game whose agents move one at a time. Its `step` is made of these very moves. */
export interface Turns<State, Action> {
  agents(state: State): number;
  /** Never empty. The list is shared. */
  moves(state: State, agent: number): readonly Action[];
  /** How likely a ghost is to make each of its `moves`. */
  probabilities(state: State, agent: number): number[];
  /** Makes one of an agent's `moves`, in place. */
  move(state: State, agent: number, move: Action): void;
}
