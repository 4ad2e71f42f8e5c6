import { DIRECTIONS } from "../../core/directions.ts";
import { DOOR, FIELD, type Maze, neighbor, oncePerMaze, PEN } from "../../core/maze.ts";
import type { Aim } from "../../core/recorder.ts";
import { NO_TILE, pointOf, type Tile } from "../../core/tiles.ts";
import { distancesFrom } from "../../maze/paths.ts";

export function isPenned(maze: Maze, tile: Tile): boolean {
  const zone = maze.zones[tile];
  return zone === PEN || zone === DOOR;
}

export interface WayOut {
  /** The field tile outside each doorway. Doors side by side make one doorway. */
  readonly doorsteps: readonly Tile[];
  /** The steps from every tile to the nearest doorstep. */
  readonly steps: Int32Array;
}

export const wayOutOf: (maze: Maze) => WayOut = oncePerMaze((maze) => {
  const doorsteps: Tile[] = [];
  const seen = new Set<Tile>();
  maze.zones.forEach((zone, tile) => {
    if (zone !== DOOR || seen.has(tile)) return;
    const doorway = new Set([tile]);
    for (const door of doorway) {
      seen.add(door);
      for (const next of tilesAround(maze, door)) if (maze.zones[next] === DOOR) doorway.add(next);
    }
    const around = [...doorway].flatMap((door) => tilesAround(maze, door));
    const doorstep = around.find((next) => maze.zones[next] === FIELD);
    if (doorstep !== undefined) doorsteps.push(doorstep);
  });
  return { doorsteps, steps: distancesFrom(maze, doorsteps, () => true) };
});

/** Notes the doorstep that a shortest path from this tile ends on. */
export function aimAtDoorstep(maze: Maze, from: Tile, aim: Aim): void {
  const { steps } = wayOutOf(maze);
  let tile = from;
  for (let left = steps[from] - 1; left >= 0; left--) {
    tile = tilesAround(maze, tile).find((next) => steps[next] === left) as Tile;
  }
  aim.target = pointOf(maze, tile);
  aim.reason = "takes a shortest path out of the pen";
}

/**
 * Whether a maze has the pen of `own`, with the ghosts in the same places. Greedy steering is known to get out of
 * that one; in any other it might circle for ever.
 */
export function hasPenOf(own: Maze, maze: Maze): boolean {
  if (maze.width !== own.width || maze.height !== own.height) return false;
  if (maze.ghosts.length !== own.ghosts.length || maze.ghosts.some((tile, i) => tile !== own.ghosts[i])) return false;
  return own.zones.every(
    (zone, tile) => !isPenned(own, tile) || (maze.zones[tile] === zone && maze.exits[tile] === own.exits[tile]),
  );
}

function tilesAround(maze: Maze, tile: Tile): Tile[] {
  return DIRECTIONS.map((direction) => neighbor(maze, tile, direction)).filter((next) => next !== NO_TILE);
}
