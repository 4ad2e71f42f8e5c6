/**
 * The parts of a Python learning environment that all the games in a maze share: their moves as action numbers, and
 * their walls and food as planes (grids of numbers) in an observation.
 */
import { directionOf, HEADINGS } from "../../core/directions.ts";
import { DOT, type Maze, oncePerMaze, PELLET, WALL } from "../../core/maze.ts";
import type { GameEvent } from "../../core/recorder.ts";
import type { Size } from "../../core/tiles.ts";
import type { Move } from "../../games/chase/moves.ts";
import type { ObservationBuffer } from "./observation-buffer.ts";

/** A move's index in this list is its number as an action. */
export const MOVES_BY_NUMBER: readonly Move[] = [...HEADINGS, "stop"];
const STOP = MOVES_BY_NUMBER.indexOf("stop");

/** Sets the mask to 1 for each legal move, and to 0 for each other. */
export function markLegalMoves(legal: readonly Move[], mask: Uint8Array): void {
  for (let index = 0; index < mask.length; index++) mask[index] = 0;
  for (let index = 0; index < legal.length; index++) {
    const move = legal[index];
    mask[move === "stop" ? STOP : directionOf(move)] = 1;
  }
}

/** For each tile, 1 for a wall and otherwise 0. A tile's zone says what kind of tile it is. */
const wallsOf = oncePerMaze((maze) => maze.zones.map((zone) => Number(zone === WALL)));

/** Writes the plane of walls. If the maze is smaller than the plane, all that lies outside it counts as wall. */
export function writeWalls(buffer: ObservationBuffer, plane: number, maze: Maze): void {
  buffer.fillPlane(plane, 1);
  buffer.copyPlane(plane, maze, wallsOf(maze));
}

/** Writes the dots into one blank plane, and the pellets into the next. */
export function writeFood(
  buffer: ObservationBuffer,
  dotsPlane: number,
  { width, height }: Size,
  food: Uint8Array,
): void {
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      if (food[tile] === DOT) buffer.set(dotsPlane, x, y, 1);
      else if (food[tile] === PELLET) buffer.set(dotsPlane + 1, x, y, 1);
    }
  }
}

/** Keeps the planes of `writeFood` up to date. A "spill" is a carried dot that is dropped back into the maze. */
export function updateFood(buffer: ObservationBuffer, dotsPlane: number, { type, x, y }: GameEvent): void {
  if (type === "dot") buffer.set(dotsPlane, x, y, 0);
  else if (type === "pellet") buffer.set(dotsPlane + 1, x, y, 0);
  else if (type === "spill") buffer.set(dotsPlane, x, y, 1);
  else if (type === "level-cleared") buffer.clear();
}
