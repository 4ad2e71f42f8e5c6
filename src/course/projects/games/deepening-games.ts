/** Endless games for iterative deepening, their true values, and what it costs to search them. */
import { Random } from "../../../core/random.ts";
import { clamp } from "../../../core/tiles.ts";
import { times } from "../grids.ts";
import type { Seeded } from "../question.ts";
import type { Rope } from "./rope.ts";

export interface DeepeningGame extends Seeded {
  /** How many places the rope can be in. */
  readonly places: number;
  /** How many moves each position has. */
  readonly moves: number;
}

/** A pull moves the rope by a few places. An estimate follows the place, so a shallow search tells of a deeper one. */
export function ropeOf({ seed, places, moves }: DeepeningGame): Rope {
  const random = Random.seeded(seed, "homework");
  const middle = Math.floor(places / 2);
  const longestPull = Math.max(2, Math.floor(places / 8));
  // The list starts in the middle and wraps round, so that the start comes first.
  const indexOf = (place: number, agent: number): number => 2 * ((place - middle + places) % places) + agent;
  return times(2 * places, (index) => {
    const agent = index % 2;
    const place = (Math.floor(index / 2) + middle) % places;
    const pulls = times(moves, () => random.below(2 * longestPull + 1) - longestPull);
    const next = pulls.map((pull) => indexOf(clamp(place + pull, 0, places - 1), 1 - agent));
    return { agent, status: "playing", estimate: 10 * (place - middle) + random.below(10), next };
  });
}

/** The minimax value of each of the start's moves, when the search is so many moves deep. */
export function moveValues(rope: Rope, plies: number): number[] {
  let values = rope.map(({ estimate }) => estimate as number);
  for (let ply = 1; ply < plies; ply++) {
    const below = values;
    values = rope.map(({ agent, next }) => (agent === 0 ? Math.max : Math.min)(...next.map((index) => below[index])));
  }
  return rope[0].next.map((index) => values[index]);
}

export type MoveOrder = "as-listed" | "reversed" | "best-first";

/** The positions that alpha-beta makes at each depth, from 1 round up. "best-first" remembers the search before. */
export function searchCosts(rope: Rope, rounds: number, order: MoveOrder): number[] {
  const bestMoves = new Map<string, number>();
  let cost = 0;
  /** The value is for the agent that is to move, and `alpha` is the least that it is sure of. */
  function search(index: number, plies: number, line: string, alpha: number, beta: number): number {
    const { estimate, next } = rope[index];
    if (plies === 0) return estimate as number;
    const moves = [...next.keys()];
    if (order === "reversed") moves.reverse();
    const favorite = bestMoves.get(line);
    if (favorite !== undefined) moves.unshift(...moves.splice(favorite, 1));
    let best = Number.NEGATIVE_INFINITY;
    for (const move of moves) {
      cost++;
      const value = -search(next[move], plies - 1, line + move, -beta, -Math.max(alpha, best));
      if (value > best && order === "best-first") bestMoves.set(line, move);
      best = Math.max(best, value);
      if (best >= beta) break;
    }
    return best;
  }
  return times(rounds, (done) => {
    cost = 0;
    search(0, 2 * (done + 1), "", Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY);
    return cost;
  });
}
