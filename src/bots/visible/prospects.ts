/** What a Classroom position promises beyond its score, in points: the judgment at the edge of the search. */
import { directionOf, STEP_X, STEP_Y } from "../../core/directions.ts";
import { DOT, type Maze, PELLET } from "../../core/maze.ts";
import { clamp, type Tile } from "../../core/tiles.ts";
import type { ClassroomGhost } from "../../games/classroom/view.ts";
import type { Reach, Surroundings } from "./surroundings.ts";
import { tileOf } from "./terrain.ts";

export const W = {
  prey: 77,
  preyG: 0.035,
  near: 45,
  nearG: 0.3,
  reach: 1.2,
  slack: 9.5,
  fear: 830,
  fearG: 0.42,
  room: 350,
  roomG: 0.16,
  pellet: 34,
  ppull: 33,
  ppullG: 0.1,
  pp: 0.65,
  cap: 8,
  death: 1800,
  winOff: 300,
  patience: 70,
  budget: 100,
  eager: 0.01,
  far: 12,
  floor: 0.1,
};

/** What stays the same throughout one search, and the food, which the search keeps up to date as it goes. */
export interface Outlook {
  readonly maze: Maze;
  readonly surroundings: Surroundings;
  readonly food: Uint8Array;
  readonly stepsToDot: (from: Tile) => number;
  readonly patience: number;
}

export function prospects(
  outlook: Outlook,
  player: Tile,
  ghosts: readonly ClassroomGhost[],
  hasEaten: boolean,
): number {
  const { food, surroundings, patience } = outlook;
  const reach = surroundings.reach(player, null);
  const toDot = hasEaten ? Math.min(W.cap, stepsToNearest(reach, food, DOT)) : outlook.stepsToDot(player);
  const anyScared = ghosts.some(({ scaredMoves }) => scaredMoves > 0);
  const pellet = ghosts.length
    ? (patience * W.ppull * (anyScared ? W.pp : 1)) / (1 + W.ppullG * stepsToNearest(reach, food, PELLET))
    : 0;
  return (
    pellet -
    toDot +
    hunting(outlook.maze, reach, ghosts) -
    (W.floor + (1 - W.floor) * patience) * danger(outlook, player, ghosts)
  );
}

function hunting(maze: Maze, reach: Reach, ghosts: readonly ClassroomGhost[]): number {
  let total = 0;
  let nearest = 0;
  for (const ghost of ghosts) {
    const index = ghost.scaredMoves > 0 ? reach.tiles.indexOf(tileAhead(maze, ghost)) : -1;
    if (index < 0) continue;
    const steps = reach.steps[index];
    const inTime = clamp((ghost.scaredMoves - W.reach * steps) / W.slack, 0, 1);
    total += (inTime * W.prey) / (1 + W.preyG * steps);
    nearest = Math.max(nearest, (inTime * W.near) / (1 + W.nearG * steps));
  }
  return total + nearest;
}

function danger({ maze, surroundings, food }: Outlook, player: Tile, ghosts: readonly ClassroomGhost[]): number {
  const threats = ghosts
    .filter((g) => g.scaredMoves < 15)
    .map((ghost) => ({
      reach: surroundings.reach(tileAhead(maze, ghost), ghost.hasHeading ? directionOf(ghost.heading) : null),
      scaredMoves: ghost.scaredMoves,
    }));
  const room = threats.length ? surroundings.room(player, threats) : null;
  if (!room) return 0;
  const { tiles, depth } = room;
  if (tiles.some((tile) => food[tile] === PELLET)) return 0;
  return W.fear * Math.exp(-W.fearG * depth) + W.room * Math.exp(-W.roomG * tiles.length);
}

function stepsToNearest({ tiles, steps }: Reach, food: Uint8Array, kind: number): number {
  return steps[tiles.findIndex((tile) => food[tile] === kind)] ?? Number.POSITIVE_INFINITY;
}

/** A ghost between two tiles counts as on the one that it is bound for. */
function tileAhead(maze: Maze, { x, y, heading }: ClassroomGhost): Tile {
  const way = directionOf(heading);
  return tileOf(maze, { x: x + STEP_X[way] / 4, y: y + STEP_Y[way] / 4 });
}
