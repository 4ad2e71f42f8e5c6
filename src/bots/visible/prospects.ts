/**
 * What a Classroom position promises beyond its score, in points: the judgment at the edge of the search. The weights
 * were chosen by playing many games.
 */
import { directionOf, STEP_X, STEP_Y } from "../../core/directions.ts";
import { DOT, type Maze, PELLET } from "../../core/maze.ts";
import { clamp, type Tile } from "../../core/tiles.ts";
import type { ClassroomGhost } from "../../games/classroom/view.ts";
import { HORIZON, type Reach, type Surroundings } from "./surroundings.ts";
import { tileOf } from "./terrain.ts";

/** A thing's worth when it is right here, and the steps away at which half of that is left. */
interface Lure {
  readonly worth: number;
  readonly halfAt: number;
}

// Together these stay under the 200 that a ghost pays, or stalking it would look better than eating it.
const EACH_PREY: Lure = { worth: 105, halfAt: 22 };
const NEAREST_PREY: Lure = { worth: 45, halfAt: 3 };
const NEAREST_PELLET: Lure = { worth: 30, halfAt: 10 };
/**
 * The worth of an uneaten pellet, for each ghost. A pellet is eaten only when the ghosts are near enough to be worth
 * more than this.
 */
const KEPT_PELLET_WORTH = 60;
/**
 * This stays under the 10 that a dot pays, or the player would rather stay beside a dot than face the walk to the next.
 */
const LONGEST_WALK_CHARGED = 8;
const CORNERED_COST = 830;
const CRAMPED_COST = 350;

/** What a search knows besides the model. It keeps what has been eaten up to date along the line that it is on. */
export interface Outlook {
  readonly maze: Maze;
  readonly surroundings: Surroundings;
  readonly food: Uint8Array;
  pelletsLeft: number;
  /** The tick at which this line last ate a dot, if it has. */
  dotTick: number | null;
  /** The steps to the nearest dot, as the dots lay when the search began. */
  readonly stepsToDot: (from: Tile) => number;
  /**
   * Patience falls from 1 to 0 as turns pass with no points. That ends stand-offs: pellets are spent and risks are
   * taken.
   */
  readonly patience: number;
}

export function prospects(outlook: Outlook, player: Tile, ghosts: readonly ClassroomGhost[], tick: number): number {
  const { maze, food, patience } = outlook;
  const reach = outlook.surroundings.reach(player, null);
  const walk = walkToNextDot(outlook, reach, tick);
  if (ghosts.length === 0) return -walk;
  const pellets =
    KEPT_PELLET_WORTH * ghosts.length * outlook.pelletsLeft + pull(NEAREST_PELLET, stepsToNearest(reach, food, PELLET));
  const caution = 0.1 + 0.9 * patience;
  return hunting(maze, reach, ghosts) + patience * pellets - caution * danger(outlook, player, ghosts) - walk;
}

/** A step costs a point, so walking toward a dot changes nothing, and lines of unequal length compare fairly. */
function walkToNextDot({ food, dotTick, stepsToDot }: Outlook, reach: Reach, tick: number): number {
  if (dotTick === null) return stepsToDot(reach.tiles[0]);
  return Math.min(stepsToNearest(reach, food, DOT), LONGEST_WALK_CHARGED - (tick - dotTick));
}

function hunting(maze: Maze, reach: Reach, ghosts: readonly ClassroomGhost[]): number {
  let all = 0;
  let nearest = 0;
  for (const ghost of ghosts) {
    const index = ghost.scaredMoves > 0 ? reach.tiles.indexOf(tileAhead(maze, ghost)) : -1;
    if (index < 0) continue;
    const steps = reach.steps[index];
    // The ghost runs away meanwhile, so a catch is likely only with several moves to spare.
    const inTime = clamp((ghost.scaredMoves - 1.2 * steps) / 10, 0, 1);
    all += inTime * pull(EACH_PREY, steps);
    nearest = Math.max(nearest, inTime * pull(NEAREST_PREY, steps));
  }
  return all + nearest;
}

/** Sees a trap long before it closes, by how little room is left if every ghost takes its worst way. */
function danger({ maze, surroundings, food }: Outlook, player: Tile, ghosts: readonly ClassroomGhost[]): number {
  const threats = ghosts
    .filter(({ scaredMoves }) => scaredMoves <= HORIZON)
    .map((ghost) => ({
      reach: surroundings.reach(tileAhead(maze, ghost), ghost.hasHeading ? directionOf(ghost.heading) : null),
      scaredMoves: ghost.scaredMoves,
    }));
  const room = threats.length > 0 ? surroundings.room(player, threats) : null;
  if (!room || room.tiles.some((tile) => food[tile] === PELLET)) return 0;
  return CORNERED_COST * fade(0.66, room.depth) + CRAMPED_COST * fade(0.85, room.tiles.length);
}

/** A whole power by multiplying, as `**` may round differently from one JavaScript engine to the next. */
function fade(rate: number, times: number): number {
  let left = 1;
  for (let step = 0; step < times; step++) left *= rate;
  return left;
}

function pull({ worth, halfAt }: Lure, steps: number): number {
  return worth / (1 + steps / halfAt);
}

function stepsToNearest({ tiles, steps }: Reach, food: Uint8Array, kind: number): number {
  const index = tiles.findIndex((tile) => food[tile] === kind);
  return index < 0 ? Number.POSITIVE_INFINITY : steps[index];
}

/** A ghost between two tiles counts as on the one that it is bound for. */
function tileAhead(maze: Maze, { x, y, heading }: ClassroomGhost): Tile {
  const way = directionOf(heading);
  return tileOf(maze, { x: x + STEP_X[way] / 4, y: y + STEP_Y[way] / 4 });
}
