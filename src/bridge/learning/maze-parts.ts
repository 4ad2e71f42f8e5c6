/** The parts that the games in a maze share: walls, food and moves. */
import { directionOf, HEADINGS } from "../../core/directions.ts";
import { DOT, type Maze, oncePerMaze, PELLET, WALL } from "../../core/maze.ts";
import type { GameEvent } from "../../core/recorder.ts";
import type { Size } from "../../core/tiles.ts";
import type { Move } from "../../games/chase/moves.ts";
import type { Sheet } from "./sheet.ts";

/** By their numbers as actions. */
export const MOVES: readonly Move[] = [...HEADINGS, "stop"];
const STOP = MOVES.indexOf("stop");

export function markMoves(legal: readonly Move[], mask: Uint8Array): void {
  for (let index = 0; index < mask.length; index++) mask[index] = 0;
  for (let index = 0; index < legal.length; index++) {
    const move = legal[index];
    mask[move === "stop" ? STOP : directionOf(move)] = 1;
  }
}

const wallsOf = oncePerMaze((maze) => maze.zones.map((zone) => Number(zone === WALL)));

/** All that lies outside a smaller maze is wall. */
export function drawWalls(sheet: Sheet, plane: number, maze: Maze): void {
  sheet.fill(plane, 1);
  sheet.copy(plane, maze, wallsOf(maze));
}

/** On blank planes. The pellets' plane is the one after the dots'. */
export function drawFood(sheet: Sheet, dotsPlane: number, { width, height }: Size, food: Uint8Array): void {
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      if (food[tile] === DOT) sheet.put(dotsPlane, x, y, 1);
      else if (food[tile] === PELLET) sheet.put(dotsPlane + 1, x, y, 1);
    }
  }
}

/** Keeps the planes of `drawFood` up to date. */
export function followFood(sheet: Sheet, dotsPlane: number, { type, x, y }: GameEvent): void {
  if (type === "dot") sheet.put(dotsPlane, x, y, 0);
  else if (type === "pellet") sheet.put(dotsPlane + 1, x, y, 0);
  else if (type === "spill") sheet.put(dotsPlane, x, y, 1);
  else if (type === "level-cleared") sheet.clear();
}
