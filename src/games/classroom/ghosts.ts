/**
 * Chooses the ghosts' moves in the turn-based game Classroom. A random ghost draws uniformly among its ways
 * (directions). With the option `directional`, the draw favors the ways that lead nearest to the player, or farthest
 * while the ghost is scared. An `Aim` (a ghost's target and its reason) and a `Decision` (the ways that it weighed)
 * explain a choice in the app. They reach the app through a `Recorder`, which listens to the game: `openDecision`
 * starts a decision, and `fileDecision` hands it over.
 */
import {
  DIRECTIONS,
  type Direction,
  directionsIn,
  type Exits,
  hasExit,
  STEP_X,
  STEP_Y,
} from "../../core/directions.ts";
import { neighbor } from "../../core/maze.ts";
import type { Aim, Decision, Recorder } from "../../core/recorder.ts";
import { columnOf, manhattan, pointOf, rowOf } from "../../core/tiles.ts";
import { candidateFor, fileDecision, openDecision } from "../chase/decisions.ts";
import { onwardExits, steerAtRandom } from "../chase/steering.ts";
import type { ClassroomState, Ghost } from "./state.ts";

/**
 * The probability that a directional ghost draws among its best moves only. Otherwise it draws among all its moves.
 */
const BEST_SHARE = 0.8;

/**
 * The directions that a ghost may take, one bit each. A scared ghost that is halfway between two tiles must go on.
 * There are none only if the ghost is walled in.
 */
export function waysOpen({ maze }: ClassroomState, ghost: Ghost): Exits {
  if (ghost.halfway) return 1 << ghost.heading;
  const exits = maze.exits[ghost.tile];
  return ghost.hasHeading ? onwardExits(exits, ghost.heading) : exits;
}

/** The probability of each open way, in the order of `directionsIn`. */
export function wayProbabilities(state: ClassroomState, ghost: Ghost, open: Exits): number[] {
  const ways = directionsIn(open);
  const best = state.directional && ways.length > 1 ? bestWays(state, ghost, open) : open;
  if (best === open) return ways.map(() => 1 / ways.length);
  const bonus = BEST_SHARE / directionsIn(best).length;
  return ways.map((way) => (1 - BEST_SHARE) / ways.length + (hasExit(best, way) ? bonus : 0));
}

export function chooseDirection(state: ClassroomState, index: number, open: Exits, recorder?: Recorder): Direction {
  const ghost = state.ghosts[index];
  const ways = directionsIn(open);
  const decision = recorder?.decision && !ghost.halfway ? explainChoice(state, index, open) : undefined;
  let direction = ways[0];
  if (ways.length > 1) {
    const purposeful = state.directional && state.random.next() < BEST_SHARE;
    direction = steerAtRandom(state.random, purposeful ? bestWays(state, ghost, open) : open);
  }
  fileDecision(recorder, decision, direction);
  return direction;
}

export function describeAim(state: ClassroomState, ghost: Ghost): Aim {
  if (waysOpen(state, ghost) === 0) return { target: null, reason: "is walled in", marks: [] };
  if (!state.directional) return { target: null, reason: "has no target, and picks at random", marks: [] };
  const wish = ghost.scaredMoves > 0 ? "is scared, and favors the step farthest from" : "favors the step nearest to";
  return { target: pointOf(state.maze, state.player), reason: `${wish} you`, marks: [] };
}

function bestWays(state: ClassroomState, ghost: Ghost, open: Exits): Exits {
  const sign = ghost.scaredMoves > 0 ? -1 : 1;
  let best = 0;
  let lowest = Number.POSITIVE_INFINITY;
  for (const way of directionsIn(open)) {
    const cost = sign * distanceAfter(state, ghost, way);
    if (cost < lowest) best = 0;
    if (cost <= lowest) {
      best |= 1 << way;
      lowest = cost;
    }
  }
  return best;
}

/** The Manhattan distance to the player from where a move ends: half a tile on, for a scared ghost. */
function distanceAfter({ maze, player }: ClassroomState, ghost: Ghost, way: Direction): number {
  const scared = ghost.scaredMoves > 0;
  const tile = scared ? ghost.tile : neighbor(maze, ghost.tile, way);
  const beyond = scared ? 0.5 : 0;
  return manhattan(
    columnOf(maze, tile) + beyond * STEP_X[way] - columnOf(maze, player),
    rowOf(maze, tile) + beyond * STEP_Y[way] - rowOf(maze, player),
  );
}

function explainChoice(state: ClassroomState, index: number, open: Exits): Decision {
  const ghost = state.ghosts[index];
  const choicePoint = { tick: state.tick, ghost: index, tile: ghost.tile, heading: ghost.heading, allowed: open };
  const decision = { ...openDecision(state.maze, DIRECTIONS, choicePoint), aim: describeAim(state, ghost) };
  const probabilities = wayProbabilities(state, ghost, open);
  directionsIn(open).forEach((way, rank) => {
    const candidate = candidateFor(decision, way);
    candidate.probability = probabilities[rank];
    if (state.directional) candidate.score = distanceAfter(state, ghost, way);
  });
  if (state.directional) decision.measure = "manhattan";
  return decision;
}
