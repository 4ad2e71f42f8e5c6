/**
 * The evaluation function of the game Classroom's expert bot (expectimax.ts). Where the search stops, this estimates
 * how many more points a position promises: from scared ghosts to catch, pellets and dots, less the danger of being
 * trapped. A pellet scares the ghosts, so that the player can eat them for their next `scaredMoves` moves. A `Reach`
 * lists the tiles near someone, nearest first, with the steps to each. The weights were chosen by playing many games.
 */
import { directionOf, STEP_X, STEP_Y } from "../../core/directions.ts";
import { DOT, type Maze, PELLET } from "../../core/maze.ts";
import { clamp, type Tile } from "../../core/tiles.ts";
import type { ClassroomGhost } from "../../games/classroom/view.ts";
import { HORIZON_TURNS, type Reach, type Surroundings } from "./surroundings.ts";
import { tileOf } from "./terrain.ts";

/** A thing's worth when it is right here, and the steps away at which half of that is left. */
interface Attraction {
  readonly worth: number;
  readonly halvedAtSteps: number;
}

// Together these stay under the 200 that a ghost pays, or stalking it would look better than eating it.
const EACH_SCARED_GHOST: Attraction = { worth: 105, halvedAtSteps: 22 };
const NEAREST_SCARED_GHOST: Attraction = { worth: 45, halvedAtSteps: 3 };
const NEAREST_PELLET: Attraction = { worth: 30, halvedAtSteps: 10 };
/** The moves that a chase is taken to last, for each step between the player and a scared ghost. */
const CHASE_MOVES_PER_STEP = 1.2;
const SPARE_MOVES_FOR_SURE_CATCH = 10;
/**
 * The worth of an uneaten pellet, for each ghost. A pellet is eaten only when the ghosts are near enough to be worth
 * more than this.
 */
const KEPT_PELLET_WORTH = 60;
/**
 * After eating a dot, the walk to the next costs at most this many points. That is under the 10 that a dot pays, or the
 * player would rather stay beside a dot than eat it and face the walk.
 */
const MAX_WALK_COST = 8;
/** The cost of having no safe step left. It is multiplied by the fade for each step that the player can still run. */
const CORNERED_COST = 830;
const CORNERED_FADE = 0.66;
/** The cost of having no safe tile left. It is multiplied by the fade for each tile that the player can reach first. */
const CRAMPED_COST = 350;
const CRAMPED_FADE = 0.85;

/** What the search knows besides the game's state. The search updates the food as it follows a line of play. */
export interface SearchContext {
  readonly maze: Maze;
  readonly surroundings: Surroundings;
  readonly food: Uint8Array;
  pelletsLeft: number;
  /** The tick (turn) at which this line of play last ate a dot, if it has. */
  dotTick: number | null;
  /** The steps to the nearest dot, as the dots lay when the search began. */
  readonly stepsToDot: (from: Tile) => number;
  /**
   * Patience falls from 1 to 0 as turns pass with no points. That ends stand-offs: pellets are spent and risks are
   * taken.
   */
  readonly patience: number;
}

export function estimateFuturePoints(
  context: SearchContext,
  player: Tile,
  ghosts: readonly ClassroomGhost[],
  tick: number,
): number {
  const { maze, food, patience } = context;
  // The heading is null because the player, unlike a ghost, may turn back.
  const reach = context.surroundings.reach(player, null);
  const walk = walkToNextDot(context, reach, tick);
  if (ghosts.length === 0) return -walk;
  const pellets =
    KEPT_PELLET_WORTH * ghosts.length * context.pelletsLeft +
    worthAtDistance(NEAREST_PELLET, stepsToNearest(reach, food, PELLET));
  // Even with no patience left, a tenth of the danger counts.
  const caution = 0.1 + 0.9 * patience;
  const catches = worthOfScaredGhosts(maze, reach, ghosts);
  return catches + patience * pellets - caution * danger(context, player, ghosts) - walk;
}

/**
 * The points that the walk to the next dot will cost. The game charges a point for each step taken, and this charges
 * one for each step still to go. Their sum stays the same along the way, so long and short lines of play compare
 * fairly.
 */
function walkToNextDot({ food, dotTick, stepsToDot }: SearchContext, reach: Reach, tick: number): number {
  if (dotTick === null) return stepsToDot(reach.tiles[0]);
  return Math.min(stepsToNearest(reach, food, DOT), MAX_WALK_COST - (tick - dotTick));
}

/** The worth of the scared ghosts that the player may catch in time. */
function worthOfScaredGhosts(maze: Maze, reach: Reach, ghosts: readonly ClassroomGhost[]): number {
  let all = 0;
  let nearest = 0;
  for (const ghost of ghosts) {
    const index = ghost.scaredMoves > 0 ? reach.tiles.indexOf(tileAhead(maze, ghost)) : -1;
    if (index < 0) continue;
    const steps = reach.steps[index];
    // The ghost runs away meanwhile, so a catch is likely only with several moves to spare.
    const movesToSpare = ghost.scaredMoves - CHASE_MOVES_PER_STEP * steps;
    const inTime = clamp(movesToSpare / SPARE_MOVES_FOR_SURE_CATCH, 0, 1);
    all += inTime * worthAtDistance(EACH_SCARED_GHOST, steps);
    nearest = Math.max(nearest, inTime * worthAtDistance(NEAREST_SCARED_GHOST, steps));
  }
  return all + nearest;
}

/**
 * Sees a trap long before it closes, by how little room (tiles that the player can reach first) is left if every ghost
 * takes the way that is worst for the player. The room's `depth` is the steps to its farthest tile.
 */
function danger({ maze, surroundings, food }: SearchContext, player: Tile, ghosts: readonly ClassroomGhost[]): number {
  const threats = ghosts
    .filter(({ scaredMoves }) => scaredMoves <= HORIZON_TURNS)
    .map((ghost) => ({
      reach: surroundings.reach(tileAhead(maze, ghost), ghost.hasHeading ? directionOf(ghost.heading) : null),
      scaredMoves: ghost.scaredMoves,
    }));
  const room = threats.length > 0 ? surroundings.room(player, threats) : null;
  if (!room || room.tiles.some((tile) => food[tile] === PELLET)) return 0;
  return CORNERED_COST * power(CORNERED_FADE, room.depth) + CRAMPED_COST * power(CRAMPED_FADE, room.tiles.length);
}

/** A whole power by multiplying, as `**` may round differently from one JavaScript engine to the next. */
function power(base: number, exponent: number): number {
  let product = 1;
  for (let step = 0; step < exponent; step++) product *= base;
  return product;
}

function worthAtDistance({ worth, halvedAtSteps }: Attraction, steps: number): number {
  return worth / (1 + steps / halvedAtSteps);
}

function stepsToNearest({ tiles, steps }: Reach, food: Uint8Array, kind: number): number {
  const index = tiles.findIndex((tile) => food[tile] === kind);
  return index < 0 ? Number.POSITIVE_INFINITY : steps[index];
}

/** A ghost between two tiles counts as on the one that it is bound for. */
function tileAhead(maze: Maze, { x, y, heading }: ClassroomGhost): Tile {
  const way = directionOf(heading);
  // A quarter of a step forward makes a half-way position round to the tile ahead.
  return tileOf(maze, { x: x + STEP_X[way] / 4, y: y + STEP_Y[way] / 4 });
}
