/**
 * Finds the way out of a maze's pens. A pen is the ghosts' house, and a doorstep is the tile just outside its door.
 * Every tile has a zone, such as PEN, DOOR or PLAYER_FLOOR, which is the floor that the player can reach.
 */

import { DIRECTIONS } from "../../core/directions.ts";
import { DOOR, type Maze, neighbor, oncePerMaze, PEN, PLAYER_FLOOR } from "../../core/maze.ts";
import type { Aim } from "../../core/recorder.ts";
import { NO_TILE, pointOf, type Tile } from "../../core/tiles.ts";
import { distancesFrom, regionsAround } from "../../maze/paths.ts";

export function isPenned(maze: Maze, tile: Tile): boolean {
  const zone = maze.zones[tile];
  return zone === PEN || zone === DOOR;
}

export interface WayOut {
  /** The floor tile outside each doorway. Doors side by side make one doorway. */
  readonly doorsteps: readonly Tile[];
  /** The steps from every tile to the nearest doorstep. */
  readonly steps: Int32Array;
}

export const wayOutOf: (maze: Maze) => WayOut = oncePerMaze((maze) => {
  const doorsteps = patchesOf(maze, DOOR).flatMap((doorway) => {
    const around = doorway.flatMap((door) => tilesAround(maze, door));
    return around.find((next) => maze.zones[next] === PLAYER_FLOOR) ?? [];
  });
  const mayEnter = (): boolean => true;
  return { doorsteps, steps: distancesFrom(maze, doorsteps, mayEnter) };
});

/** The doorstep that a shortest path from a penned tile ends on. */
export function doorstepFrom(maze: Maze, from: Tile): Tile {
  const { steps } = wayOutOf(maze);
  let tile = from;
  for (let left = steps[from] - 1; left >= 0; left--) {
    tile = tilesAround(maze, tile).find((next) => steps[next] === left) as Tile;
  }
  return tile;
}

/** Fills in `aim`, the record of a ghost's target and its reason that the app shows. */
export function aimAtDoorstep(maze: Maze, from: Tile, aim: Aim): void {
  aim.target = pointOf(maze, doorstepFrom(maze, from));
  aim.reason = "takes a shortest path out of the pen";
}

/** The connected patches of one zone, in reading order. */
export function patchesOf(maze: Maze, zone: number): Tile[][] {
  const { zones } = maze;
  const tiles: Tile[] = [];
  for (let tile = zones.indexOf(zone); tile >= 0; tile = zones.indexOf(zone, tile + 1)) tiles.push(tile);
  return [...regionsAround(maze, tiles, (tile) => zones[tile] === zone)];
}

/**
 * Whether a maze has the same pen as a game's default maze, with the ghosts in the same places. A ghost that always
 * steps toward its target is known to get out of that pen. In any other it might circle for ever.
 */
export function hasPenOf(defaultMaze: Maze, maze: Maze): boolean {
  if (maze.width !== defaultMaze.width || maze.height !== defaultMaze.height) return false;
  if (maze.ghosts.length !== defaultMaze.ghosts.length || maze.ghosts.some((tile, i) => tile !== defaultMaze.ghosts[i]))
    return false;
  return defaultMaze.zones.every(
    (zone, tile) =>
      !isPenned(defaultMaze, tile) || (maze.zones[tile] === zone && maze.exits[tile] === defaultMaze.exits[tile]),
  );
}

export function tilesAround(maze: Maze, tile: Tile): Tile[] {
  return DIRECTIONS.map((direction) => neighbor(maze, tile, direction)).filter((next) => next !== NO_TILE);
}
