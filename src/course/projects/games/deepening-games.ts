/**
 * Makes the games on which the Games programming project tests iterative deepening, and works out their true values and
 * what it costs to search them. Each is a tug of war that never ends: the player (agent 0) and a ghost (agent 1) pull a
 * rope in turn. A ply is one move, and a round is one move by each.
 */
import { Random } from "../../../core/random.ts";
import { clamp } from "../../../core/tiles.ts";
import { times } from "../grids.ts";
import type { TestCase } from "../question.ts";
import type { GameGraph } from "./tug-of-war.ts";

export interface DeepeningGame extends TestCase {
  /** How many places the rope can be in. */
  readonly placeCount: number;
  /** How many moves each position has. */
  readonly moves: number;
}

/**
 * Builds a game's positions, one for each place of the rope and agent to move. A pull moves the rope by a few places. A
 * position's estimate (its evaluation) grows with the place, so a shallow search is a good guide to a deeper one.
 */
export function gameGraphOf({ seed, placeCount, moves }: DeepeningGame): GameGraph {
  // "homework" names the seed's stream of random numbers that the course's questions draw from.
  const random = Random.seeded(seed, "homework");
  const middle = Math.floor(placeCount / 2);
  const maxPull = Math.max(2, Math.floor(placeCount / 8));
  // The list starts in the middle and wraps round, so that the start comes first.
  const indexOf = (place: number, agent: number): number => 2 * ((place - middle + placeCount) % placeCount) + agent;
  return times(2 * placeCount, (index) => {
    const agent = index % 2;
    const place = (Math.floor(index / 2) + middle) % placeCount;
    const pulls = times(moves, () => random.below(2 * maxPull + 1) - maxPull);
    const next = pulls.map((pull) => indexOf(clamp(place + pull, 0, placeCount - 1), 1 - agent));
    return { agent, status: "playing", estimate: 10 * (place - middle) + random.below(10), next };
  });
}

/** The minimax value of each of the start's moves, in a search that is `plies` deep. */
export function moveValues(graph: GameGraph, plies: number): number[] {
  let values = graph.map(({ estimate }) => estimate as number);
  for (let ply = 1; ply < plies; ply++) {
    const below = values;
    values = graph.map(({ agent, next }) => {
      const childValues = next.map((index) => below[index]);
      return agent === 0 ? Math.max(...childValues) : Math.min(...childValues);
    });
  }
  return graph[0].next.map((index) => values[index]);
}

export type MoveOrder = "as-listed" | "reversed" | "best-first";

/**
 * How many positions alpha-beta generates at each depth, from 1 round up to `rounds`. With "best-first", each position
 * first tries the move that was best there in the search before.
 */
export function searchCosts(graph: GameGraph, rounds: number, order: MoveOrder): number[] {
  const bestMoves = new Map<string, number>();
  let cost = 0;
  /** Negamax: the value is for the agent that is to move. `movesSoFar` names the position's place in the tree. */
  function search(index: number, plies: number, movesSoFar: string, alpha: number, beta: number): number {
    const { estimate, next } = graph[index];
    if (plies === 0) return estimate as number;
    const moves = [...next.keys()];
    if (order === "reversed") moves.reverse();
    const previousBest = bestMoves.get(movesSoFar);
    if (previousBest !== undefined) moves.unshift(...moves.splice(previousBest, 1));
    let best = Number.NEGATIVE_INFINITY;
    for (const move of moves) {
      cost++;
      const value = -search(next[move], plies - 1, movesSoFar + move, -beta, -Math.max(alpha, best));
      if (value > best && order === "best-first") bestMoves.set(movesSoFar, move);
      best = Math.max(best, value);
      if (best >= beta) break;
    }
    return best;
  }
  return times(rounds, (roundsDone) => {
    cost = 0;
    search(0, 2 * (roundsDone + 1), "", Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY);
    return cost;
  });
}
